// In a frame, the page never scrolls its host, takes its focus or joins its history.

import { loadArticle } from "./articles.js";
import { arrive, currentPage, isLessonAlone, pageIn, soloPage, wholeLessonAddress } from "./route.js";
import { isAssignment, isFramed, parsed, phrase } from "./site.js";

/** A lesson's score links here. */
const PROGRESS_FRAGMENT = "#teach-progress";

/**
 * @param {HTMLElement} control
 * @returns {void}
 */
export function focusOn(control) {
  if (isFramed && !document.hasFocus()) return;
  // A caret left in what was just replaced slides to the new content, and Orca then takes the focus for old news.
  if (control !== document.activeElement) getSelection()?.removeAllRanges();
  control.focus({ preventScroll: isFramed });
  const { top, bottom } = control.getBoundingClientRect();
  if (isFramed) scrollBy(0, Math.min(top, Math.max(0, bottom - innerHeight)));
}

/**
 * In a frame of fixed height, brings a verdict into view, as far as that leaves its question there too.
 * @returns {void}
 */
export function showVerdict() {
  setTimeout(() => {
    const part = document.activeElement?.closest("[data-state]")?.getBoundingClientRect();
    if (part) scrollBy(0, Math.max(0, Math.min(part.top, part.bottom - innerHeight)));
  });
}

/**
 * Hides the fragment from the browser until the page has loaded, and goes to its place by hand.
 * @returns {void}
 */
export function holdFragment() {
  const { href, hash } = location;
  if (!hash) return;
  try {
    history.replaceState(null, "", href.slice(0, -hash.length));
  } catch {
    return;
  }
  void parsed.then(() => {
    arrive(false);
  });
  addEventListener("load", () => {
    setTimeout(() => {
      if (!location.hash) history.replaceState(null, "", href);
    });
  });
}

/**
 * A frame's storage is its own, so the summary of its work is shown here and not in a new tab.
 * @param {Element} link
 * @param {(page: string) => void} wake
 * @returns {Promise<void>}
 */
async function bringProgressTools(link, wake) {
  wake("teach");
  await loadArticle("teach");
  const tools = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#teach-summary, #teach-move")]);
  link.closest(".step, article")?.append(...tools);
  if (tools[0]) focusOn(Object.assign(tools[0], { tabIndex: -1 }));
}

/**
 * Follows links to this page's own places by hand, and opens all others in a new tab.
 * @param {(fragment: string) => void} go
 * @param {(page: string) => void} wake
 * @returns {void}
 */
export function guardLinks(go, wake) {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const address = link?.getAttribute("href");
    if (!link || !address || link.hasAttribute("download") || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const page = pageIn(address);
    if (!address.startsWith("#")) {
      link.target = "_blank";
    } else if (isLessonAlone && address === PROGRESS_FRAGMENT && currentPage() !== page) {
      event.preventDefault();
      // `wake` reports a failure to load.
      bringProgressTools(link, wake).catch(() => undefined);
    } else if (page && (soloPage || isAssignment || (isLessonAlone && page !== currentPage()))) {
      Object.assign(link, { href: wholeLessonAddress(address), target: "_blank" });
    } else {
      event.preventDefault();
      if (page ?? document.getElementById(address.slice(1))) go(address);
    }
  });
}

/**
 * Names a preview's landmarks apart from those of the teachers' page around it.
 * @returns {void}
 */
export function labelPreview() {
  for (const landmark of document.querySelectorAll(".masthead, main, nav, .colophon")) {
    const name = landmark.getAttribute("aria-label") ?? "";
    if (!name.startsWith(phrase("preview"))) landmark.setAttribute("aria-label", `${phrase("preview")} ${name}`);
  }
}
