// Saved work: the browser's storage, and the file on the learner's own page. No test names the key or the format itself.

import { readFile } from "node:fs/promises";

const KEY = "one-coin-progress";

/** The stored text, or null. */
export const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

/** Stores `text` now, for the open page's origin. */
export const store = (page, text) => page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);

/** Stores `text` before a page's scripts run, unless something is stored already. */
export const storeAtStart = (page, text) =>
  page.addInitScript(([key, text]) => localStorage.getItem(key) ?? localStorage.setItem(key, text), [KEY, text]);

export const forget = (page) => page.evaluate(() => localStorage.clear());

/** Clicks `control`, and gives the bytes of the file that it downloads. */
export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFile(await download.path());
}

export const openWorkFile = (page, contents, name = "work.json") =>
  page.getByLabel("Open a file of saved work").setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(contents) });

/** Work from a release that is still to come. */
export const NEWER = { progress: '{"version":99,"shape":"unknown"}', suspendData: "OC9:later" };

/** Progress in the first format, which every release reads. `activities` has each one's record by id. */
export const progressOf = (activities) => JSON.stringify({ version: 1, activities });

/** Suspend data in the first format, with every point of these activities. src/progress/v1/symbols.rs reads it. */
export function suspendDataWinning(activities) {
  const SYMBOLS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  // Five problems solved, and eight parts right.
  const text = `OC1:${activities.map((id) => `A${id}.AFAAIDDDDDDDD`).join("")}`;
  const hash = Buffer.from(text).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
  return text + [26, 20, 14, 8].map((shift) => SYMBOLS[(hash >>> shift) % 64]).join("");
}

/** Runs in the page: storage takes no more, until `window.makeRoom()`. */
export function fillStorage() {
  const { setItem } = Storage.prototype;
  window.makeRoom = () => void (Storage.prototype.setItem = setItem);
  Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
}

/** Runs in the page: merely touching storage throws. */
export function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("denied", "SecurityError");
    },
  });
}
