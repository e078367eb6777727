// A browser's translator swaps text nodes for its own, and Yew fails on nodes that have gone. So
// such changes are undone just before Yew draws, and the translator then sees the new text.

/** @type {Map<Element, {observer: MutationObserver, changes: MutationRecord[]}>} */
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
 * @param {Element} slot
 * @returns {{observer: MutationObserver, changes: MutationRecord[]}}
 */
function watchOf(slot) {
  /** @type {MutationRecord[]} */
  const changes = [];
  const watch = watchedSlots.get(slot) ?? { changes, observer: new MutationObserver((records) => changes.push(...records)) };
  watchedSlots.set(slot, watch);
  return watch;
}

/**
 * @param {Element} slot
 * @returns {void}
 */
export function beforeDrawing(slot) {
  const { observer, changes } = watchOf(slot);
  const swaps = [...changes.splice(0), ...observer.takeRecords()];
  observer.disconnect();
  swaps.reverse().forEach(undoChange);
  // Yew finishes its changes in this task. It may put off `rendered`, so that would be too late to look again.
  queueMicrotask(() => {
    observer.observe(slot, { subtree: true, childList: true, characterDataOldValue: true });
  });
}
