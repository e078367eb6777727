// How a question reads, marks, hints and speaks.

import { announcer, answer, button, expect, part, square, test } from "./support/fixtures.js";
import { showAnswer, takeHints } from "./support/hints.js";
import { forget } from "./support/saved.js";

const FIFTY = "?activity=coins-quiz-fifty";

test("an answer counts however it is typed, or clicked", async ({ page, open }) => {
  await open(FIFTY);
  for (const text of [" 53 ", "110101", "0b110_101", "110 101", "Square 53.", "５３"]) await answer(part(page), text);
  await part(page, 1).getByRole("textbox").fill("1101");
  await expect(part(page, 1)).toContainText("which is 13");
  await square(page, 53).click();
  await expect(part(page, 1).getByRole("textbox")).toHaveValue("53");
  await part(page, 1).getByRole("textbox").press("Enter");
  await expect(part(page, 1)).toHaveAttribute("data-state", "correct");
});

test("each slip has feedback of its own, and a first miss keeps the answer back", async ({ page, open }) => {
  const slips = { 7: "7 is the target", 50: "stands for now", 57: "Adding 50 + 7", 55: "which is OR", 54: "counting from 1", 46: "swap its two halves", 37: "all of its columns but one" };
  for (const [given, feedback] of Object.entries(slips)) {
    await open(FIFTY);
    await answer(part(page), given, "wrong");
    await expect(part(page)).toContainText(feedback);
    await expect(part(page)).not.toContainText(/53|110 ?101/);
    await forget(page);
  }
});

test("unreadable text says what is expected and costs nothing", async ({ page, open }) => {
  await open(FIFTY);
  for (const text of ["", "<b>x</b>", "-1", "64", "5 3"]) {
    await answer(part(page), text, "unreadable");
    await expect(part(page)).toContainText("from 0 to 63");
  }
  await answer(part(page), 37, "wrong");
  await expect(part(page)).not.toContainText("16s column");
  await answer(part(page), 21, "wrong");
  await expect(part(page)).toContainText("32s column");
});

test("text that reads both ways is asked about only if the other way is right", async ({ page, open }) => {
  await open("?activity=coins-second&squares=16&heads=2");
  await answer(part(page), "11", "wrong");
  await answer(part(page), "10", "unreadable");
  await button(page, "Binary 10, which is 2").click();
  await expect(part(page)).toHaveAttribute("data-state", "correct");
  await expect(part(page).getByRole("textbox")).toBeFocused();
});

test("hints climb to a solution that is announced as the answer", async ({ page, open }) => {
  await open(FIFTY);
  for (const number of [1, 2]) {
    await takeHints(part(page), 1);
    await expect(announcer(page)).toContainText(`Hint ${number}.`);
    await expect(part(page)).not.toContainText("53");
  }
  await showAnswer(part(page));
  await expect(announcer(page)).toContainText("The answer is 53. 50 ⊕ 7 = 53");
});

test("the same message twice running is announced twice", async ({ page, open }) => {
  await open(FIFTY);
  await answer(part(page), 7, "wrong");
  await expect(announcer(page)).toContainText("7 is the target");
  const first = await announcer(page).locator("p").elementHandle();
  await button(part(page), "Check").click();
  await expect.poll(() => first.evaluate((line) => line.isConnected)).toBe(false);
  await expect(announcer(page)).toHaveText(await first.textContent());
});

test("no solution says that a number equals itself", async ({ page, open }) => {
  for (const [query, right, working] of [["coins-practice&seed=1", "10", "2 uses just one place"], ["coins-second&squares=16&heads=2", "2", "One head"]]) {
    await open(`?activity=${query}`);
    await answer(part(page), right);
    await expect(part(page)).toContainText(working);
    await expect(part(page)).not.toContainText("2 = 2");
  }
});
