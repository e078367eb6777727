// The opening trick: buzzes, a pause, and a piece moves.

import { cell } from "./support/chess.js";
import { activity, announcer, button, expect, stopClock, test } from "./support/fixtures.js";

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
  await expect(note(page)).toContainText("That was pawn c2 to c4");
  await expect(cell(opener(page), "c4")).toHaveAccessibleName(/white pawn/);
  await button(page, "New game").click();
  await expect(cell(opener(page), "c2")).toHaveAccessibleName(/white pawn/);
});

test("a pattern that names no move is refused, and the next starts afresh", async ({ page }) => {
  await buzz(page, "Long", "Long", "Long", "Long");
  await expect(note(page)).toContainText("names no move");
  await buzz(page, "Short");
  await expect(note(page)).toContainText("That was pawn a2 to a4");
});

test("a move on the board gives its buzzes", async ({ page }) => {
  for (const name of ["c2", "c4"]) await cell(opener(page), name).click();
  await page.clock.runFor(1000);
  await expect(announcer(page)).toContainText("The buzzes were long, short. That was pawn c2 to c4");
});
