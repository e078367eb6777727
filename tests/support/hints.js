// A part's hints and its shown answer. No test names these buttons itself.

import { button, expect } from "./fixtures.js";

export const HELP = { hint: "Hint", show: "Show the answer" };

export const hintButton = (scope) => button(scope, HELP.hint);
export const showButton = (scope) => button(scope, HELP.show);

/** Takes `count` more hints, or all that are left. */
export async function takeHints(part, count = Infinity) {
  const hints = part.locator(".hint");
  for (let taken = 0; taken < count && (await hintButton(part).count()); taken++) {
    const before = await hints.count();
    await hintButton(part).click();
    await expect(hints).toHaveCount(before + 1);
  }
}

export async function showAnswer(part) {
  await takeHints(part);
  await showButton(part).click();
  await expect(part).toHaveAttribute("data-state", "revealed");
}
