// The menu of languages, and the offer of one that the browser prefers.

import { carry } from "./carry.js";
import { fragmentNow } from "./route.js";
import { parsed, root } from "./site.js";
import { store } from "./store.js";

/** @type {Intl.PluralRules | undefined} */
let pluralRules;

/**
 * @param {string} count
 * @returns {string} Its CLDR category in the page's language.
 */
export function plural(count) {
  pluralRules ??= new Intl.PluralRules(root.lang);
  return pluralRules.select(parseInt(count.replace(/\D/g, "")));
}

/**
 * Keeps a link's query and step up to date, however it is followed or copied.
 * @param {Event} event
 * @returns {void}
 */
function aim(event) {
  const link = event.target instanceof Element ? event.target.closest("a[hreflang]") : null;
  if (!(link instanceof HTMLAnchorElement)) return;
  const step = document.querySelector(`[data-step] #${root.dataset.page}.stepped .step.current`);
  Object.assign(link, { search: location.search, hash: step ? step.id : fragmentNow() });
  if (!(event instanceof MouseEvent) || event.type !== "click" || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  event.stopPropagation();
  carry(store.unsaved());
  // A frame must not join its host's history.
  location[window.parent === window ? "assign" : "replace"](link.href);
}

/** @returns {void} */
export function offerLanguages() {
  const known = [...document.querySelectorAll("link[hreflang]")].map((link) => link.getAttribute("hreflang"));
  const preferred = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]).find((tag) => tag && known.includes(tag));
  for (const type of ["click", "focusin", "pointerdown"]) addEventListener(type, aim, true);
  void parsed.then(() => document.querySelector(`.offer[hreflang="${preferred ?? ""}"]`)?.removeAttribute("hidden"));
}
