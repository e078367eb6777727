// What the build told the loader about this copy of the site.

// These two change the address and the window's name, which are read below.
import "./address.js";
import "./carry.js";

/** @typedef {{name: string, bundle: string, activities: string[], isDeferred?: boolean}} Page */

export const ownScript = /** @type {HTMLScriptElement} */ (document.currentScript);

/**
 * The landing page comes first.
 * @type {[Page, ...Page[]]}
 */
export const pages = JSON.parse(ownScript.dataset.pages ?? "");

/**
 * @param {string} name
 * @returns {boolean} Whether the document came with only the opening of this page.
 */
export function isDeferred(name) {
  return pages.some((page) => page.name === name && page.isDeferred);
}

export const root = document.documentElement;

/** @type {Promise<unknown>} */
export const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve(undefined);
});

/**
 * A phrase in the page's language, once the page is parsed.
 * @param {string} name
 * @returns {string}
 */
export function phrase(name) {
  const phrases = /** @type {HTMLTemplateElement} */ (document.getElementById("phrases"));
  return phrases.content.querySelector(`[data-phrase=${name}]`)?.textContent ?? "";
}

export const isFramed = window.parent !== window;

/** A course system runs a package, and hears from it by SCORM alone. */
export const isPackage = root.dataset.copy === "package";

/** The teachers' page gives its preview this name, so that the address can be the one it shares. */
export const isPreview = isFramed && window.name === "one-coin-preview";

export const query = new URLSearchParams(location.search);

/** A package that the builder made has its assignment's link in a script. */
const packagedLink = /** @type {{oneCoinAssigned?: string}} */ (window).oneCoinAssigned;

/** The query, if it is an assignment's. */
export const assignedLink =
  packagedLink ?? (query.has("activity") && /activity=[^&]*(,|%2c)|[?&](title|mode)=/i.test(location.search) ? location.search : "");

/**
 * @param {string} fragment
 * @returns {boolean} Whether it opens an assignment. The teachers' pages take an assignment's link to edit it.
 */
export function opensAssignment(fragment) {
  const isAsked = assignedLink ? !/^#(teach|class)\b/.test(fragment) : /^#assignment\b/.test(fragment);
  return isAsked && pages.some((page) => page.name === "assignment");
}

export const isAssignment = opensAssignment(location.hash);

const askedView = query.get("view")?.trim().toLowerCase();
export const isProjected = askedView === "projector";
export const isHandout = askedView === "handout";

/** An assignment's key opens only in the window that the builder names for it, and never from a pupil's link. */
export const isKey = askedView === "key" && (!isAssignment || window.name === "one-coin-key");

/** Whether a lesson is shown on one page, and not a step at a time. */
export const isWhole = isHandout || isKey || askedView === "all";
