// The page before the wasm, without it, and after a translator has been through it.

import { activity, answer, button, expect, output, part, ready, settled, square, test } from "./support/fixtures.js";
import { LESSONS } from "./support/pages.js";
import { turnTo, currentStep, goTo } from "./support/walk.js";

test("clicks, typing and focus from before the wasm are kept", async ({ page, site }) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route("**/*.wasm*", (route) => released.then(() => route.continue()));
  await page.goto(`${site}#coins-sandbox`, { waitUntil: "domcontentloaded" });
  const [sandbox, fifty] = [activity(page, "coins-sandbox"), activity(page, "coins-quiz-fifty")];
  for (const number of [3, 10, 36]) await square(sandbox, number).click();
  await sandbox.getByRole("radio", { name: "Hidden" }).check();
  await goTo(page, "coins-quiz-fifty");
  await part(fifty, 0).getByRole("textbox").fill("53");
  await button(part(fifty, 0), "Check").click();
  await part(fifty, 1).getByRole("textbox").pressSequentially("5");
  await expect(page.locator("html[data-ready]")).toHaveCount(0);
  await expect(page.locator("#waiting")).toContainText("Still loading");

  // On a slow device Yew spreads its work over many tasks.
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 6 });
  release();
  await ready(page);
  await page.keyboard.type("3\n");
  await expect(page.locator("#waiting")).toBeEmpty();
  await expect(fifty.locator("[data-state=correct]")).toHaveCount(2);
  await goTo(page, "coins-sandbox");
  await expect(output(sandbox, "value")).toHaveText("45");
  await expect(square(sandbox, 10)).toHaveAccessibleName("Row 1, column 2");
});

const EARLY_MOVES = {
  "a link in the map": async (page) => {
    await turnTo(page, "coins-check-yourself");
    return currentStep(page).locator("h3");
  },
  typing: async (page) => {
    const field = part(await goTo(page, "coins-xor-quiz")).getByRole("textbox");
    await field.fill("5");
    return field;
  },
};

for (const [name, move] of Object.entries(EARLY_MOVES)) {
  test(`the page holds still when the wasm arrives after ${name}`, async ({ page, site }) => {
    const { promise: released, resolve: release } = Promise.withResolvers();
    await page.route("**/*.wasm*", (route) => released.then(() => route.continue()));
    await page.goto(site, { waitUntil: "domcontentloaded" });
    const place = await move(page);
    await expect(place).toBeInViewport();
    const before = await place.boundingBox();
    release();
    await settled(page, "coins");
    expect(Math.abs((await place.boundingBox()).y - before.y)).toBeLessThan(40);
  });
}

test("a kit's id opens the teachers' page at that kit", async ({ page, open }) => {
  await open("#parity-kit");
  await expect(page.locator("#teach #parity-kit")).toBeInViewport();
});

test("a lesson's own styles win over the landing lesson's", async ({ page, open }) => {
  await open("?activity=moves-encoder");
  const [grid, files] = [await page.getByRole("grid").boundingBox(), await page.locator(".column-marks").boundingBox()];
  expect(files.y).toBeGreaterThan(grid.y);
});

test("a failed load says so, and a retry mends it", async ({ page, site, errors }) => {
  await page.route("**/*.wasm*", (route) => route.abort());
  await page.goto(`${site}#coins-quiz-fifty`);
  await expect(page.getByRole("alert")).toContainText("didn’t load");
  await expect(page.locator(".static-answer").first()).toBeVisible();
  errors.length = 0;
  await page.unrouteAll();
  await button(page, "Try again").click();
  await ready(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.locator("#coins-shortcut h3")).toBeFocused();
  await answer(part(activity(page, "coins-quiz-fifty")), 53);
});

test("another lesson loads only when it is opened, at the linked place", async ({ page, open }) => {
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await open("#coins-finish");
  expect(requested.filter((address) => /parity|moves|teach/.test(address))).toEqual([]);
  await page.locator("#coins a[href='#parity-hamming-code']").first().click();
  await expect(page.locator("#parity-hamming-code h3")).toBeInViewport();
  await expect(page.locator("#parity-hamming-code h3")).toBeFocused();
});

for (const [view, address] of Object.entries({ "a step": "#parity-hamming-code", "a whole lesson": "?view=all#parity" })) {
  test(`Back returns to the place that was left in ${view}`, async ({ page, open }) => {
    await open(address);
    const link = page.locator("#parity-hamming-code a[href^='#coins']");
    await link.click();
    await expect(page.locator("#coins")).toBeVisible();
    await page.goBack();
    await expect(link).toBeInViewport();
    await page.goForward();
    await page.reload();
    await ready(page);
    await page.goBack();
    await expect(link).toBeInViewport();
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page is a full article, with figures and answers", async ({ page, site }) => {
    await page.goto(site);
    const prose = await page.locator("#coins :is(.words, .after) > :is(p, ul), #coins .term").allInnerTexts();
    expect(prose.join(" ").split(/\s+/).length).toBeGreaterThan(1500);
    await expect(activity(page, "coins-table").locator("[aria-pressed=true]")).toHaveCount(3);
    const question = part(activity(page, "coins-quiz-fifty"));
    await question.getByText("Answer", { exact: true }).click();
    await expect(question.getByText("The answer is 53")).toBeVisible();
    await page.locator("#parity").getByRole("link", { name: "Read on" }).click();
    for (const lesson of LESSONS) await expect(page.locator(`#${lesson} .static-answer`).first()).toBeVisible();
  });
});

test("a machine-translated page keeps working", async ({ page, open }) => {
  await open("#coins-finish");
  // As Chrome's translator does, this swaps each text node for nested font elements, again and again.
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.querySelector("#coins"), NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const node of nodes.filter((text) => text.data.trim() && !text.parentElement.closest("font, option"))) {
        const font = document.createElement("font");
        font.append(Object.assign(document.createElement("font"), { textContent: node.data }));
        node.replaceWith(font);
      }
    });
  const [question, sandbox] = [part(activity(page, "coins-quiz-fifty")), activity(page, "coins-sandbox")];
  // The score is translated now, and changes while its step is out of the page.
  await translate();
  for (const [text, state, coin, value] of [["x", "unreadable", 3, "3"], [7, "wrong", 10, "9"], [53, "correct", 3, "10"]]) {
    await goTo(page, "coins-quiz-fifty");
    await translate();
    await answer(question, text, state);
    await translate();
    await goTo(page, "coins-sandbox");
    await translate();
    await square(sandbox, coin).click();
    await expect(output(sandbox, "value")).toHaveText(value);
  }
  await goTo(page, "coins-quiz-fifty");
  await expect(question.locator(".feedback")).toHaveText(/^Correct\. 50 ⊕ 7 = 53/);
  await goTo(page, "coins-finish");
  await expect(page.locator("#coins .tally")).toContainText(": 1 of");
});
