// One visit's dealings with the course system. Any step may throw, and can then be run again.

import { percentage, timespan } from "./formats.js";
import { Interactions } from "./interactions.js";
import { Ledger } from "./ledger.js";
import { call, getField } from "./lms.js";

/** @typedef {{data: string, location: string, earned: number, finished: number, possible: number}} Work */

/** Statuses that a later visit must leave as they are. */
const FINAL_STATUSES = ["completed", "passed", "failed"];

/** Open edX never gives a score back. So after a reset the best one, in hundredths, follows this in the location. */
const BEST_SCORE = "-best-";

export class Session {
  /** @param {import("./lms.js").Api} api */
  constructor(api) {
    this.api = api;
    /** @type {"new" | "initialised" | "finished"} */
    this.stage = "new";
    this.isReadOnly = false;
    /** Until this is set, nothing is known of earlier visits, so nothing may be written. */
    this.isRead = false;
    this.isLaunched = false;
    this.found = { data: "", location: "" };
    this.status = "";
    this.bestScore = 0;
    this.ledger = new Ledger(api);
    this.interactions = new Interactions((field, value) => this.ledger.set(`interactions.${field}`, value));
  }

  /** @returns {void} */
  read() {
    if (this.stage === "new") call(this.api, "LMSInitialize", "");
    this.stage = "initialised";
    if (this.isRead) return;
    const get = (/** @type {string} */ field) => {
      const value = getField(this.api, `cmi.${field}`);
      if (value && value !== "not attempted") this.ledger.confirmed.set(field, value);
      return value;
    };
    this.status = get("core.lesson_status") ?? "";
    this.isReadOnly = ["review", "browse"].includes(get("core.lesson_mode") ?? "");
    const [location = "", best] = (get("core.lesson_location") ?? "").split(BEST_SCORE);
    this.found = { data: get("suspend_data") ?? "", location };
    this.bestScore = Math.min(Number(get("core.score.raw")) || Number(best) / 100 || 0, 100);
    try {
      const count = get("interactions._count");
      this.interactions.count = count === undefined ? undefined : Number(count) || 0;
    } catch {
      // Interactions are optional, and systems without them differ in the error that they give.
    }
    this.isRead = true;
  }

  /** @returns {void} */
  launch() {
    if (this.isLaunched || this.isReadOnly) return;
    // Open edX reads every status as empty, and one that was completed must stay so.
    const isUnknown = this.status === "" && this.found.data !== "";
    if (!isUnknown && ![...FINAL_STATUSES, "incomplete"].includes(this.status)) this.ledger.set("core.lesson_status", "incomplete");
    this.ledger.set("core.exit", "suspend");
    this.ledger.commit();
    this.isLaunched = true;
  }

  /**
   * Sends everything that is accepted, commits, and only then throws for what was not.
   * @param {Work} work
   * @returns {void}
   */
  save(work) {
    if (this.isReadOnly) return;
    /** @type {unknown[]} */
    const errors = [];
    const attempt = (/** @type {() => void} */ step) => {
      try {
        step();
      } catch (error) {
        errors.push(error);
      }
    };
    attempt(() => this.ledger.set("suspend_data", work.data));
    const isPastBest = this.bestScore > percentage(work.earned, work.possible);
    attempt(() => this.ledger.set("core.lesson_location", work.location + (isPastBest ? BEST_SCORE + Math.round(100 * this.bestScore) : "")));
    attempt(() => this.sendScore(work));
    attempt(() => this.ledger.set("core.session_time", timespan(performance.now())));
    attempt(() => this.interactions.send(errors.length === 0));
    attempt(() => this.ledger.commit());
    if (errors.length > 0) throw errors[0];
  }

  /**
   * @param {Work} work
   * @returns {void}
   */
  sendScore({ earned, finished, possible }) {
    // Merely opening the lesson puts no 0 in the gradebook.
    if (finished === 0 && !this.interactions.hasVerdict()) return;
    this.bestScore = Math.max(this.bestScore, percentage(earned, possible));
    this.ledger.set("core.score.min", 0);
    this.ledger.set("core.score.max", 100);
    this.ledger.set("core.score.raw", this.bestScore);
    if (finished === possible && !FINAL_STATUSES.includes(this.status)) {
      this.ledger.set("core.lesson_status", "completed");
      this.status = "completed";
    }
  }

  /** @returns {void} */
  finish() {
    const wasOpen = this.stage === "initialised";
    this.stage = "finished";
    // Moodle completes an attempt that finishes with no status, so a mere preview would use it up.
    if (!wasOpen || (this.isReadOnly && ["", "not attempted"].includes(this.status) && !this.found.data)) return;
    try {
      if (this.isRead && !this.isReadOnly) this.ledger.set("core.session_time", timespan(performance.now()));
    } finally {
      call(this.api, "LMSFinish", "");
    }
  }
}
