// The puzzle of the day.

import { expect, output, part, ready, test } from "./support/fixtures.js";
import { addLearner } from "./support/in-page.js";
import { LESSONS } from "./support/pages.js";
import { stored } from "./support/saved.js";
import { addWalk, currentStep } from "./support/walk.js";

/**
 * Runs in the page. Each part gets `slips` wrong tries, and then its answer from `known` if it has a try left.
 * Gives what each part asked, its states, and the answer that it ended with.
 */
async function play([slips, known = []]) {
  const { all, answer, textOf, valueOf } = window.learner;
  const SLIPS = ["0", "1", "2", "3", "9", "row 1, column 1", "row 2, column 2", "row 1, column 2", "a3", "a6", "h3", "h6", ...[2, 3, 4, 5, 6, 8, 9, 10, 11, 12].flatMap((length) => ["0", "1"].map((bit) => bit.repeat(length)))];
  const parts = [];
  for await (const step of window.followPath()) {
    for (const part of all(step, "[data-state]")) {
      const [right, states] = [known[parts.length], []];
      const choices = all(part, "[type=radio]").map((radio) => radio.value);
      const hasHelp = Boolean(part.querySelector(".help, .last-resort"));
      for (const text of (choices.length ? [...choices, ...choices] : SLIPS).filter((text) => text !== right)) {
        if (states.length === slips || part.matches(".finished")) break;
        await answer(part, text);
        if (part.dataset.state !== "unreadable") states.push(part.dataset.state);
      }
      if (!part.matches(".finished")) states.push(await answer(part, right));
      parts.push({ asked: textOf(part.querySelector("label, legend")), hasHelp, states, answer: valueOf(part) });
    }
  }
  return parts;
}

async function visit(page, site, time, query = "") {
  await page.clock.setFixedTime(time);
  await page.goto("about:blank");
  await page.goto(`${site}${query}#today`);
  await ready(page);
}

const prepare = (page) => Promise.all([addLearner(page), addWalk(page)]);

test.use({ timezoneId: "Europe/Berlin" });
test.beforeEach(({ page }) => prepare(page));

test("a date has the same puzzle in two browsers, with two tries, and a result that gives nothing away", async ({ page, site, browser }) => {
  await visit(page, site, "2031-03-04T00:10:00+01:00");
  const missed = await page.evaluate(play, [2]);
  expect(missed.length).toBeGreaterThanOrEqual(LESSONS.length);
  expect(missed.filter(({ states, hasHelp }) => hasHelp || !/^(wrong,revealed|(wrong,)?correct)$/.test(states))).toEqual([]);
  expect(missed.map(({ states }) => states.at(-1))).toContain("revealed");
  const result = await output(page, "result").textContent();
  await page.reload();
  await expect(output(page, "result")).toHaveText(result);
  expect(await stored(page)).toBeNull();

  for (const [slips, mark] of ["●", "◐"].entries()) {
    const other = await browser.newPage({ timezoneId: "America/Los_Angeles" });
    await prepare(other);
    await visit(other, site, "2031-03-04T23:50:00-08:00", "?seed=5");
    const solved = await other.evaluate(play, [slips, missed.map((part) => part.answer)]);
    expect(solved.map(({ asked, states }) => [asked, states])).toEqual(missed.map(({ asked }) => [asked, [...Array(slips).fill("wrong"), "correct"]]));
    const lines = (await output(other, "result").textContent()).split("\n");
    const count = missed.length;
    expect(lines).toEqual([`One Coin, 2031-03-04: ${count}/${count}`, ...LESSONS.map((name) => expect.stringMatching(new RegExp(`^${mark}+ ${name}$`, "i"))), "Streak: 1 day.", `${site}#today`]);
    await other.close();
  }
});

test("the streak grows a day at a time, and a missed day ends it", async ({ page, site }) => {
  const puzzles = new Set();
  for (const [day, streak] of [["04", "1 day"], ["05", "2 days"], ["06", "3 days"], ["08", "1 day"]]) {
    await visit(page, site, `2031-03-${day}T12:00:00+01:00`);
    await expect(part(page)).toHaveAttribute("data-state", "open");
    puzzles.add(await currentStep(page).ariaSnapshot());
    await page.evaluate(play, [2]);
    await expect(output(page, "result")).toContainText(`Streak: ${streak}.`);
    await visit(page, site, `2031-03-${day}T20:00:00+01:00`);
    await expect(output(page, "result")).toContainText(`Streak: ${streak}.`);
  }
  expect(puzzles.size).toBe(4);
});

test("an unfinished puzzle has no result", async ({ page, open }) => {
  await open("#today-result");
  await expect(currentStep(page)).toContainText("still open");
  await expect(output(page, "result")).toHaveCount(0);
});
