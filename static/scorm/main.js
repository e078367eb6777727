// A package's own script. The app hands it work, and it sees that the course system gets it.

import { findApi } from "./lms.js";
import { Session } from "./session.js";

/** Moving a figure is no answer, and some systems stall the page at each commit. */
const FIGURE_DELAY = 1500;
const FIRST_RETRY_DELAY = 2000;
const LONGEST_RETRY_DELAY = 30000;

/**
 * @param {Session} session
 * @returns {object} What src/host/course.rs calls.
 */
function courseFor(session) {
  /** @type {import("./session.js").Work | undefined} */
  let unsent;
  /** @type {string | undefined} */
  let failure;
  let onNews = () => {};
  let sentPoints = "";
  let timer = 0;
  let retryDelay = FIRST_RETRY_DELAY;

  /**
   * Does whatever is still to do, and on any failure arranges to try again.
   * @returns {void}
   */
  function sync() {
    clearTimeout(timer);
    const standing = () => [failure, session.isRead, session.bestScore].join();
    const before = standing();
    try {
      if (session.stage === "finished") throw new Error("LMSFinish");
      session.read();
      session.launch();
      if (unsent) session.save(unsent);
      retryDelay = FIRST_RETRY_DELAY;
      if (!session.ledger.isInDoubt) unsent = failure = undefined;
    } catch (error) {
      failure = error instanceof Error ? error.message.slice(0, 80) : "";
      timer = setTimeout(sync, retryDelay);
      retryDelay = Math.min(2 * retryDelay, LONGEST_RETRY_DELAY);
    }
    if (standing() !== before) onNews();
  }

  // Browsers block a system's requests while the page closes, so nothing waits until then.
  document.addEventListener("visibilitychange", () => unsent && sync());
  addEventListener("pagehide", () => {
    session.ledger.isClosing = true;
    if (unsent) sync();
    try {
      session.finish();
    } catch {
      // Nobody is left to tell, and every answer was committed when it was given.
    }
  });
  session.interactions.expect(Reflect.get(window, "oneCoinPackage").columns ?? []);
  sync();

  return {
    suspendData: () => (session.isRead ? session.found.data : undefined),
    location: () => session.found.location,
    isReview: () => session.isReadOnly,
    failure: () => failure,
    bestScore: () => String(session.bestScore),
    watch: (/** @type {() => void} */ listener) => (onNews = listener),
    expect: (/** @type {string[]} */ columns) => session.interactions.expect(columns),
    /** @type {(column: string, correct?: boolean, given?: string, right?: string) => void} */
    note: (column, correct, given, right) => session.interactions.note({ column, correct, given, right }),

    /** @type {(data: string, location: string, earned: number, finished: number, possible: number) => void} */
    save(data, location, earned, finished, possible) {
      const isUrgent = session.interactions.hasVerdict() || ![`${earned} ${finished}`, ""].includes(sentPoints);
      [unsent, sentPoints] = [{ data, location, earned, finished, possible }, `${earned} ${finished}`];
      clearTimeout(timer);
      if (isUrgent) sync();
      else timer = setTimeout(sync, FIGURE_DELAY);
    },
  };
}

const courseApi = findApi();
if (courseApi) Object.assign(window, { oneCoinCourse: courseFor(new Session(courseApi)) });
