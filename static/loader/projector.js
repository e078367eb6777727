// Projector mode: results are hidden until a button is pressed, and a clicker turns the steps.

import { phrase } from "./site.js";

/**
 * @param {Element} activity
 * @param {boolean} isRevealed
 * @returns {void}
 */
function reveal(activity, isRevealed) {
  activity.toggleAttribute("data-revealed", isRevealed);
  activity.querySelector(".reveal")?.replaceChildren(phrase(isRevealed ? "conceal" : "reveal"));
}

/**
 * @param {Element} slot
 * @returns {void}
 */
export function conceal(slot) {
  if (slot.parentElement) reveal(slot.parentElement, false);
}

/**
 * @param {Element} parent
 * @returns {void}
 */
export function addRevealButtons(parent) {
  for (const activity of parent.querySelectorAll("[data-activity]")) {
    const onclick = () => {
      reveal(activity, !activity.hasAttribute("data-revealed"));
    };
    const button = Object.assign(document.createElement("button"), { className: "button reveal", onclick });
    if (!activity.querySelector(".reveal")) activity.querySelector(".slot")?.before(button);
    reveal(activity, false);
  }
}

/**
 * A clicker sends Page Up and Page Down, or the arrows, which boards and fields need for themselves.
 * @param {KeyboardEvent} event
 * @returns {void}
 */
export function followClicker(event) {
  const needsArrows = event.target instanceof Element && event.target.closest("[role=grid], input, select, textarea");
  const isPressed = (/** @type {string} */ page, /** @type {string} */ arrow) => event.key === page || (event.key === arrow && !needsArrows);
  const turn = (isPressed("PageDown", "ArrowRight") && "next") || (isPressed("PageUp", "ArrowLeft") && "prev");
  const link = turn && [...document.querySelectorAll(`.current [rel=${turn}]`)].find((link) => link.getClientRects().length > 0);
  if (!(link instanceof HTMLElement) || event.altKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  link.click();
}
