// Messages about the page as a whole.

import { phrase, root } from "./site.js";
import { store } from "./store.js";

/**
 * Puts an alert at the top of the page.
 * @param {string} text
 * @param {() => void} [retry] Adds a button, and keeps the alert in view.
 * @returns {HTMLElement}
 */
export function showNotice(text, retry) {
  const notice = document.createElement("div");
  notice.className = retry ? "notice pinned" : "notice";
  notice.setAttribute("role", "alert");
  notice.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (retry) {
    const button = Object.assign(document.createElement("button"), { className: "button main", onclick: retry });
    button.textContent = phrase("retry");
    notice.append(button);
  }
  document.querySelector("main")?.prepend(notice);
  return notice;
}

/**
 * Says why nothing responds yet.
 * @returns {void}
 */
export function showWaiting() {
  const status = document.getElementById("waiting");
  if (status && !status.textContent && !root.matches("[data-ready], [data-static]")) status.textContent = phrase("waiting");
}

/** @returns {void} */
export function hideWaiting() {
  document.getElementById("waiting")?.replaceChildren();
}

/**
 * A lesson says this under its score, which an activity on its own lacks.
 * @returns {void}
 */
export function warnIfUnsaved() {
  if (store.isLasting() || store.isUnrecorded()) return;
  const warning = Object.assign(document.createElement("p"), { className: "aside unsaved", textContent: phrase("unsaved") });
  document.querySelector(".whole-lesson")?.before(warning);
}
