// Every question of every lesson, worked with only speech to go by.

import { announcer, expect, part, settled, test } from "./support/fixtures.js";
import { keyboard } from "./support/hands.js";
import { hintButton, showButton } from "./support/hints.js";
import { addLearner } from "./support/in-page.js";
import { LESSONS } from "./support/pages.js";
import { forget } from "./support/saved.js";
import { addWalk } from "./support/walk.js";

/**
 * Runs in the page. With no `answers`, misreads each part and gives up on it, which finds them.
 * With them, gets each part wrong and then right.
 */
async function listen([lesson, answers]) {
  const { act, all, click, fill, hintButton, showButton, textOf, valueOf } = window.learner;
  const region = document.querySelector("#announcer");
  const [faults, found] = [[], []];
  const insist = (part, isSo, fault) => isSo || faults.push(`${part.closest("[data-activity]").dataset.activity}, “${textOf(part).slice(0, 40)}”: ${fault}`);
  /** Speech spells out labels digit by digit, so spaces are left out of the comparison. */
  const letters = (node) => node?.textContent.replace(/[^\p{L}\p{N}]/gu, "");

  async function hear(part, action, shown) {
    region.replaceChildren();
    await act(action);
    insist(part, letters(shown()) && letters(region).includes(letters(shown())), `“${region.textContent}” was said for “${shown()?.textContent}”`);
  }

  /** Types `text`, or chooses the option of that value if there is one, and presses Enter. */
  async function check(part, text) {
    const field = part.querySelector(`[type=text], [type=radio][value="${text}"]`) ?? part.querySelector("input");
    field.focus({ preventScroll: true });
    insist(part, textOf(field.labels[0]), "the field has no name");
    if (field.type === "text") await fill(field, text);
    else if (field.value === text) await click(field);
    await hear(part, () => field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true })), () => part.querySelector(".feedback"));
    const hasMovedOn = part.matches(".finished") && document.activeElement.closest(".step") && document.activeElement.checkVisibility();
    insist(part, (document.activeElement === field && field.checkVisibility()) || hasMovedOn, "checking lost the focus");
    insist(part, !document.getElementById(field.getAttribute("aria-describedby")), "the field's description repeats the feedback");
    return part.dataset.state;
  }

  async function ask(part, button, shown) {
    button.focus({ preventScroll: true });
    await hear(part, () => button.click(), shown);
    insist(part, part.closest(part.matches(".finished") ? ".step" : ".part").contains(document.activeElement), "asking for help lost the focus");
  }

  async function giveUp(part) {
    insist(part, (await check(part, "zz?!")) === "unreadable", "nonsense was read");
    // A round shows no answer to a part that has not been tried.
    if (part.closest("#parity-starter, #parity-lopsided") && (await check(part, "0")) === "correct") return found.push("0");
    while (hintButton(part)) await ask(part, hintButton(part), () => all(part, ".hint").at(-1));
    await ask(part, showButton(part), () => part.querySelector(".solution > p"));
    insist(part, part.dataset.state === "revealed", "the answer was not shown");
    found.push(valueOf(part));
  }

  async function solve(part, answer) {
    insist(part, part.dataset.state === "open", "it is not open");
    // Other answers of the same kind: another number, word or cell, or one of Black's moves.
    const slips = [answer.replace(/\d(?=\D*$)/, (digit) => (digit === "1" ? "0" : "1")), "ant", "row 1, column 1", "Kb8", "a6", "Kh8"];
    for (const slip of slips) if (slip !== answer && (await check(part, slip)) === "wrong") break;
    insist(part, part.dataset.state === "wrong", `no slip for ${answer} was wrong`);
    insist(part, (await check(part, answer)) === "correct", `${answer} was not correct`);
  }

  let index = 0;
  for await (const step of window.walk(lesson)) {
    for (const part of all(step, "[data-state]")) await (answers ? solve(part, answers[index++]) : giveUp(part));
  }
  return { faults, found };
}

for (const lesson of LESSONS) {
  test(`each question of ${lesson} is named, and says its feedback, hints and answer`, async ({ page, open }) => {
    await addLearner(page);
    await addWalk(page);
    await open(`?seed=1#${lesson}`);
    await settled(page, lesson);
    const { faults, found } = await page.evaluate(listen, [lesson]);
    expect(faults).toEqual([]);
    expect(found.length).toBeGreaterThan(10);

    await forget(page);
    await page.goto("about:blank");
    await open(`?seed=1#${lesson}`);
    await settled(page, lesson);
    expect((await page.evaluate(listen, [lesson, found])).faults).toEqual([]);
  });
}

test("real keys check a field and a choice, and climb the hints to the answer", async ({ page, open }) => {
  await open("?activity=coins-why");
  const hands = keyboard(page);
  const [typed, chosen] = [part(page), part(page, 2)];
  await hands.type(typed.getByRole("textbox"), 6);
  await page.keyboard.press("Enter");
  await expect(typed).toHaveAttribute("data-state", "correct");
  await hands.choose(chosen.getByRole("radio").first());
  await page.keyboard.press("Enter");
  await expect(chosen).toHaveAttribute("data-state", /correct|wrong/);

  const shown = part(page, 1);
  await hands.tabTo(shown.getByRole("textbox"));
  await expect(hintButton(shown)).toHaveAccessibleDescription("");
  for (let number = 1; await hintButton(shown).count(); number++) {
    await hands.press(hintButton(shown));
    await expect(announcer(page)).toContainText(`Hint ${number}`);
  }
  await hands.press(showButton(shown));
  await expect(shown).toHaveAttribute("data-state", "revealed");
});
