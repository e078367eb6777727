// A package's own script: it keeps progress in the course system, in place of the browser.

import { clearTrouble, loader, showStanding, showTrouble, tell } from "./display.js";
import { findApi } from "./lms.js";
import { Session } from "./session.js";

/**
 * What src/bin/formats.rs exports.
 * @typedef {object} Codec
 * @property {(data: string, held: string) => string} restore Throws "newer" or "corrupt".
 * @property {(held: string) => string} pack
 * @property {(held: string) => Uint32Array} score The points earned, finished and possible.
 * @property {() => string[]} columns The ids of the package's usual questions.
 */

/** Moving a figure is no answer, and some systems stall the page at each commit. */
const FIGURE_DELAY = 1500;
const FIRST_RETRY_DELAY = 2000;
const LONGEST_RETRY_DELAY = 30000;

/**
 * @param {Session} session
 * @returns {void}
 */
function keepProgressIn(session) {
  const page = document.documentElement;
  const held = () => loader.store.read() ?? "";
  /** @type {Codec | undefined} */
  let codec;
  let isRestored = false;
  let isUnsaved = false;
  let place = "";
  /** @type {number[]} */
  let assignmentScore = [];
  let timer = 0;
  let retryDelay = FIRST_RETRY_DELAY;

  /**
   * @param {Codec} loaded
   * @returns {void}
   */
  function restore(loaded) {
    // Work done while the system was out of reach is kept, and the learner is left where they are.
    const hasWorked = isUnsaved;
    try {
      loader.store.write(loaded.restore(session.found.data, held()));
    } catch (cause) {
      if (cause !== "newer" && cause !== "corrupt") throw cause;
      tell(cause);
      session.isReadOnly ||= cause === "newer";
    }
    clearTimeout(timer);
    isRestored = true;
    isUnsaved = hasWorked;
    place ||= loader.pageIn(`#${session.found.location}`) ? session.found.location : "";
    if (!hasWorked && place) loader.go(`#${place}`, false);
  }

  /**
   * Does whatever is still to do, and on any failure arranges to try again.
   * @returns {void}
   */
  function sync() {
    clearTimeout(timer);
    if (session.stage === "finished") return;
    try {
      const wasRead = session.isRead;
      session.read();
      if (!wasRead && session.isReadOnly) {
        tell("review");
        // An answer that was shown here for nothing could earn its point in the real attempt.
        page.dataset.noAnswers = "";
      }
      if (codec && !isRestored) restore(codec);
      session.launch();
      if (codec) {
        const [earned = 0, finished = 0, possible = 0] = loader.isAssignment ? assignmentScore : codec.score(held());
        try {
          if (isUnsaved) session.save({ data: codec.pack(held()), location: place, earned, finished, possible });
        } finally {
          showStanding({ earned, possible }, session.bestScore);
        }
        isUnsaved = session.ledger.isInDoubt;
      }
      retryDelay = FIRST_RETRY_DELAY;
      if (!session.ledger.isInDoubt) clearTrouble();
    } catch (error) {
      retryAfter(error);
    }
  }

  /**
   * @param {unknown} error
   * @returns {void}
   */
  function retryAfter(error) {
    showTrouble(error, () => void connect());
    clearTimeout(timer);
    timer = setTimeout(() => void connect(), retryDelay);
    retryDelay = Math.min(2 * retryDelay, LONGEST_RETRY_DELAY);
  }

  /** @returns {Promise<void>} */
  async function connect() {
    await loader.parsed;
    if (!codec) sync();
    if (!loader.isWasmAllowed()) return;
    try {
      codec ??= /** @type {Codec} */ (await loader.instantiate("formats"));
      if (!loader.isAssignment) session.interactions.expect(codec.columns());
      sync();
    } catch (error) {
      retryAfter(error);
    }
  }

  /** @returns {void} */
  function saveSoon() {
    isUnsaved = true;
    if (session.stage === "finished") {
      showTrouble(new Error("LMSFinish"), () => location.reload());
    } else {
      clearTimeout(timer);
      timer = setTimeout(() => void connect(), FIGURE_DELAY);
    }
  }

  /** @returns {void} */
  function saveNow() {
    if (isUnsaved && codec) sync();
  }

  page.dataset.course = "";
  loader.store.handTo({
    opened: connect(),
    isRecording: () => !session.isReadOnly,
    changed: saveSoon,
  });
  addEventListener("onecoin:marked", (event) => {
    const answer = /** @type {CustomEvent<import("./interactions.js").Answer>} */ (event).detail;
    session.interactions.note(answer);
    place = answer.activity;
    saveSoon();
    if (!answer.isDraft) queueMicrotask(saveNow);
  });
  addEventListener("onecoin:asked", (event) => {
    session.interactions.expect(/** @type {CustomEvent<string[]>} */ (event).detail);
  });
  addEventListener("onecoin:scored", (event) => {
    assignmentScore = /** @type {CustomEvent<number[]>} */ (event).detail;
    saveSoon();
    queueMicrotask(saveNow);
  });
  // A click on a link is the learner's own move, which the restoring of their place is not.
  addEventListener("click", ({ target }) => {
    const step = target instanceof Element && target.closest(".turn a, .map li a")?.getAttribute("href")?.slice(1);
    if (!step) return;
    place = step;
    saveSoon();
  });
  new MutationObserver(() => {
    if (!isRestored || place.startsWith(page.dataset.page ?? "")) return;
    place = page.dataset.page ?? "";
    saveSoon();
  }).observe(page, { attributeFilter: ["data-page"] });
  // Browsers block a system's requests while the page closes, so nothing waits until then.
  document.addEventListener("visibilitychange", saveNow);
  addEventListener("pagehide", () => {
    session.ledger.isClosing = true;
    saveNow();
    try {
      session.finish();
    } catch {
      // Nobody is left to tell, and every answer was committed when it was given.
    }
  });
}

// The preview and the projector keep nothing, and must not open a second session.
const courseApi = loader.store.isUnrecorded() ? undefined : findApi();
if (courseApi) keepProgressIn(new Session(courseApi));
