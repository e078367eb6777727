// Saved work: the browser's storage, and the file on the teachers' page. No test names the key or the format itself.

const KEY = "one-coin-progress";

/** The stored text, or null. */
export const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

/** Stores `text` now, for the open page's origin. */
export const store = (page, text) => page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);

/** Stores `text` before a page's scripts run, unless something is stored already. */
export const storeAtStart = (page, text) =>
  page.addInitScript(([key, text]) => localStorage.getItem(key) ?? localStorage.setItem(key, text), [KEY, text]);

export const forget = (page) => page.evaluate(() => localStorage.clear());

export const openWorkFile = (page, contents, name = "work.json") =>
  page.getByLabel("Open a file of saved work").setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(contents) });
