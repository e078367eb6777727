// What a frame tells its parent: its height, and the learner's progress. See docs/embedding.md.

import { currentPage, soloId, soloPage } from "./route.js";
import { isFramed, isPackage, isPreview, parsed, root } from "./site.js";

/** @typedef {{earned: number, finished: number, possible: number}} Score */

const ENVELOPE = { context: "one-coin", version: 1 };
/** What a course page leaves of a small screen. */
const PHONE_WIDTH = 343;
const hasListener = isFramed && !isPackage;

/** @type {Map<string, Score>} */
const pageScores = new Map();
/** @type {Score | undefined} */
let sentScore;
let sentHeight = 0;

/**
 * @param {string} type
 * @param {object} [details]
 * @returns {void}
 */
function tellParent(type, details) {
  const activity = soloPage ? soloId : null;
  if (hasListener) parent.postMessage({ ...ENVELOPE, type, lesson: currentPage(), activity, ...details }, "*");
}

/**
 * Moodle never resizes a frame, so a teacher's snippet must be tall enough for a phone. Nothing is painted meanwhile.
 * @returns {void}
 */
function sendPhoneHeight() {
  const frame = /** @type {HTMLElement | null} */ (window.frameElement);
  if (!frame || !soloPage) return;
  frame.style.width = `${PHONE_WIDTH}px`;
  frame.getBoundingClientRect();
  tellParent("phone-height", { height: Math.ceil(document.body.getBoundingClientRect().height) });
  frame.style.width = "";
}

/** @returns {void} */
function sendHeight() {
  // A teacher may copy a preview's height at any moment, so it must be the real one.
  if (!hasListener || (isPreview && !root.matches("[data-ready], [data-static]"))) return;
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  if (height === sentHeight || height === 0) return;
  sentHeight = height;
  parent.postMessage({ subject: "lti.frameResize", height }, "*");
  parent.postMessage({ context: "h5p", action: "resize", scrollHeight: height }, "*");
  if (isPreview) sendPhoneHeight();
  tellParent("height", { height });
}

/** @returns {void} */
function sendScore() {
  const score = pageScores.get(currentPage());
  if (!score?.possible || !("ready" in root.dataset) || JSON.stringify(score) === JSON.stringify(sentScore)) return;
  tellParent("score", score);
  if (score.finished === score.possible && sentScore?.finished !== score.possible) tellParent("completed", score);
  sentScore = score;
}

/**
 * Says all that a listener who has just arrived needs to know.
 * @returns {void}
 */
export function sendStanding() {
  sentHeight = 0;
  sentScore = undefined;
  sendHeight();
  if ("ready" in root.dataset) tellParent("ready");
  sendScore();
}

/** What the bundles tell the loader. */
export const reports = {
  /**
   * @param {string} activity
   * @param {number} part
   * @param {boolean} correct
   * @param {boolean} isDraft Whether it is a quiz's answer, which may still change and whose verdict is a secret.
   * @param {string[]} details The question's id and, unless a game was won, what was given and what is right.
   * @returns {void}
   */
  answered(activity, part, correct, isDraft, [column, response, right]) {
    // What was typed goes only to a package's own script.
    dispatchEvent(new CustomEvent("onecoin:marked", { detail: { activity, column, correct, isDraft, response, right } }));
    if (!isDraft) tellParent("answered", { activity, part, correct });
  },

  /**
   * @param {string[]} columns The ids of an assignment's questions, in order.
   * @returns {void}
   */
  asked(columns) {
    dispatchEvent(new CustomEvent("onecoin:asked", { detail: columns }));
  },

  /**
   * @param {string} page
   * @param {number} earned
   * @param {number} finished
   * @param {number} possible
   * @returns {void}
   */
  scored(page, earned, finished, possible) {
    pageScores.set(page, { earned, finished, possible });
    if (page === "assignment") dispatchEvent(new CustomEvent("onecoin:scored", { detail: [earned, finished, possible] }));
    sendScore();
  },

  /** @returns {boolean} */
  isPreview: () => isPreview,

  /**
   * @param {string} query The link to the activity as it stands.
   * @returns {void}
   */
  played(query) {
    tellParent("preset", { query });
  },
};

/** @returns {void} */
export function talkToParent() {
  if (!hasListener) return;
  void parsed.then(() => {
    // Observers wait while a frame is out of sight, and its height is wanted before then.
    sendHeight();
    new ResizeObserver(() => setTimeout(sendHeight)).observe(document.body);
    addEventListener("resize", sendHeight);
    addEventListener("message", ({ source, data }) => {
      const isOurs = source === parent && data?.context === ENVELOPE.context && data.version === ENVELOPE.version;
      if (isOurs && data.type === "hello") sendStanding();
    });
  });
}
