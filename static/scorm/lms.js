// Finds a course system's SCORM 1.2 run-time, and turns its ways of failing into exceptions.

/** @typedef {Record<string, (...values: string[]) => unknown>} Api */

const MAX_HOPS = 50;
const NOT_IMPLEMENTED = "401";

/**
 * @template T
 * @param {() => T} look A look at a window, which throws if that has another origin.
 * @returns {T | undefined}
 */
function ifAllowed(look) {
  try {
    return look();
  } catch {
    return undefined;
  }
}

/** @typedef {Window & {API?: Api, mod_scorm_is_window_closing?: boolean}} Holder */

/** @type {Holder | undefined} */
let apiWindow;

/**
 * @param {Window | null | undefined} start
 * @returns {Api | undefined}
 */
function findAbove(start) {
  let place = start;
  for (let hop = 0; place && hop < MAX_HOPS; hop++) {
    const holder = /** @type {Holder} */ (place);
    const api = ifAllowed(() => (holder.API?.LMSInitialize ? holder.API : undefined));
    if (api) {
      apiWindow = holder;
      return api;
    }
    place = ifAllowed(() => (holder.parent === holder ? null : holder.parent));
  }
  return undefined;
}

/** @returns {Api | undefined} */
export function findApi() {
  return findAbove(window) ?? findAbove(ifAllowed(() => window.top?.opener));
}

/**
 * After one change of tab, Moodle takes its window to be closing. It then commits by beacon, and calls each a success.
 * @returns {void}
 */
export function askForReplies() {
  if (apiWindow?.mod_scorm_is_window_closing) apiWindow.mod_scorm_is_window_closing = false;
}

/**
 * @param {Api} api
 * @returns {string}
 */
function lastError(api) {
  return String(api.LMSGetLastError?.("") || "0");
}

/**
 * Makes a call that answers "true" or "false". A field that the system lacks is passed over.
 * @param {Api} api
 * @param {string} name
 * @param {string[]} values
 * @returns {void}
 */
export function call(api, name, ...values) {
  if (String(api[name]?.(...values)) === "true") return;
  const error = lastError(api);
  const isOptional = /^cmi\.(interactions|core\.score\.m)/.test(values[0] ?? "");
  if (!(isOptional && error === NOT_IMPLEMENTED)) throw new Error(`${name}: ${error}`);
}

/**
 * @param {Api} api
 * @param {string} field
 * @returns {string | undefined} Nothing if the system lacks the field.
 */
export function getField(api, field) {
  const value = String(api.LMSGetValue?.(field) ?? "");
  const error = value === "" ? lastError(api) : "0";
  if (error === NOT_IMPLEMENTED) return undefined;
  if (error !== "0") throw new Error(`LMSGetValue: ${error}`);
  return value;
}
