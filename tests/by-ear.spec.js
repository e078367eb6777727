// Every question of every lesson, worked by keyboard with only speech to go by.

import { announcer, expect, ready, test } from "./support/fixtures.js";
import { LESSONS } from "./support/pages.js";

const MOST_HINTS = 6;
/** Speech spells out labels digit by digit, so spaces are left out of the comparison. */
const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");
const isTyped = async (field) => (await field.getAttribute("type")) === "text";

async function pressAndHear(page, key, shown) {
  await announcer(page).evaluate((region) => region.replaceChildren());
  await page.keyboard.press(key);
  await expect(announcer(page)).not.toBeEmpty();
  expect(letters(await announcer(page).textContent())).toContain(letters(await shown.textContent()));
}

/** Types `text` over a field's own, or chooses the option of that value, and checks it. Gives the new state. */
async function check(page, part, text) {
  const field = part.locator(`[type=text], [type=radio][value="${text}"]`);
  await field.focus();
  await page.keyboard.press((await isTyped(field)) ? "ControlOrMeta+a" : "Space");
  if (await isTyped(field)) await page.keyboard.type(text);
  await pressAndHear(page, "Enter", part.locator(".feedback"));
  await expect(field).toBeFocused();
  return part.getAttribute("data-state");
}

/** Goes through the hints, and gives the answer that they end with. */
async function giveUp(page, part) {
  const hint = part.locator("> .quiet");
  await hint.focus();
  await expect(hint).toHaveAccessibleDescription(/\S/);
  for (let hints = 0; hints < MOST_HINTS && (await hint.textContent()).includes("Hint"); hints++) {
    await pressAndHear(page, "Space", part.locator(".hint").last());
  }
  await pressAndHear(page, "Space", part.locator(".solution > p").first());
  await expect(part).toHaveAttribute("data-state", "revealed");
  await expect(hint).toBeFocused();
  return part.locator("[type=text], :checked").inputValue();
}

/** Other answers of the same kind: another number, word or cell, or one of Black's moves. */
function slipsFor(answer) {
  const changed = answer.replace(/\d(?=\D*$)/, (digit) => (digit === "1" ? "0" : "1"));
  return [changed, "ant", "row 1, column 1", "Kb8", "a6", "Kh8"].filter((slip) => slip !== answer);
}

for (const lesson of LESSONS) {
  test(`each question of ${lesson} is named, and says its feedback, hints and answer`, async ({ page, open }) => {
    test.slow();
    await open(`?seed=1#${lesson}`);
    const parts = await page.locator(`#${lesson} [data-state]`).all();
    expect(parts.length).toBeGreaterThan(10);
    // A round keeps its key shut until the answers are written.
    for (const part of await page.locator(`#${lesson} :is(#parity-starter, #parity-lopsided) [data-state]`).all()) {
      await check(page, part, "0");
    }

    const answers = [];
    for (const part of parts) {
      const field = part.locator("input").first();
      await field.focus();
      await expect(field).toHaveAccessibleName(/\S/);
      if (await isTyped(field)) await page.keyboard.type("zz?!");
      await pressAndHear(page, "Enter", part.locator(".feedback"));
      await expect(part).toHaveAttribute("data-state", "unreadable");
      await expect(field).toBeFocused();
      answers.push(await giveUp(page, part));
    }

    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await ready(page);
    for (const [index, part] of parts.entries()) {
      await expect(part).toHaveAttribute("data-state", "open");
      for (const slip of slipsFor(answers[index])) if ((await check(page, part, slip)) === "wrong") break;
      await expect(part, `a slip for ${answers[index]}`).toHaveAttribute("data-state", "wrong");
      expect(await check(page, part, answers[index]), answers[index]).toBe("correct");
    }
  });
}
