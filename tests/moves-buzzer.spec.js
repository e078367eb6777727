// The opening trick: buzzes, a pause, and a piece moves.

import { cell } from "./support/chess.js";
import { activity, announcer, button, expect, part, stopClock, test } from "./support/fixtures.js";

const opener = (page) => activity(page, "moves-buzzer");
const note = (page) => opener(page).locator(".note");

async function buzz(page, ...keys) {
  for (const key of keys) {
    await button(page, key).click();
    await expect(note(page)).toContainText("Add another buzz");
    await page.clock.runFor(600);
  }
  await page.clock.runFor(400);
}

test.beforeEach(async ({ page, open }) => {
  await page.clock.install();
  await open("#moves");
  await stopClock(page);
});

test("a piece moves only once the buzzes have stopped", async ({ page }) => {
  await buzz(page, "Long", "Short");
  await expect(note(page)).toContainText("Owl plays pawn c2 to c4");
  await expect(cell(opener(page), "c4")).toHaveAccessibleName(/white pawn/);
  await button(page, "New game").click();
  await expect(cell(opener(page), "c2")).toHaveAccessibleName(/white pawn/);
});

test("a pattern that names no move is refused, and the next starts afresh", async ({ page }) => {
  await buzz(page, "Long", "Long", "Long", "Long");
  await expect(note(page)).toContainText("names no move");
  await buzz(page, "Short");
  await expect(note(page)).toContainText("Owl plays pawn a2 to a4");
});

test("a move on the board gives its buzzes", async ({ page }) => {
  for (const name of ["c2", "c4"]) await cell(opener(page), name).click();
  await page.clock.runFor(1000);
  await expect(announcer(page)).toContainText("The buzzes were long, short. Owl plays pawn c2 to c4");
});

test("the next step has a move to send and one to read, and each buzz halves the squares", async ({ page }) => {
  await button(page, "Next").click();
  const left = page.locator(".king-board button:not(.ruled-out) > b");
  for (const [key, squares] of [["Short (0)", "0123"], ["Long (1)", "23"], ["Long (1)", "3"]]) {
    await button(page, key).click();
    await expect(left).toHaveText([...squares]);
  }
  await button(page, "Check").click();
  await button(page, "Square 6: long, long, short").click();
  await button(page, "Check").click();
  for (const index of [0, 1]) await expect(part(page, index)).toHaveAttribute("data-state", "correct");
});
