// Decides from the address which page, or which single activity, is shown.

import { showNotice } from "./notices.js";
import { isFramed, isHandout, isKey, isPackage, isProjected, pages, phrase, query, root } from "./site.js";

const askedActivity = query.get("activity")?.trim() ?? "";
export const soloId = askedActivity.toLowerCase();

/** The page that holds the activity of `?activity=`, if there is one. */
export const soloPage = pages.find((page) => page.activities.includes(soloId))?.name;

/** A frame keeps this apart from its address, since going to a fragment scrolls the host too. */
let openFragment = location.hash;

/**
 * @param {string} fragment
 * @returns {void}
 */
export function setFragment(fragment) {
  openFragment = fragment;
}

/**
 * @param {string} fragment
 * @returns {string | undefined} The page that holds that activity, or whose name it begins with.
 */
export function pageIn(fragment) {
  const id = fragment.slice(1).toLowerCase();
  return (pages.find((page) => page.activities.includes(id)) ?? pages.find((page) => page.name === id.split("-")[0]))?.name;
}

/** @returns {boolean} Whether the fragment names a place within a page. */
export function isAtSection() {
  return openFragment.includes("-");
}

/** Whether this is one lesson in a frame, with no way to the others. */
export const isLessonAlone = isFramed && !isPackage && !soloPage && Boolean(pageIn(openFragment));

/** @returns {string} */
export function currentPage() {
  // A fragment such as #main belongs to whichever page is open.
  const open = openFragment ? root.dataset.page : undefined;
  return soloPage ?? pageIn(openFragment) ?? open ?? pages[0].name;
}

/**
 * Sets what the style sheet needs before the first paint.
 * @returns {void}
 */
export function markView() {
  root.dataset.page = currentPage();
  root.toggleAttribute("data-framed", isFramed);
  root.toggleAttribute("data-projector", isProjected);
  root.toggleAttribute("data-handout", isHandout);
  root.toggleAttribute("data-key", isKey);
  // Skipping what is out of view leaves heights as guesses, which would spoil any jump or frame size.
  const isFreshVisit = performance.getEntriesByType("navigation").every((visit) => "type" in visit && visit.type === "navigate");
  root.toggleAttribute("data-hurry", isFreshVisit && !isKey && !isFramed && !soloPage && !isAtSection());
  if (isLessonAlone) root.dataset.view = "lesson";
  if (!soloPage) return;
  root.dataset.view = "solo";
  // The prerendered figure shows the default, so a link that may differ waits for the real one.
  root.toggleAttribute("data-preset", [...query.keys()].length > 1);
}

/**
 * @param {string} fragment
 * @returns {string} The address of a place in the whole lesson, with the seed and view but no preset.
 */
export function wholeLessonAddress(fragment) {
  const kept = new URLSearchParams([...query].filter(([name, value]) => value && ["seed", "view"].includes(name))).toString();
  return location.pathname + (kept && `?${kept}`) + fragment;
}

/**
 * Acts on `?activity=`, once its page is in the document.
 * @returns {void}
 */
export function arrangeActivity() {
  const activity = soloPage ? document.getElementById(soloId) : null;
  const title = activity?.querySelector("h3");
  if (activity && title) {
    title.replaceWith(Object.assign(document.createElement("h1"), { id: title.id, textContent: title.textContent }));
    const link = Object.assign(document.createElement("a"), { className: "whole-lesson", target: "_blank" });
    Object.assign(link, { href: wholeLessonAddress(`#${soloId}`), textContent: phrase("whole-lesson") });
    document.querySelector("main")?.replaceChildren(activity, link);
  } else if (askedActivity) {
    showNotice(phrase("unknown-activity").replace("{id}", () => askedActivity.slice(0, 60)));
  }
}

/** @type {string | undefined} */
let siteName;

/** @returns {HTMLElement | null} */
function pageHeading() {
  return document.querySelector(soloPage ? "h1" : `#${currentPage()} h1`);
}

/**
 * Names the open page in the tab bar, the way out of a mode and the window's title.
 * @returns {void}
 */
export function announcePage() {
  for (const tab of document.querySelectorAll("[data-tab]")) {
    tab.setAttribute("aria-current", tab.getAttribute("data-tab") === currentPage() ? "page" : "false");
  }
  document.querySelector(".mode a")?.setAttribute("href", `?#${currentPage()}`);
  siteName ??= document.title;
  document.title = `${pageHeading()?.textContent ?? ""} · ${siteName}`;
}

/**
 * A browser can't restore the scroll position in a page that is hidden, so the history holds it.
 * @returns {void}
 */
export function rememberPlaces() {
  addEventListener("click", ({ target }) => {
    try {
      if (target instanceof Element && target.closest("a[href^='#']")) history.replaceState({ scrollY }, "");
    } catch {
      // A browser may refuse, and Back then goes to the top.
    }
  });
}

/**
 * Goes to where the reader was, if they have come back to this address.
 * @returns {void}
 */
export function returnToPlace() {
  const top = /** @type {{scrollY?: number} | null} */ (history.state)?.scrollY;
  if (!top) return;
  root.removeAttribute("data-hurry");
  scrollTo(0, top);
}

/**
 * Moves to the fragment's place, where the browser could not or must not.
 * @param {boolean} takesFocus
 * @returns {void}
 */
export function arrive(takesFocus) {
  const section = isAtSection() ? document.getElementById(openFragment.slice(1)) : null;
  const place = section ?? pageHeading();
  if (!place) return;
  if (section) root.removeAttribute("data-hurry");
  place.tabIndex = -1;
  if (takesFocus) place.focus({ preventScroll: true });
  // `scrollIntoView` would scroll a host page too.
  scrollTo(0, section ? section.getBoundingClientRect().top + scrollY - 16 : 0);
}
