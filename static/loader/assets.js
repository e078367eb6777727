// Gets files by the first way that works: embedded in the page, fetched, or as a base64 script.

import { isPackage, ownScript, parsed } from "./site.js";

/** @type {Map<string, string>} */
const providedAssets = new Map();

/** An inline loader belongs to a page that carries all its files. */
const isSelfContained = !ownScript.src;

/**
 * Called by an asset's base64 script.
 * @param {string} name
 * @param {string} base64
 * @returns {void}
 */
export function provide(name, base64) {
  providedAssets.set(name, base64);
}

/**
 * @param {string} name
 * @returns {string} The file's address beside the loader, with the loader's version.
 */
function addressOf(name) {
  return new URL(name + new URL(ownScript.src).search, ownScript.src).href;
}

/**
 * @param {string} name
 * @returns {Promise<unknown>}
 */
export function runScript(name) {
  if (isSelfContained) return parsed;
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src: addressOf(name), onload, onerror }));
  });
}

/** @type {Promise<unknown> | undefined} */
let wholeStyleSheet;

/** @returns {Promise<unknown>} Settles once the styles that the landing lesson does without are in force. */
export function loadAllStyles() {
  wholeStyleSheet ??= new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: addressOf("styles.css"), onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
  wholeStyleSheet.catch(() => (wholeStyleSheet = undefined));
  return wholeStyleSheet;
}

/**
 * @param {string} name
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function asset(name) {
  const canFetch = !isSelfContained && !isPackage && window.origin.startsWith("http");
  if (canFetch) {
    try {
      const response = await fetch(addressOf(name));
      if (response.ok) return new Uint8Array(await response.arrayBuffer());
    } catch {
      // Some hosts refuse the file's type, or the fetch itself, and still serve scripts.
    }
  }
  if (!providedAssets.has(name)) await runScript(`${name}.js`);
  const base64 = providedAssets.get(name);
  if (base64 === undefined) throw new Error(`${name} is missing`);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
