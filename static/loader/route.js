// Decides from the address which page, or which single activity, is shown.

import { showNotice } from "./notices.js";
import { addRevealButtons } from "./projector.js";
import { assignedLink, isAssignment, isFramed, isHandout, isKey, isPackage, isPreview, isProjected, isWhole, pages, phrase, query, root } from "./site.js";
import { placeIn, showAllSteps, showStep, stepWith } from "./steps.js";

const askedActivity = assignedLink ? "" : (query.get("activity")?.trim() ?? "");
export const soloId = askedActivity.toLowerCase();

/** The page that holds the activity of `?activity=`, if there is one. */
export const soloPage = pages.find((page) => page.activities.includes(soloId))?.name;

/** A frame keeps this apart from its address, since going to a fragment scrolls the host too. */
let openFragment = location.hash;
let isArranged = false;

/**
 * @param {string} fragment
 * @returns {void}
 */
export function setFragment(fragment) {
  openFragment = fragment;
}

/** @returns {string} */
export function fragmentNow() {
  return openFragment;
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
export const isLessonAlone = isFramed && !isPackage && !soloPage && !isAssignment && Boolean(pageIn(openFragment));

/** @returns {string} */
export function currentPage() {
  if (isAssignment) return "assignment";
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
  root.toggleAttribute("data-preview", isPreview);
  root.toggleAttribute("data-projector", isProjected);
  root.toggleAttribute("data-handout", isHandout);
  root.toggleAttribute("data-key", isKey);
  root.toggleAttribute("data-whole", isWhole);
  // Until the page is parsed only its opening step can show, and that must not flash up in place of another.
  if (!isWhole && !soloPage) root.dataset.step = !isAssignment && (isAtSection() || placeIn(currentPage())) ? "" : "opening";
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
  if (isArranged) return;
  isArranged = true;
  const step = soloPage && stepWith(document.getElementById(soloPage), soloId);
  if (step) showStep(step);
  const activity = soloPage ? document.getElementById(soloId) : null;
  const title = activity?.querySelector(".title");
  if (activity && title) {
    for (const words of activity.querySelectorAll(":scope > :is(.words, .after)")) words.remove();
    title.replaceWith(Object.assign(document.createElement("h1"), { textContent: title.textContent }));
    const link = Object.assign(document.createElement("a"), { className: "whole-lesson", target: "_blank" });
    Object.assign(link, { href: wholeLessonAddress(`#${soloId}`), textContent: phrase("whole-lesson") });
    const main = /** @type {Element} */ (document.querySelector("main"));
    main.replaceChildren(activity, link);
    if (isProjected) addRevealButtons(main);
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
  const whole = new URLSearchParams([...query].filter(([name]) => name === "seed").concat([["view", "all"]]));
  document.querySelector(`#${currentPage()} .whole-view`)?.setAttribute("href", `?${whole}#${currentPage()}`);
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
      if (target instanceof Element && target.closest("a[href^='#']")) history.replaceState({ ...history.state, scrollY }, "");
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
  if (top && (isWhole || !document.querySelector(`#${currentPage()}.stepped`))) scrollTo(0, top);
}

/**
 * @param {boolean} isFound Whether the open page has the place that the fragment names.
 * @returns {void}
 */
function sayIfUnknown(isFound) {
  const id = openFragment.slice(1);
  document.querySelector(".notice.lost")?.remove();
  // A scanned code is no place, and the class view takes it from the address.
  if (!id || isFound || document.getElementById(id) || id.startsWith("class-oc") || document.querySelector(`#${currentPage()} .deferred`)) return;
  showNotice(phrase("unknown-place").replace("{id}", () => openFragment.slice(0, 60))).classList.add("lost");
}

/**
 * Moves to the fragment's place, where the browser could not or must not.
 * @param {boolean} takesFocus
 * @returns {void}
 */
export function arrive(takesFocus) {
  if (isAssignment) return;
  const [id, article] = [isAtSection() ? openFragment.slice(1) : "", document.getElementById(currentPage())];
  if (isWhole) showAllSteps(currentPage());
  const step = isWhole || soloPage ? undefined : stepWith(article, id) ?? stepWith(article, placeIn(currentPage()) ?? "");
  const shown = step ?? (isWhole || soloPage ? undefined : document.querySelector(`#${currentPage()} .step`));
  if (shown) showStep(shown);
  const section = document.getElementById(id);
  sayIfUnknown(Boolean(stepWith(article, id) ?? section));
  const fold = section?.closest("details");
  fold?.setAttribute("open", "");
  const place = /** @type {HTMLElement | null} */ (fold?.querySelector("summary") ?? shown?.querySelector("h3") ?? section ?? pageHeading());
  if (!place) return;
  if (!fold) place.tabIndex = -1;
  const settle = () => {
    if (takesFocus) place.focus({ preventScroll: true });
    // `scrollIntoView` would scroll a host page too.
    scrollTo(0, fold ?? (section && !shown) ? place.getBoundingClientRect().top + scrollY - 16 : 0);
  };
  // Both lay the page out. By then the bundle has taken a step's still away, which would be laid out for nothing.
  if (shown) queueMicrotask(settle);
  else settle();
}
