// Every question of every lesson, failed and then given up by keyboard, with only speech to go by.

import { announcer, expect, test } from "./support/fixtures.js";
import { LESSONS } from "./support/pages.js";

const MOST_HINTS = 6;
/** Speech spells out labels digit by digit, so spaces are left out of the comparison. */
const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");

for (const lesson of LESSONS) {
  test(`each question of ${lesson} is named, and says its feedback, hints and answer`, async ({ page, open }) => {
    await open(`?seed=1#${lesson}`);
    const pressAndHear = async (key, shown) => {
      await announcer(page).evaluate((region) => region.replaceChildren());
      await page.keyboard.press(key);
      await expect(announcer(page)).not.toBeEmpty();
      expect(letters(await announcer(page).textContent())).toContain(letters(await shown.textContent()));
    };
    // A round keeps its key shut until the answers are written, which parity.spec.js covers.
    const parts = await page.locator(`#${lesson} [data-activity]:not(#parity-starter, #parity-lopsided) [data-state]`).all();
    expect(parts.length).toBeGreaterThan(10);
    for (const part of parts) {
      const field = part.locator("input").first();
      await field.focus();
      await expect(field).toHaveAccessibleName(/\S/);
      if ((await field.getAttribute("type")) === "text") await page.keyboard.type("zz?!");
      await pressAndHear("Enter", part.locator(".feedback"));
      await expect(part).toHaveAttribute("data-state", "unreadable");
      await expect(field).toBeFocused();

      const hint = part.locator("> .quiet");
      await hint.focus();
      await expect(hint).toHaveAccessibleDescription(/\S/);
      for (let hints = 0; hints < MOST_HINTS && (await hint.textContent()).includes("Hint"); hints++) {
        await pressAndHear("Space", part.locator(".hint").last());
      }
      await pressAndHear("Space", part.locator(".solution > p").first());
      await expect(part).toHaveAttribute("data-state", "revealed");
      await expect(hint).toBeFocused();
    }
  });
}
