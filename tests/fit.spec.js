// The core path is short, is played and not read, and fits the screen.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { LAPTOP, PHONE, addFit, surveyPath } from "./support/fit.js";
import { expect, part, test } from "./support/fixtures.js";
import { LESSONS } from "./support/pages.js";
import { DIST } from "./support/server.js";

const MOST_STEPS = 20;
const PATHS = [...LESSONS, "moves-below-eight"];

for (const [folder, locale] of [["", "en"], ["de/", "de"]]) {
  for (const [screen, share] of [[LAPTOP, 0.9], [PHONE, 0.8]]) {
    test.describe(`${locale} at ${screen.width} px`, () => {
      test.use({ locale, viewport: screen, reducedMotion: "reduce" });

      for (const start of PATHS) {
        test(`the path from #${start} fits`, async ({ page, open }) => {
          await addFit(page, readFileSync(join(DIST, folder, "lessons.html"), "utf8"));
          await open(`${folder}#${start}`);
          const steps = await page.evaluate(surveyPath);
          const misfits = steps.filter((step) => step.faults.length).map((step) => `${step.id}: ${step.faults}`);
          expect.soft(steps.length - misfits.length, misfits.join("\n")).toBeGreaterThanOrEqual(share * steps.length);
          expect.soft(steps.filter((step) => step.hasSlipped).length, "steps with a wrong answer").toBeGreaterThan(0);
          expect.soft(steps.filter((step) => step.path !== "core")).toEqual([]);
          expect.soft(steps.length).toBeLessThanOrEqual(MOST_STEPS);
          expect.soft(steps.filter((step) => step.hasPlay).length, "steps with something to do").toBeGreaterThanOrEqual(0.8 * steps.length);
          expect.soft(steps.filter((step, place) => !step.hasPlay && steps[place - 1]?.hasPlay === false), "read after reading").toEqual([]);
        });
      }
    });
  }
}

test("with the keyboard up, a field, its prompt and its verdict are in view together", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 340 });
  for (const [id, slip] of [["coins-quiz-fifty", "7"], ["parity-quiz-flip", "row 1, column 1"], ["moves-quiz-counting", "1"]]) {
    await page.goto("about:blank");
    await open(`#${id}`);
    await part(page).getByRole("textbox").fill(slip);
    await page.keyboard.press("Enter");
    await expect(part(page)).toHaveAttribute("data-state", "wrong");
    for (const piece of ["> label", "> input", ".feedback"]) await expect(part(page).locator(piece), id).toBeInViewport({ ratio: 0.95 });
  }
});
