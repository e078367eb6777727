// Sets and commits fields, and knows which of them the course system's server really has.

import { askForReplies, call } from "./lms.js";

/**
 * A harmless value for a field that the server has never had, by the last part of its name. Text needs none.
 * @type {Record<string, string>}
 */
const BLANKS = { raw: "0", min: "1", max: "99", lesson_status: "browsed", id: "unsent", type: "numeric", time: "00:00:00", result: "neutral" };

export class Ledger {
  /** @param {import("./lms.js").Api} api */
  constructor(api) {
    this.api = api;
    /** @type {Map<string, string>} */
    this.confirmed = new Map();
    /** @type {Map<string, string>} */
    this.unconfirmed = new Map();
    this.hasFailed = false;
    /** Whether the last commit was made out of sight, when a system can't wait for its server's reply. */
    this.isInDoubt = false;
    this.isClosing = false;
  }

  /**
   * @param {string} field
   * @param {string | number} value
   * @returns {void}
   */
  set(field, value) {
    call(this.api, "LMSSetValue", `cmi.${field}`, String(value));
    if (field !== "core.session_time" && this.confirmed.get(field) !== String(value)) this.unconfirmed.set(field, String(value));
    else this.unconfirmed.delete(field);
  }

  /**
   * Moodle sends only what changed since its last commit, even a failed one. So each lost field goes back to what the
   * server has for one commit, and is then news again.
   * @returns {void}
   */
  makeUnsent() {
    const lost = [...this.unconfirmed];
    try {
      for (const [field, value] of lost) {
        const blank = BLANKS[field.split(".").pop() ?? ""] ?? "";
        call(this.api, "LMSSetValue", `cmi.${field}`, this.confirmed.get(field) ?? (blank === "0" && value === "0" ? "0.01" : blank));
      }
      call(this.api, "LMSCommit", "");
    } finally {
      for (const [field, value] of lost) call(this.api, "LMSSetValue", `cmi.${field}`, value);
    }
  }

  /** @returns {void} */
  commit() {
    const canHear = !document.hidden && !this.isClosing;
    if (canHear) askForReplies();
    if (this.hasFailed || (this.isInDoubt && canHear)) this.makeUnsent();
    this.hasFailed = true;
    call(this.api, "LMSCommit", "");
    this.hasFailed = false;
    this.isInDoubt = !canHear;
    if (this.isInDoubt) return;
    this.confirmed = new Map([...this.confirmed, ...this.unconfirmed]);
    this.unconfirmed.clear();
  }
}
