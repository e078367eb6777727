// Carries early clicks, typing and focus from prerendered controls over to the live ones.

/** @typedef {(control: HTMLInputElement) => void} Replay */

const CONTROLS = "button, input, select, textarea, summary, a, [tabindex]";

/** @type {WeakSet<Element>} */
const liveSlots = new WeakSet();
/** @type {Map<Element, {key: string, replay: Replay}[]>} */
const earlyInput = new Map();

/**
 * Keys a slot's controls by what they are, so that the keys outlast a change of markup around them.
 * @param {Element} slot
 * @returns {Map<string, Element>}
 */
function controlsOf(slot) {
  /** @type {Map<string, Element>} */
  const controls = new Map();
  for (const control of slot.querySelectorAll(CONTROLS)) {
    const own = ["id", "data-square", "data-row", "name", "aria-label"].map((name) => control.getAttribute(name));
    let key = `${control.tagName} ${own.find(Boolean) ?? (control.matches("button, a") ? control.textContent : "")}`;
    while (controls.has(key)) key += "+";
    controls.set(key, control);
  }
  return controls;
}

/**
 * @param {Element} slot
 * @param {Element} control
 * @param {Replay} replay
 * @returns {void}
 */
function remember(slot, control, replay) {
  const key = [...controlsOf(slot)].find((entry) => entry[1] === control)?.[0];
  if (key) earlyInput.set(slot, [...(earlyInput.get(slot) ?? []), { key, replay }]);
}

/**
 * @param {Event} event
 * @returns {void}
 */
function noteEarlyInput(event) {
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  const slot = control?.closest("[data-slot]");
  if (!control || !slot || liveSlots.has(slot)) return;
  const isPressed = control.matches("button, [type=checkbox], [type=radio]");
  if (event.type === "click" && isPressed) {
    remember(slot, control, (live) => {
      live.click();
    });
  } else if (event.type === "input" && !isPressed) {
    const { value, files } = /** @type {HTMLInputElement} */ (control);
    remember(slot, control, (live) => {
      Object.assign(live, files ? { files } : { value });
      for (const type of ["input", "change"]) live.dispatchEvent(new Event(type, { bubbles: true }));
    });
  } else if (event instanceof KeyboardEvent && event.key === "Enter" && control.matches("input")) {
    remember(slot, control, (live) => live.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true })));
  }
}

/**
 * @param {() => void} onKept Called when input has been put by for later.
 * @returns {void}
 */
export function watchEarlyInput(onKept) {
  /** @param {Event} event */
  const note = (event) => {
    noteEarlyInput(event);
    if (earlyInput.size > 0) onKept();
  };
  for (const type of ["click", "input", "keydown"]) document.addEventListener(type, note, true);
}

/**
 * @param {Element} step
 * @returns {boolean}
 */
export function hasEarlyInput(step) {
  return [...earlyInput.keys()].some((slot) => step.contains(slot));
}

/**
 * Empties a slot that Yew is about to draw in.
 * @param {Element} slot
 * @returns {void}
 */
export function vacate(slot) {
  const focused = /** @type {HTMLInputElement | null} */ (document.activeElement);
  if (focused && slot.contains(focused)) {
    const { selectionStart, selectionEnd } = focused;
    remember(slot, focused, (live) => {
      live.focus({ preventScroll: true });
      if (typeof selectionStart === "number") live.setSelectionRange(selectionStart, selectionEnd);
    });
  }
  liveSlots.add(slot);
  slot.replaceChildren();
  const waiting = earlyInput.get(slot);
  if (!waiting) return;
  earlyInput.delete(slot);
  // Yew draws in the current task, so no real input can come between this and the replay.
  queueMicrotask(() => {
    const controls = controlsOf(slot);
    for (const { key, replay } of waiting) {
      const live = controls.get(key);
      if (live) replay(/** @type {HTMLInputElement} */ (live));
    }
  });
}
