// Saved progress in a real browser's storage.

import { readFileSync } from "node:fs";

import { activity, answer, expect, output, part, ready, settled, test } from "./support/fixtures.js";
import { showAnswer, takeHints } from "./support/hints.js";
import { openTab, openWork, resetLesson, turnTo } from "./support/walk.js";
import { NEWER, blockStorage, storeAtStart, stored } from "./support/saved.js";

const fifty = (page, index) => part(activity(page, "coins-quiz-fifty"), index);

test("work survives a reload, back and forward, until it is reset", async ({ page, open }) => {
  await open("#coins-quiz-fifty");
  await answer(fifty(page, 0), "110 101");
  await openTab(page, "parity");
  await page.goBack();
  await expect(fifty(page, 0)).toHaveAttribute("data-state", "correct");
  await page.goForward();
  await settled(page, "parity");
  await page.reload();
  await ready(page);
  await page.goBack();
  await expect(fifty(page, 0).locator("input")).toHaveValue("110 101");
  await expect(fifty(page, 0)).toHaveAttribute("data-state", "correct");

  await resetLesson(page, "coins");
  await turnTo(page, "coins-shortcut");
  await expect(fifty(page, 0)).toHaveAttribute("data-state", "open");
  await page.reload();
  await ready(page);
  await expect(fifty(page, 0)).toHaveAttribute("data-state", "open");
});

test("two tabs keep each other's work", async ({ page, open, context }) => {
  await open("?activity=coins-quiz-fifty");
  const other = await context.newPage();
  await other.goto(page.url());
  await ready(other);
  await fifty(other, 1).getByRole("textbox").fill("5");
  await answer(fifty(page, 0), 53);
  await expect(fifty(other, 0)).toHaveAttribute("data-state", "correct");
  await expect(fifty(other, 1).getByRole("textbox")).toHaveValue("5");
  await answer(fifty(other, 1), 53);
  await other.close();
  await page.reload();
  await expect(page.locator("[data-state=correct]")).toHaveCount(2);
});

test("a shown answer says what it costs, before and after", async ({ page, open }) => {
  await open("?activity=coins-quiz-fifty");
  const question = fifty(page, 0);
  await takeHints(question);
  await expect(question).toContainText("won’t count as solved");
  await showAnswer(question);
  await answer(question, 53);
  await expect(question.locator(".feedback")).toContainText("because the answer was shown");
});

test("version 1 opens whole", async ({ page, open }) => {
  await storeAtStart(page, readFileSync(new URL("fixtures/progress-v1.json", import.meta.url), "utf8"));
  await open("#coins-quiz-fifty");
  await expect(fifty(page, 0)).toHaveAttribute("data-state", "correct");
  await expect(fifty(page, 1)).toContainText(/7 is the flipped coin.*Hint 1/);
  await turnTo(page, "coins-free-play");
  await expect(output(activity(page, "coins-sandbox"), "value")).toHaveText("45");
});

test("a record from a newer version is left intact", async ({ page, open }) => {
  await storeAtStart(page, NEWER.progress);
  await open("#coins-quiz-fifty");
  await answer(fifty(page, 0), 53);
  await resetLesson(page, "coins");
  await expect(page.getByRole("alert")).toContainText("newer version");
  expect(await stored(page)).toBe(NEWER.progress);
});

test("corrupt storage is set aside, and new work is saved", async ({ page, open }) => {
  await storeAtStart(page, '{"version":1,"activ');
  await open("#coins-finish");
  await expect(page.getByRole("alert")).toContainText("could not be read");
  await turnTo(page, "coins-shortcut");
  await answer(fifty(page, 0), 53);
  await open("?activity=coins-quiz-fifty");
  await expect(fifty(page, 0)).toHaveAttribute("data-state", "correct");
});

test("blocked storage is named and stops nothing, and work outlasts a change of lesson", async ({ page, open }) => {
  await page.addInitScript(blockStorage);
  await open("#coins-quiz-fifty");
  await answer(fifty(page, 0), 53);
  await turnTo(page, "coins-finish");
  await openTab(page, "parity");
  await openWork(page);
  await expect(page.locator("#teach-summary tbody")).toContainText("1 of 2");
  await openTab(page, "coins");
  await expect(page.locator("#coins .tally")).toContainText(": 1 of");
  await expect(page.getByRole("alert")).toContainText("won’t let the page save");
  await open("?activity=coins-quiz-fifty");
  await answer(fifty(page, 0), 53);
  await expect(page.getByRole("main")).toContainText("won’t let the page save");
});
