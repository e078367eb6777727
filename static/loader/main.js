// The loader: it shows the right page before the first paint, and then brings it to life.

import { defineArticle, loadArticle } from "./articles.js";
import { asset, provide } from "./assets.js";
import { define, drawn, instantiate, isWasmAllowed, labels, runBundle } from "./bundles.js";
import { focusOn, guardLinks, holdFragment, labelPreview } from "./manners.js";
import { reports, sendStanding, talkToParent } from "./messages.js";
import { hideWaiting, showNotice, showWaiting, warnIfUnsaved } from "./notices.js";
import { beginRest, endRest, isResting, settleActivities } from "./resting.js";
import { announcePage, arrive, currentPage, markView } from "./route.js";
import { isAtSection, pageIn, rememberPlaces, returnToPlace, setFragment, soloPage, wholeLessonAddress } from "./route.js";
import { isDeferred, isFramed, isHandout, isKey, isPackage, isPreview, isProjected, parsed, phrase, root } from "./site.js";
import { store, watchStore } from "./store.js";
import { vacate, watchEarlyInput } from "./takeover.js";
import { afterDrawing, beforeDrawing } from "./translation.js";

/** How long a link with a preset, which has no still, may show nothing. */
const PATIENCE_MILLISECONDS = 1000;

/** @type {HTMLElement | undefined} */
let failureNotice;

/** @returns {boolean} Whether the retry button had the focus. */
function removeNotices() {
  const hadFocus = failureNotice?.contains(document.activeElement) ?? false;
  failureNotice?.remove();
  hideWaiting();
  return hadFocus;
}

/**
 * Falls back to the static lesson, and says why.
 * @param {string} cause
 * @param {() => void} [retry]
 * @returns {Promise<void>}
 */
async function fail(cause, retry) {
  await parsed;
  const hadFocus = removeNotices();
  failureNotice = showNotice(phrase(cause), retry);
  if (hadFocus) failureNotice.querySelector("button")?.focus();
  root.dataset.static = "";
  endRest();
}

/**
 * @param {string} page
 * @returns {Promise<void>}
 */
async function showArticle(page) {
  await loadArticle(page);
  if (page !== currentPage()) return;
  announcePage();
  if (isPreview) labelPreview();
  // The section was not yet there when the browser looked for it.
  if (isDeferred(page) && !soloPage && isAtSection()) arrive(!isFramed && document.hasFocus());
}

/** @returns {void} */
function unfoldAnswers() {
  removeNotices();
  root.dataset.static = "";
  for (const fold of document.querySelectorAll("article > details, .static-answer")) fold.setAttribute("open", "");
}

/** @returns {Promise<void>} */
async function wakePage() {
  const page = currentPage();
  delete root.dataset.ready;
  try {
    await Promise.all([showArticle(page), !isKey && isWasmAllowed() && runBundle(page)]);
  } catch {
    return page === currentPage() ? fail("failed", () => void wakePage()) : undefined;
  }
  if (page !== currentPage()) return;
  if (isKey) {
    unfoldAnswers();
    return;
  }
  if (!isWasmAllowed()) return fail("no-wasm");
  if (removeNotices()) document.querySelector("main")?.focus({ preventScroll: true });
  delete root.dataset.static;
  root.dataset.ready = "";
  sendStanding();
  setTimeout(endRest);
  setTimeout(settleActivities, 0, page);
}

/**
 * @param {string} fragment
 * @param {boolean} [takesFocus]
 * @returns {void}
 */
function go(fragment, takesFocus = true) {
  setFragment(fragment);
  if (root.dataset.page !== currentPage()) {
    markView();
    announcePage();
    void wakePage();
  }
  arrive(takesFocus);
}

/** @returns {void} */
function followFragment() {
  setFragment(location.hash);
  if (soloPage && pageIn(location.hash)) {
    location.replace(wholeLessonAddress(location.hash));
  } else if (pageIn(location.hash) === "teach" && (isProjected || isHandout || isKey)) {
    // The plans' links for learners must not inherit a view that saves nothing.
    location.replace(location.pathname + location.hash);
  } else if (root.dataset.page !== currentPage()) {
    go(location.hash, !isFramed);
    // `go` reports a failure to load.
    loadArticle(currentPage()).then(returnToPlace, () => undefined);
  } else if (root.hasAttribute("data-hurry") && isAtSection()) {
    // The browser aimed for it past activities whose heights were guesses.
    arrive(true);
  }
}

// These are no part of the public surface.
const forBundles = { asset, provide, define, labels, drawn, isResting, vacate, beforeDrawing, afterDrawing, focusOn, store, reports };
const oneCoinLoader = { ...forBundles, defineArticle, go, instantiate, isWasmAllowed, parsed, phrase, showNotice };
/** @typedef {typeof oneCoinLoader} Loader */
Object.assign(window, { oneCoinLoader });

markView();
if (isFramed) holdFragment();
if (isFramed || isPackage) guardLinks(go, (page) => void runBundle(page).catch(() => fail("failed", () => void wakePage())));
else rememberPlaces();
beginRest();
watchEarlyInput(showWaiting);
watchStore();
if (root.hasAttribute("data-preset")) void parsed.then(() => setTimeout(showWaiting, PATIENCE_MILLISECONDS));
if (soloPage && !isPackage) addEventListener("onecoin:marked", warnIfUnsaved, { once: true });
addEventListener("hashchange", followFragment);
for (const type of ["error", "unhandledrejection"]) {
  addEventListener(type, (event) => {
    const { error, reason } = /** @type {{error?: unknown, reason?: unknown}} */ (event);
    if (isWasmAllowed() && (error ?? reason) instanceof WebAssembly.RuntimeError) {
      void fail("crashed", () => {
        location.reload();
      });
    }
  });
}
talkToParent();
void wakePage();
