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
});

export const ready = (page) => page.locator("html[data-ready]").waitFor({ state: "attached" });
/** Waits until every activity of the page `name` is drawn and laid out. */
export const settled = (page, name) =>
  page.waitForFunction((name) => {
    const isOpen = document.querySelector(`html[data-ready][data-page=${name}]`);
    return isOpen && !document.querySelector(`#${name} :is(.static-answer, .activity:not([data-settled]))`);
  }, name);
export const activity = (page, id) => page.locator(`[data-activity="${id}"]`);
export const square = (scope, number) => scope.locator(`button[data-square="${number}"]`);
export const part = (scope, index = 0) => scope.locator("[data-state]").nth(index);
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const output = (scope, name) => scope.locator(`output[name="${name}"]`);
export const announcer = (page) => page.locator("#announcer");

/** Types an answer into a part, checks it, and expects its state. */
export async function answer(scope, text, state = "correct") {
  await scope.getByRole("textbox").fill(String(text));
  await button(scope, "Check").click();
  await expect(scope).toHaveAttribute("data-state", state);
}

export async function expectNoAxeFindings(page) {
  const { violations } = await new AxeBuilder({ page }).options({ preload: false, rules: { "target-size": { enabled: true } } }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))).toEqual([]);
}
