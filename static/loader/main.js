// The loader: it shows the right page before the first paint, and then brings it to life.

import { mendAddress } from "./address.js";
import { defineArticle, loadArticle } from "./articles.js";
import { asset, isStyledBy, loadAllStyles, provide } from "./assets.js";
import { assignment } from "./assigned.js";
import { define, drawn, instantiate, isWasmAllowed, labels, runBundle, watchStore } from "./bundles.js";
import { focusOn, guardLinks, holdFragment, labelPreview, showVerdict } from "./guest.js";
import { watchKeeping } from "./keeping.js";
import { offerLanguages, plural } from "./languages.js";
import { reports, sendStanding, talkToParent } from "./messages.js";
import { hideWaiting, showNotice, showWaiting } from "./notices.js";
import { conceal, followClicker } from "./projector.js";
import { announcePage, arrive, currentPage, markView } from "./route.js";
import { isAtSection, pageIn, rememberPlaces, returnToPlace, setFragment, soloId, soloPage, wholeLessonAddress } from "./route.js";
import { isAssignment, isFramed, isHandout, isKey, isPackage, isPreview, isProjected, isWhole, opensAssignment, parsed, phrase, root } from "./site.js";
import { showAllSteps } from "./steps.js";
import { store } from "./store.js";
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
  // The step was not yet there when the browser looked for it.
  if (!soloPage) arrive(isAtSection() && !isFramed && document.hasFocus());
  if (isKey) for (const fold of document.querySelectorAll(".step details:not(.more)")) fold.setAttribute("open", "");
}

/** @returns {Promise<void>} */
async function wakePage() {
  const page = currentPage();
  delete root.dataset.ready;
  try {
    await Promise.all([showArticle(page), isWasmAllowed() && runBundle(page)]);
  } catch (error) {
    if (page !== currentPage()) return;
    // The bytes were checked as they came, so this is the browser's doing.
    return isWasmAllowed() && error instanceof WebAssembly.CompileError ? fail("too-old") : fail("failed", () => void wakePage());
  }
  if (page !== currentPage()) return;
  if (!isWasmAllowed()) return fail("no-wasm");
  if (removeNotices()) document.querySelector("main")?.focus({ preventScroll: true });
  delete root.dataset.static;
  root.dataset.ready = "";
  sendStanding();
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
  mendAddress();
  setFragment(location.hash);
  if (opensAssignment(location.hash) !== isAssignment) {
    location.reload();
  } else if (soloPage && pageIn(location.hash)) {
    location.replace(wholeLessonAddress(location.hash));
  } else if (pageIn(location.hash) === "teach" && (isProjected || isHandout || isKey)) {
    // The plans' links for learners must not inherit a view that saves nothing.
    location.replace(location.pathname + location.hash);
  } else if (root.dataset.page !== currentPage()) {
    go(location.hash, !isFramed);
    // `go` reports a failure to load.
    loadArticle(currentPage()).then(returnToPlace, () => undefined);
  } else if (!soloPage && (pageIn(location.hash) || !location.hash)) {
    arrive(!isFramed);
    returnToPlace();
  }
}

/**
 * A link to the address that is already open raises no `hashchange`, and must still close the map.
 * @param {Event} event
 * @returns {void}
 */
function followSameFragment({ target }) {
  if (target instanceof Element && target.closest(".map a")?.getAttribute("href") === location.hash) arrive(true);
}

/**
 * @param {Event} event
 * @returns {void}
 */
function openDefinition({ target }) {
  if (!(target instanceof Element) || !target.matches(".term-use")) return;
  target.setAttribute("aria-expanded", String(!target.nextElementSibling?.toggleAttribute("hidden")));
}

/** @returns {void} */
function mendStyles() {
  if (!isStyledBy("landing") && !isStyledBy("whole")) loadAllStyles().catch(() => fail("failed", () => location.reload()));
}

// These are no part of the public surface.
const forBundles = { asset, provide, define, labels, drawn, conceal, vacate, beforeDrawing, afterDrawing, focusOn, plural, store, reports, assignment };
const answers = { soloId: () => (soloPage ? soloId : ""), isKey: () => isKey };
const oneCoinLoader = { ...forBundles, ...answers, defineArticle, go, instantiate, isAssignment, isWasmAllowed, pageIn, parsed, phrase, showNotice };
/** @typedef {typeof oneCoinLoader} Loader */
Object.assign(window, { oneCoinLoader });

markView();
if (isFramed) holdFragment();
if (isFramed) addEventListener("onecoin:marked", showVerdict);
if (isFramed || isPackage || isAssignment) guardLinks(go, (page) => void runBundle(page).catch(() => fail("failed", () => void wakePage())));
else rememberPlaces();
if (isProjected) addEventListener("keydown", followClicker, true);
addEventListener("click", openDefinition);
addEventListener("click", followSameFragment);
// On paper a lesson is whole.
addEventListener("beforeprint", () => {
  showAllSteps(currentPage());
});
addEventListener("afterprint", () => {
  if (!isWhole && document.querySelector(`#${currentPage()}.stepped`)) arrive(false);
});
watchEarlyInput(showWaiting);
watchStore();
if (root.hasAttribute("data-preset")) void parsed.then(() => setTimeout(showWaiting, PATIENCE_MILLISECONDS));
watchKeeping();
offerLanguages();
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
if (document.readyState === "complete") mendStyles();
else addEventListener("load", mendStyles);
void wakePage();
