// Until the learner moves, only the first activity is in view. The others rest: their stills are left
// out, since a browser lays out every form field, and they are drawn just after it responds.

import { parsed, query, root } from "./site.js";

/** How long the wasm gets to arrive, once the page is parsed, before the stills are laid out anyway. */
const REST_MILLISECONDS = 1500;
/** A taller window might show a second activity. */
const TALLEST_WINDOW = 1200;
/** The style sheet hides the same slots. */
const RESTING_SLOT = "[data-resting] .activity ~ .activity > .slot";

/**
 * @param {Element} slot
 * @returns {boolean} Whether a bundle can put off drawing in it.
 */
export function isResting(slot) {
  return slot.matches(RESTING_SLOT);
}

/** @returns {void} */
export function endRest() {
  delete root.dataset.resting;
  dispatchEvent(new Event("onecoin:waking"));
}

/**
 * Keeps the first paint to the lesson's opening, however much has been parsed by then.
 * @returns {void}
 */
function paintOpeningFirst() {
  root.dataset.opening = "";
  const showMore = () => delete root.dataset.opening;
  new PerformanceObserver(showMore).observe({ type: "paint" });
  // A tab in the background never paints.
  void parsed.then(showMore);
}

/** @returns {void} */
export function beginRest() {
  // With a seed in the address, the stills are not what the activities will show.
  if (!root.hasAttribute("data-hurry") || query.has("seed") || innerHeight > TALLEST_WINDOW) return;
  root.dataset.resting = "";
  paintOpeningFirst();
  for (const type of ["scroll", "keydown", "pointerdown", "hashchange", "beforeprint"]) {
    addEventListener(type, endRest, { once: true, capture: true });
  }
  void parsed.then(() => setTimeout(endRest, REST_MILLISECONDS));
}

/**
 * @param {Element} block
 * @returns {number}
 */
function topOf(block) {
  return block.getBoundingClientRect().top;
}

/**
 * Has each activity laid out in a task of its own, so that no frame is long. After that
 * the page's height and its printouts are exact.
 * @param {string} page
 * @returns {void}
 */
export function settleActivities(page) {
  const activity = document.querySelector(`#${page} .activity:not([data-settled])`);
  if (!activity) return;
  const blocks = scrollY > 0 ? [...document.querySelectorAll(`#${page} > :not(.contents)`)] : [];
  const landmark = blocks.filter((block) => topOf(block) < innerHeight / 2).pop();
  const top = landmark ? topOf(landmark) : 0;
  activity.setAttribute("data-settled", "");
  // Its height was a guess, and what is in view must not move.
  if (landmark) scrollBy(0, topOf(landmark) - top);
  setTimeout(settleActivities, 0, page);
}
