// A learner who lives in the page, as `window.learner`, for loops that would be slow a round trip at a time.

import { HELP } from "./hints.js";

export function installLearner(help) {
  const nextTask = () => new Promise((resolve) => setTimeout(resolve));
  const all = (scope, selector) => [...scope.querySelectorAll(selector)];
  const textOf = (node) => node.textContent.replace(/\s+/g, " ").trim();
  const buttonIn = (scope, name) => all(scope, "button").find((button) => (button.ariaLabel ?? textOf(button)) === name);

  /** Yew breaks off after 16 ms and goes on from a timer, so it has finished once a whole task is shorter. */
  async function act(action) {
    let began = performance.now();
    action();
    for (await nextTask(); performance.now() - began > 15; await nextTask()) began = performance.now();
  }

  const click = (control) => act(() => control.click());

  /** Clicks the button, option or checkbox of that name. */
  function press(scope, name) {
    const control = buttonIn(scope, name) ?? all(scope, "label").find((label) => textOf(label) === name)?.control;
    if (!control) throw new Error(`Nothing is named “${name}”`);
    return click(control);
  }

  const fill = (field, value) =>
    act(() => {
      field.value = value;
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    });

  /** Types `text` into a part, or chooses the option of that value, and checks it. Gives the new state. */
  async function answer(part, text) {
    const field = part.querySelector("[type=text]");
    await (field ? fill(field, text) : click(part.querySelector(`[type=radio][value="${text}"]`)));
    await press(part, "Check");
    return part.dataset.state;
  }

  const valueOf = (part) => (part.querySelector("[type=text]") ?? part.querySelector(":checked"))?.value ?? "";
  const hintButton = (part) => buttonIn(part, help.hint);
  const showButton = (part) => buttonIn(part, help.show);

  async function showAnswer(part) {
    while (hintButton(part)) await click(hintButton(part));
    await press(part, help.show);
    return valueOf(part);
  }

  /** How many times the app draws because of `action`. */
  async function drawingsFor(action) {
    const { afterDrawing } = window.oneCoinLoader;
    let count = 0;
    window.oneCoinLoader.afterDrawing = () => afterDrawing(count++);
    await action();
    window.oneCoinLoader.afterDrawing = afterDrawing;
    return count;
  }

  window.learner = { drawingsFor, all, textOf, buttonIn, act, click, press, fill, answer, valueOf, hintButton, showButton, showAnswer };
}

/** Call it before the page is opened. */
export const addLearner = (page) => page.addInitScript(installLearner, HELP);
