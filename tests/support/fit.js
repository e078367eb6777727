// Whether a step fits the screen: as it opens, and after a wrong answer.

import { addLearner } from "./in-page.js";
import { addWalk } from "./walk.js";

export const PHONE = { width: 360, height: 640 };
export const LAPTOP = { width: 1366, height: 657 };

function install() {
  const { act, all, click, fill } = window.learner;
  const SLIPS = ["1", "0", "2", "7", "row 1, column 1", "row 2, column 2", "000", "111", "0000", "11111", "00000000", "ant", "a3", "a6", "Kb8", "Kh8"];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen, svg, article > header");
  const nameOf = (element) => `.${element.classList[0] ?? element.localName}`;

  /** What has to be scrolled, or is cut, with the pixels by which. */
  function misfits() {
    const faults = [];
    for (const element of [document.documentElement, ...all(document, ".app *").filter(isShown)]) {
      const { overflowX, overflowY, textOverflow } = getComputedStyle(element);
      const isRoot = element === document.documentElement;
      const [tall, wide] = [element.scrollHeight - element.clientHeight, element.scrollWidth - element.clientWidth];
      if (tall > 1 && (isRoot || /auto|scroll/.test(overflowY))) faults.push(`${nameOf(element)} ↕${tall}`);
      const cutsText = textOverflow === "ellipsis" && !element.matches("input");
      if (wide > 1 && (isRoot || cutsText || /auto|scroll/.test(overflowX) || /auto|scroll/.test(overflowY))) faults.push(`${nameOf(element)} ↔${wide}`);
    }
    return faults;
  }

  /** Gives the open part a wrong answer, and says whether it had one to give. */
  async function slip(step) {
    const part = all(step, "[data-state]:not(.finished)").find(isShown);
    const field = part?.querySelector("[type=text]");
    const right = part && window.rightAnswers[field?.id ?? part.querySelector("input").name];
    const tries = field ? SLIPS.filter((text) => text !== right).map((text) => () => fill(field, text)) : all(part ?? step, "[data-state] [type=radio]").filter((radio) => !right?.includes(radio.labels[0].textContent.trim().replace(/\.$/, ""))).map((radio) => () => click(radio));
    for (const give of part ? tries : []) {
      await give();
      await click(part.querySelector(".check"));
      if (part.dataset.state !== "unreadable") return part.dataset.state === "wrong";
    }
    return false;
  }

  window.fit = { misfits, slip, settle: () => act(() => {}) };
}

/** Call it before the page is opened. `lessonsPage` is the text of lessons.html in the same language. */
export async function addFit(page, lessonsPage) {
  await addLearner(page);
  await addWalk(page);
  await page.addInitScript(install);
  const rightAnswers = await page.evaluate((html) => {
    const parts = [...new DOMParser().parseFromString(html, "text/html").querySelectorAll("[data-state]")];
    const answerOf = (part) => part.querySelector(".static-answer strong").textContent;
    return Object.fromEntries(parts.map((part) => {
      const field = part.querySelector("input");
      return field.type === "text" ? [field.id, answerOf(part).match(/(\S+)\.$/)?.[1]] : [field.name, answerOf(part)];
    }));
  }, lessonsPage);
  await page.addInitScript((answers) => (window.rightAnswers = answers), rightAnswers);
}

/** Runs in the page: follows Next to the finish, and describes each step. */
export async function surveyPath() {
  const steps = [];
  for await (const step of window.followPath()) {
    const [id, faults] = [step.dataset.step, window.fit.misfits()];
    const controls = window.learner.all(step, ".slot :is(button, input, select)").filter((control) => control.checkVisibility());
    const hasSlipped = await window.fit.slip(step);
    steps.push({ id, path: step.dataset.path, hasPlay: controls.length > 0, hasSlipped, faults: [...faults, ...(hasSlipped ? window.fit.misfits().map((fault) => `${fault} when wrong`) : [])] });
  }
  return steps;
}
