// A browser's translator swaps text nodes for its own, and Yew fails on nodes that have gone. So
// such changes are undone just before Yew draws, and the translator then sees the new text.

/** @typedef {{observer: MutationObserver, changes: MutationRecord[], isDrawing: boolean}} Watch */

const TEXT_CHANGES = { subtree: true, childList: true, characterDataOldValue: true };

/** @type {Map<Element, Watch>} */
const watchedSlots = new Map();

/**
 * @param {MutationRecord} change
 * @returns {void}
 */
function undoChange({ type, target, oldValue, addedNodes, removedNodes, nextSibling }) {
  if (type === "characterData") {
    target.nodeValue = oldValue;
    return;
  }
  for (const node of addedNodes) node.parentNode?.removeChild(node);
  for (const node of removedNodes) target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
}

/**
 * While Yew draws, most changes are its own. A translator's are known by the `font` elements that it adds.
 * @param {Watch} watch
 * @param {MutationRecord[]} records
 * @returns {void}
 */
function noteChanges({ changes, isDrawing }, records) {
  changes.push(...records.filter(({ addedNodes }) => !isDrawing || [...addedNodes].some((node) => node.nodeName === "FONT")));
}

/**
 * @param {Element} slot
 * @returns {Watch} With every change so far noted.
 */
function watchOf(slot) {
  /** @type {Watch} */
  const watch = watchedSlots.get(slot) ?? {
    changes: [],
    isDrawing: true,
    observer: new MutationObserver((records) => {
      noteChanges(watch, records);
    }),
  };
  watchedSlots.set(slot, watch);
  noteChanges(watch, watch.observer.takeRecords());
  return watch;
}

/**
 * Called just before Yew draws in a slot.
 * @param {Element} slot
 * @returns {void}
 */
export function beforeDrawing(slot) {
  const watch = watchOf(slot);
  watch.observer.disconnect();
  watch.changes.splice(0).reverse().forEach(undoChange);
  watch.isDrawing = true;
  // Yew breaks a long drawing into tasks, and a translator can come between them.
  queueMicrotask(() => {
    if (watch.isDrawing) watch.observer.observe(slot, TEXT_CHANGES);
  });
}

/**
 * Called once Yew has drawn in a slot.
 * @param {Element} slot
 * @returns {void}
 */
export function afterDrawing(slot) {
  const watch = watchOf(slot);
  watch.isDrawing = false;
  watch.observer.observe(slot, TEXT_CHANGES);
}
