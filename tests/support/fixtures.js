// What every browser test gets: the built site under its policy, and a watch for any error.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

import { serve } from "./server.js";

export { expect };

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures needed from this pattern.
    async ({}, use) => {
      const server = await serve();
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],

  /** Console errors, policy violations and crashes fail the test. One that expects some empties this list. */
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens `?query` or `#fragment`, and waits until it responds. */
  open: async ({ page, site }, use) => {
    await use(async (address = "") => {
      await page.goto(site + address);
      await ready(page);
    });
  },

  /** Opens one activity alone, and gives its root. Each step there costs a fraction of one in a whole lesson. */
  visit: async ({ page, open }, use) => {
    await use(async (id) => {
      await open(`?activity=${id}`);
      return activity(page, id);
    });
  },
});

export const ready = (page) => page.locator("html[data-ready]").waitFor({ state: "attached" });
/** Waits until the page `name` is open, and all that it shows is live. */
export const settled = (page, name) => page.locator(`html[data-ready] .app[data-page=${name}]`).waitFor({ state: "attached" });

/** By XPath, because Playwright matches CSS in script, an element at a time, and a lesson has many thousands. */
export const activity = (page, id) => page.locator(`//*[@data-activity="${id}"]`);
export const square = (scope, number) => scope.locator(`button[data-square="${number}"]`);
export const part = (scope, index = 0) => scope.locator("[data-state]").nth(index);
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const output = (scope, name) => scope.locator(`output[name="${name}"]`);
export const announcer = (page) => page.locator('//*[@id="announcer"]');

/** After `page.clock.install()`: from here on, timers fire only when the test moves the clock. */
export const stopClock = (page) => page.clock.pauseAt(Date.now() + 3_600_000);

/** Types an answer into a part, checks it, and expects its state. */
export async function answer(scope, text, state = "correct") {
  await scope.getByRole("textbox").fill(String(text));
  await button(scope, "Check").click();
  await expect(scope).toHaveAttribute("data-state", state);
}

/** The only rules whose results depend on the theme. */
export const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** Runs every rule, or just `rules`. */
export async function expectNoAxeFindings(page, { rules, iframes = true } = {}) {
  const choice = rules ? { runOnly: rules } : { rules: { "target-size": { enabled: true } } };
  // Otherwise axe spends most of its time describing the elements that passed.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false, resultTypes: ["violations"], iframes, ...choice }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))).toEqual([]);
}
