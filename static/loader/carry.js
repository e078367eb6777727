// Takes what is not in storage across a reload or a change of language. A window's name outlasts both, even in a sandbox.

/** @typedef {{name?: string, work?: string, learner?: string}} Carried */

const MARK = "one-coin-carried:";

/** @returns {Carried | undefined} */
function unpack() {
  if (!window.name.startsWith(MARK)) return undefined;
  const packed = new URLSearchParams(window.name.slice(MARK.length));
  window.name = packed.get("name") ?? "";
  return Object.fromEntries([...packed].filter(([, value]) => value));
}

/** Absent unless the page itself led here. */
export const carried = unpack();

/**
 * @param {string | undefined} work
 * @returns {void}
 */
export function carry(work = "") {
  const learner = /** @type {Carried | null} */ (history.state)?.learner ?? "";
  window.name = MARK + new URLSearchParams({ name: window.name, work, learner }).toString();
}
