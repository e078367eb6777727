// The text of saved progress: in localStorage where that works, and else in memory.

import { isHandout, isKey, isPreview, isProjected } from "./site.js";

/**
 * A course system, which keeps progress in place of the browser.
 * @typedef {{opened: Promise<unknown>, changed: () => void, isRecording: () => boolean}} Keeper
 */

/** Each learner's work on an assignment has a key of its own. */
let storageKey = "one-coin-progress";

/** A teacher's own answers must not show on the projector or on paper, and trying things out earns no points. */
const isThrowaway = isPreview || isProjected || isHandout || isKey;

/** @type {string | undefined} */
let heldInMemory;
let isDetached = isThrowaway;
/** @type {Keeper | undefined} */
let keeper;

/**
 * Has every running bundle read the store again.
 * @returns {void}
 */
export function signalStored() {
  dispatchEvent(new Event("onecoin:stored"));
}

/**
 * Merely touching localStorage throws in a sandbox, and a write throws when it is full.
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | undefined}
 */
export function withStorage(use) {
  try {
    return isDetached ? undefined : use(localStorage);
  } catch {
    isDetached = true;
    return undefined;
  }
}

export const store = {
  /** @returns {string | undefined} */
  read: () => withStorage((storage) => storage.getItem(storageKey)) ?? (isDetached ? heldInMemory : undefined),

  /**
   * @param {string} text
   * @returns {boolean}
   */
  write(text) {
    heldInMemory = text;
    withStorage((storage) => {
      storage.setItem(storageKey, text);
    });
    keeper?.changed();
    queueMicrotask(signalStored);
    return store.isLasting();
  },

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
  isLasting: () => keeper?.isRecording() ?? !isDetached,

  /** @returns {boolean} Whether work goes unsaved on purpose. */
  isUnrecorded: () => (keeper ? !keeper.isRecording() : isThrowaway),

  /**
   * @param {Keeper} course
   * @returns {void}
   */
  handTo(course) {
    keeper = course;
    isDetached = true;
  },

  /** @returns {Promise<unknown> | undefined} Settles when there is something to read. */
  opened: () => keeper?.opened,

  /** @returns {void} */
  setAside() {
    withStorage((storage) => {
      storage.setItem(`${storageKey}-unreadable`, storage.getItem(storageKey) ?? "");
      storage.removeItem(storageKey);
    });
  },
};
