// Seeded random clicks, keys and typing, which must end with no panic, no console error and no dropped focus.

import { expect, settled, test } from "./support/fixtures.js";
import { addLearner } from "./support/in-page.js";
import { LESSONS } from "./support/pages.js";
import { stored } from "./support/saved.js";
import { addWalk, resetLesson } from "./support/walk.js";

/** For each activity. Long games are played natively: this is for what only a browser shows. */
const TURNS = 15;

async function playAtRandom([lesson, turns]) {
  const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "PageDown", "Enter", "Escape", " ", "0", "1", "s", "l", ".", "-"];
  const TEXTS = ["", "0", "1", "2", "3", "10", "53", "0101", "-1", "99999999999", "e4", "Nf3", "e7e8q", "x?é𝟘", "<b>", "101,0x1,110", "1. e4 e5 2. Ke3", "8/8/8/8"];
  let state = 2463534242;
  const pick = (items) => {
    for (const shift of [13, -17, 5]) state ^= shift > 0 ? state << shift : state >>> -shift;
    return items[(state >>> 0) % items.length];
  };
  // Dialogs and the clipboard are the browser's, and would wait for a person.
  window.print = () => {};
  const isOurs = (control) => !control.matches("[type=file], :disabled") && control.checkVisibility() && control.getBoundingClientRect().width > 0;
  const KINDS = ["[data-square]", "button:not([data-square])", "button:not([data-square])", "input, select, textarea, [tabindex]"];
  function use(control) {
    control.focus({ preventScroll: true });
    if (pick([true, false, false, false])) {
      control.dispatchEvent(new KeyboardEvent("keydown", { key: pick(KEYS), bubbles: true, cancelable: true }));
    } else if (control.matches("select, textarea, [type=text], [type=number], [type=range]")) {
      control.value = control.options ? pick([...control.options])?.value : pick(TEXTS);
      for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
    } else {
      control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }
  }

  const lostFocus = new Set();
  for await (const step of window.walk(lesson)) {
    const slot = step.querySelector("[data-activity] [data-slot]");
    for (let turn = 0; slot && turn < turns; turn++) {
      const control = pick(pick(KINDS.map((kind) => [...slot.querySelectorAll(kind)].filter(isOurs)).filter((some) => some.length)) ?? []);
      if (!control) break;
      await window.learner.act(() => use(control));
      if (document.activeElement === document.body) lostFocus.add(`${slot.dataset.slot}: ${control.outerHTML.slice(0, 150)}`);
    }
  }
  return [...lostFocus];
}

/** Runs in the page. */
async function statesOfParts(lesson) {
  const states = new Set();
  for await (const step of window.walk(lesson)) step.querySelectorAll("[data-state]").forEach((part) => states.add(part.dataset.state === "open" ? "open" : `${step.dataset.step}: ${part.textContent}`));
  return [...states];
}

for (const lesson of LESSONS) {
  test(`${TURNS} random clicks and keys in each activity of ${lesson}`, async ({ page, open }) => {
    await addLearner(page);
    await addWalk(page);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(`?seed=7#${lesson}`);
    await settled(page, lesson);
    expect(await page.evaluate(playAtRandom, [lesson, TURNS]), "controls that dropped the focus").toEqual([]);
    // The lesson has kept some work, and still responds.
    expect(await stored(page)).not.toBeNull();
    await expect(await resetLesson(page, lesson)).toContainText(": 0 of");
    expect(await page.evaluate(statesOfParts, lesson)).toEqual(["open"]);
  });
}
