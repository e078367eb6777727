// Moving about a lesson by its map, which works in a frame and in a package too.

import { button, expect, ready } from "./fixtures.js";

/** Opens a step of the lesson that `scope` shows. */
export async function turnTo(scope, step) {
  const map = scope.locator(`#${step.split("-")[0]} > .map`);
  await map.locator("summary").click();
  await map.locator(`a[href="#${step}"]`).click();
  await expect(scope.locator(`#${step}`)).toBeVisible();
  await ready(scope);
}

/** Erases a lesson's work on its last step, and gives its score. */
export async function resetLesson(scope, lesson) {
  await turnTo(scope, `${lesson}-finish`);
  const tally = scope.locator(`#${lesson} .tally`);
  await button(tally, "Reset this lesson").click();
  await button(tally, "Erase my work").click();
  return tally;
}
