// Brings in the text and stills of a page that the document holds only the opening of.

import { loadAllStyles, runScript } from "./assets.js";
import { arrangeActivity } from "./route.js";
import { isAssignment, isDeferred, parsed } from "./site.js";

/** @type {Map<string, string>} */
const definedArticles = new Map();
/** @type {Map<string, Promise<void>>} */
const loadingArticles = new Map();

/** An assignment borrows the lessons' steps, and keeps the lessons themselves out of the page. */
const shelvedArticles = document.createDocumentFragment();

/**
 * @param {string} page
 * @returns {Element}
 */
export function articleOf(page) {
  return /** @type {Element} */ (document.getElementById(page) ?? shelvedArticles.getElementById(page));
}

/**
 * Called by a page's text script.
 * @param {string} page
 * @param {string} html
 * @returns {void}
 */
export function defineArticle(page, html) {
  definedArticles.set(page, html);
}

/**
 * @param {string} page
 * @returns {Promise<void>}
 */
async function completeArticle(page) {
  if (isDeferred(page)) await Promise.all([runScript(`${page}-text.js`, () => definedArticles.has(page)), loadAllStyles()]);
  await parsed;
  if (isAssignment) shelvedArticles.append(...document.querySelectorAll("article:not(#assignment)"));
  const placeholder = articleOf(page).querySelector(".deferred");
  if (placeholder) {
    placeholder.outerHTML = definedArticles.get(page) ?? "";
    definedArticles.delete(page);
    // The whole sheet has every rule of this one, which may have been parsed after it and would win.
    document.querySelector("link[href*='landing.']")?.remove();
  }
  arrangeActivity();
}

/**
 * Settles once all of the page is in the document. After a failure, the next call tries again.
 * @param {string} page
 * @returns {Promise<void>}
 */
export function loadArticle(page) {
  const loading = loadingArticles.get(page) ?? completeArticle(page);
  loadingArticles.set(page, loading);
  loading.catch(() => loadingArticles.delete(page));
  return loading;
}
