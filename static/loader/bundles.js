// Loads and starts the wasm bundle of a page, once.

import { loadArticle } from "./articles.js";
import { asset, runScript } from "./assets.js";
import { soloPage } from "./route.js";
import { pages, parsed } from "./site.js";
import { signalStored, store } from "./store.js";

/** @typedef {(options: {module_or_path: WebAssembly.Module}) => Promise<unknown>} Start */

/** @type {Map<string, {labels: string, glue: () => Start}>} */
const definedBundles = new Map();
/** @type {Map<string, Promise<unknown>>} */
const runningBundles = new Map();
/** @type {Map<string, (value?: unknown) => void>} */
const onceDrawn = new Map();

/**
 * Called by a bundle's script.
 * @param {string} page
 * @param {string} labels
 * @param {() => Start} glue
 * @returns {void}
 */
export function define(page, labels, glue) {
  definedBundles.set(page, { labels, glue });
}

/**
 * @param {string} page
 * @returns {string}
 */
export function labels(page) {
  return definedBundles.get(page)?.labels ?? "";
}

/**
 * @param {string} page
 * @returns {void}
 */
export function drawn(page) {
  onceDrawn.get(page)?.();
}

/** @returns {boolean} */
export function isWasmAllowed() {
  try {
    return Boolean(new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])));
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {() => unknown} [waitFor] What must settle before the bundle's `main` runs.
 * @returns {Promise<unknown>} The bundle's exports.
 */
export async function instantiate(name, waitFor) {
  const compiled = asset(`${name}.wasm`).then((bytes) => WebAssembly.compile(bytes));
  const [module] = await Promise.all([compiled, runScript(`${name}.js`, () => definedBundles.has(name)), parsed.then(waitFor)]);
  const start = definedBundles.get(name)?.glue();
  if (!start) throw new Error(`${name}.js is not a bundle`);
  await start({ module_or_path: module });
  return start;
}

/** @type {Promise<unknown> | undefined} */
let formats;

/** @returns {Promise<void>} Settles once nothing is stored in a version that the lessons no longer read. */
async function upgradeStore() {
  if (!/"version"\s*:\s*1\b/.test(store.read() ?? "")) return;
  formats ??= instantiate("formats");
  formats.catch(() => (formats = undefined));
  const { upgrade } = /** @type {{upgrade: (stored: string) => string | undefined}} */ (await formats);
  const upgraded = upgrade(store.read() ?? "");
  if (upgraded) store.write(upgraded);
}

/**
 * Tells the bundles whenever another tab may have written, even one that runs an older release.
 * @returns {void}
 */
export function watchStore() {
  for (const type of ["storage", "pageshow"]) addEventListener(type, () => void upgradeStore().then(signalStored, () => undefined));
}

/**
 * @param {string} name
 * @returns {Promise<unknown>}
 */
async function startBundle(name) {
  const isDrawn = new Promise((resolve) => onceDrawn.set(name, resolve));
  const articles = () => (soloPage ? [soloPage] : pages.filter((page) => page.bundle === name).map((page) => page.name)).map(loadArticle);
  await instantiate(name, () => Promise.all([...articles(), store.opened(), upgradeStore()]));
  return isDrawn;
}

/**
 * Settles once the page's activities respond. After a failure, the next call tries again.
 * @param {string} page
 * @returns {Promise<unknown>}
 */
export function runBundle(page) {
  const name = pages.find(({ name }) => name === page)?.bundle ?? page;
  const running = runningBundles.get(name) ?? startBundle(name);
  runningBundles.set(name, running);
  running.catch(() => runningBundles.delete(name));
  return running;
}
