// The text of saved progress: in localStorage where that works, and else in memory.

import { carried } from "./carry.js";
import { isHandout, isKey, isPreview, isProjected } from "./site.js";

/**
 * A course system, which keeps progress in place of the browser.
 * @typedef {{opened: Promise<unknown>, changed: () => void, isRecording: () => boolean}} Keeper
 */

export const PROGRESS_KEY = "one-coin-progress";
const RESAVE_MILLISECONDS = 5000;

/** Each learner's work on an assignment has a key of its own. */
let storageKey = PROGRESS_KEY;

/** A teacher's own answers must not show on the projector or on paper, and trying things out earns no points. */
const isThrowaway = isPreview || isProjected || isHandout || isKey;

/** Whether storage is left alone on purpose. */
let isDetached = isThrowaway;
/** @type {Keeper | undefined} */
let keeper;

/**
 * @template T
 * @param {(storage: Storage) => T} use Merely touching localStorage throws in a sandbox, and a write throws when it is full.
 * @returns {T | undefined}
 */
export function withStorage(use) {
  try {
    return isDetached ? undefined : use(localStorage);
  } catch {
    return undefined;
  }
}

/** @returns {string | null | undefined} Null if nothing is stored, and undefined if storage is out of reach. */
const storedText = () => withStorage((storage) => storage.getItem(storageKey));

/**
 * Text that storage has not taken, and what it held at the time.
 * @type {{text: string, inPlaceOf?: string | null} | undefined}
 */
let held = carried?.work ? { text: carried.work, inPlaceOf: storedText() } : undefined;
let resaving = 0;

/**
 * Has every running bundle read the store again.
 * @returns {void}
 */
export function signalStored() {
  dispatchEvent(new Event("onecoin:stored"));
}

/** @returns {string | undefined} What is held, unless another tab has since stored something, which must be merged first. */
function heldText() {
  const stored = storedText();
  return !stored || stored === held?.inPlaceOf ? held?.text : undefined;
}

/** @returns {void} */
function resave() {
  const text = heldText();
  if (text) store.write(text);
}

export const store = {
  /** @returns {string | undefined} */
  read: () => heldText() ?? (storedText() || undefined),

  /**
   * @param {string} text
   * @returns {boolean}
   */
  write(text) {
    const isSaved = withStorage((storage) => {
      storage.setItem(storageKey, text);
      return true;
    });
    held = isSaved ? undefined : { text, inPlaceOf: storedText() };
    clearTimeout(resaving);
    if (held && !isDetached) resaving = setTimeout(resave, RESAVE_MILLISECONDS);
    keeper?.changed();
    queueMicrotask(signalStored);
    return store.isLasting();
  },

  /** @returns {string | undefined} Work that would be lost with the page. */
  unsaved: () => (keeper ?? isThrowaway ? undefined : held?.text),

  /**
   * @param {string} record
   * @returns {void}
   */
  useRecord(record) {
    storageKey = `one-coin-assignment-${record}`;
  },

  /** @returns {void} */
  detach() {
    isDetached = true;
  },

  /** @returns {boolean} */
  isDetached: () => isDetached,

  /** @returns {boolean} */
  isLasting: () => keeper?.isRecording() ?? (!held && storedText() !== undefined),

  /** @returns {boolean} Whether work goes unsaved on purpose. */
  isUnrecorded: () => (keeper ? !keeper.isRecording() : isThrowaway),

  /**
   * @param {Keeper} course
   * @returns {void}
   */
  handTo(course) {
    keeper = course;
    isDetached = true;
    held = undefined;
  },

  /** @returns {Promise<unknown> | undefined} Settles when there is something to read. */
  opened: () => keeper?.opened,

  /** @returns {void} */
  setAside() {
    const text = storedText() ?? "";
    held = undefined;
    withStorage((storage) => {
      // In this order, so that storage need not have room for both.
      storage.setItem(storageKey, "");
      storage.setItem(`${storageKey}-unreadable`, text);
    });
  },
};
