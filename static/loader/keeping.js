// Tells the learner where their work is kept, or that it isn't, and lets the next one start afresh.

import { currentPage } from "./route.js";
import { isAssignment, isPackage, parsed, phrase, root } from "./site.js";
import { PROGRESS_KEY, store, withStorage } from "./store.js";

/** @type {HTMLElement | undefined} */
let warning;

/** @returns {void} */
function saveAsFile() {
  const href = URL.createObjectURL(new Blob([store.read() ?? ""], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${PROGRESS_KEY}.json` }).click();
}

/**
 * @param {(key: string) => boolean} isErased
 * @returns {void}
 */
function erase(isErased) {
  withStorage((storage) => {
    for (const key of Object.keys(storage).filter(isErased)) storage.removeItem(key);
  });
  store.detach();
  try {
    history.replaceState(null, "", root.dataset.view === "solo" ? undefined : `#${currentPage()}`);
  } finally {
    location.reload();
  }
}

/** @type {Record<string, (button: Element) => void>} */
const ACTIONS = {
  save: saveAsFile,
  ask(button) {
    button.setAttribute("aria-expanded", String(!document.querySelector(".keeping .sure")?.toggleAttribute("hidden")));
  },
  // Other pupils' assignments are not the last learner's to lose.
  erase: () => erase((key) => /^one-coin-(progress|places)/.test(key)),
  "erase-all": () => erase((key) => key.startsWith("one-coin-")),
};

/**
 * Puts the warning under the question that was last worked on.
 * @returns {void}
 */
function showTrouble() {
  const text = store.isDetached() ? "newer" : isAssignment ? "unsaved-assignment" : "unsaved";
  const slots = [...document.querySelectorAll("main .slot")].filter((slot) => slot.getClientRects().length > 0);
  const part = document.activeElement?.closest("[data-state]");
  if (warning?.getClientRects().length && (!part || part.nextElementSibling === warning)) return;
  warning ??= Object.assign(document.createElement("div"), { className: "alert unsaved" });
  warning.setAttribute("role", "alert");
  warning.replaceChildren(`${phrase(text)} `);
  // A sandbox blocks downloads.
  const canSave = !isAssignment && window.origin !== "null";
  if (canSave) warning.append(document.querySelector(".keeping [data-keeping=save]")?.cloneNode(true) ?? "");
  if (part) part.after(warning);
  else (document.activeElement?.closest(".slot") ?? slots[0])?.append(warning);
}

/** @returns {void} */
function showSaving() {
  if (store.unsaved()) {
    showTrouble();
  } else {
    warning?.remove();
    if (!isAssignment && store.isLasting() && !store.isDetached() && store.read()) root.dataset.saved ??= "now";
  }
}

/** @returns {void} */
export function watchKeeping() {
  // A package may yet find a course system, which keeps each learner's work apart.
  const isFromEarlier = !isAssignment && !isPackage && Boolean(store.read());
  if (isFromEarlier) root.dataset.saved = "earlier";
  void parsed.then(() => {
    if (!isFromEarlier) document.querySelector("main")?.after(...document.querySelectorAll(".keeping"));
    // Every browser on an iPhone or iPad is Safari underneath.
    document.querySelector(".keeping .safari")?.toggleAttribute("hidden", !navigator.vendor.startsWith("Apple"));
  });
  addEventListener("onecoin:stored", showSaving);
  addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement) ACTIONS[target.closest("button")?.dataset.keeping ?? ""]?.(target.closest("button") ?? target);
  });
  // Otherwise this tab would save the erased work again.
  addEventListener("storage", ({ key, newValue }) => {
    if (key === PROGRESS_KEY && newValue === null && !store.isDetached()) location.reload();
  });
}
