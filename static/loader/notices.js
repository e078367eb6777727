// What the page says while no app is running.

import { isSelfContained, parsed } from "./files.js";

/** @type {HTMLElement | undefined} */
let failure;

/**
 * @param {string} name
 * @returns {string} The phrase in the page's language.
 */
function phrase(name) {
  return /** @type {HTMLTemplateElement} */ (document.getElementById("phrases")).content.querySelector(`[data-phrase=${name}]`)?.textContent ?? "";
}

/** @returns {void} */
export function showWaiting() {
  if (!failure && !("ready" in document.documentElement.dataset)) document.getElementById("waiting")?.replaceChildren(phrase("waiting"));
}

/** @returns {void} */
export function clearNotices() {
  failure?.remove();
  failure = undefined;
  document.getElementById("waiting")?.replaceChildren();
}

/**
 * Says why nothing responds, and offers the lessons as plain text.
 * @param {string} cause
 * @param {string} id The place to read at.
 * @param {() => void} [retry]
 * @returns {Promise<void>}
 */
export async function showFailure(cause, id, retry) {
  await parsed;
  const hadFocus = failure?.contains(document.activeElement);
  clearNotices();
  failure = Object.assign(document.createElement("p"), { className: "notice pinned", textContent: `${phrase(cause)} ` });
  failure.setAttribute("role", "alert");
  const button = Object.assign(document.createElement("button"), { className: "button", onclick: retry, textContent: phrase("retry") });
  const link = Object.assign(document.createElement("a"), { href: `lessons.html#${id}`, textContent: phrase("read-static") });
  // A graded attempt must not lead to the answers. The offline file has its plain text inside it.
  const offersText = !(retry && "oneCoinPackage" in window) && !("link" in Object(Reflect.get(window, "oneCoinPackage")));
  failure.append(retry ? button : "", " ", offersText && !isSelfContained ? link : "");
  document.body.prepend(failure);
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  if (isSelfContained && !retry) app.innerHTML = document.querySelector("noscript")?.textContent.replace(/^.*?<\/p>/s, "") ?? "";
  if (hadFocus) button.focus();
}
