// Messages about the page as a whole.

import { phrase, root } from "./site.js";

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
