// Keeps one step of a lesson in the page, and remembers where the learner has been.

import { addRevealButtons } from "./projector.js";
import { isFramed, isProjected, phrase, root } from "./site.js";
import { withStorage } from "./store.js";
import { hasEarlyInput } from "./takeover.js";

/** @typedef {{version: 1, at: Record<string, string>, seen: string[]}} Places */

const PLACES_KEY = "one-coin-places";

/**
 * The contents of the steps that have been left. A live activity goes on drawing in there.
 * @type {Map<Element, DocumentFragment>}
 */
const leftSteps = new Map();

/** @type {Places} */
let places = { version: 1, at: {}, seen: [] };

/** @returns {Places} */
function readPlaces() {
  const text = withStorage((storage) => storage.getItem(PLACES_KEY));
  try {
    const stored = /** @type {Places} */ (JSON.parse(text ?? ""));
    if (stored.version === 1) places = { version: 1, at: { ...stored.at }, seen: [...stored.seen] };
  } catch {
    // With nothing sound stored, this visit's places are all that there is.
  }
  return places;
}

/**
 * @param {string} page
 * @returns {string | undefined} The step that this entry of the history showed, or else the one last seen.
 */
export function placeIn(page) {
  const step = /** @type {{step?: string} | null} */ (history.state)?.step;
  return !isFramed && step?.startsWith(`${page}-`) ? step : readPlaces().at[page];
}

/**
 * @param {Element | null} article
 * @param {string} id
 * @returns {Element | undefined} The step that has this id, or holds an element that has.
 */
export function stepWith(article, id) {
  const holds = (/** @type {Element} */ step) =>
    step.querySelector(":scope > noscript")?.textContent.includes(` id="${id}"`) ?? (leftSteps.get(step) ?? step).querySelector(`#${CSS.escape(id)}`);
  return id ? [...(article?.querySelectorAll(".step") ?? [])].find((step) => step.id === id || holds(step)) : undefined;
}

/**
 * @param {Element | undefined} step One that has never been left.
 * @returns {string} Its markup.
 */
export function contentsOf(step) {
  return step?.querySelector(":scope > noscript")?.textContent ?? step?.innerHTML ?? "";
}

/**
 * @param {Element} step
 * @returns {void}
 */
function fill(step) {
  const source = step.querySelector(":scope > noscript");
  if (source) step.innerHTML = source.textContent;
  step.append(leftSteps.get(step) ?? "");
  leftSteps.delete(step);
}

/**
 * @param {Element} step
 * @returns {void}
 */
function leave(step) {
  // The bundle finds only what is in the page, and an answer given before it came must still count.
  if (leftSteps.has(step) || step.querySelector(":scope > noscript") || hasEarlyInput(step)) return;
  const contents = document.createDocumentFragment();
  contents.append(...step.childNodes);
  leftSteps.set(step, contents);
}

/**
 * @param {Element} current
 * @returns {void}
 */
function rememberStep(current) {
  const page = current.parentElement?.id ?? "";
  const { at, seen } = readPlaces();
  places = { version: 1, at: { ...at, [page]: current.id }, seen: [...new Set([...seen, current.id])] };
  withStorage((storage) => {
    storage.setItem(PLACES_KEY, JSON.stringify(places));
  });
  try {
    if (!isFramed) history.replaceState({ ...history.state, step: current.id }, "");
  } catch {
    // A browser may refuse, and Back then goes to the last step seen.
  }
}

/**
 * @param {Element} current
 * @returns {void}
 */
export function showStep(current) {
  const article = /** @type {Element} */ (current.parentElement);
  fill(current);
  if (root.dataset.view === "solo") return;
  rememberStep(current);
  const [dots, links] = [article.querySelectorAll(".rail i"), article.querySelectorAll(".map li a")];
  article.querySelectorAll(".step").forEach((step, place) => {
    if (step !== current) leave(step);
    for (const mark of [step, dots[place]]) mark?.classList.toggle("current", step === current);
    links[place]?.setAttribute("aria-current", step === current ? "step" : "false");
    // The lesson's bundle marks the steps that have points.
    for (const mark of [dots[place], links[place]?.querySelector("i")]) {
      if (!mark || mark.hasAttribute("data-holds") || !places.seen.includes(step.id)) continue;
      mark.setAttribute("data-progress", "done");
      if (mark.hasAttribute("aria-label")) mark.setAttribute("aria-label", phrase("seen"));
    }
  });
  article.querySelector(".map")?.removeAttribute("open");
  // A new value would restyle the whole page.
  root.dataset.step ||= "chosen";
  if (isProjected) addRevealButtons(current);
  dispatchEvent(new Event("onecoin:step"));
}

/**
 * @param {string} page
 * @returns {void}
 */
export function showAllSteps(page) {
  document.querySelectorAll(`#${page} .step`).forEach(fill);
  dispatchEvent(new Event("onecoin:step"));
}
