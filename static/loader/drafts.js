// Another tab's work restarts the activity that it touches. Text that was typed here and not yet checked outlasts that.

/**
 * @param {Element} field
 * @returns {string}
 */
function questionOf(field) {
  return `${field.id} ${field.parentElement?.querySelector("label")?.textContent ?? ""}`;
}

/** @returns {HTMLInputElement[]} */
function openFields() {
  return [...document.querySelectorAll("input")].filter((field) => field.matches("[data-state=open] > *"));
}

/**
 * Call this just before the bundles take in the other tab's work.
 * @returns {void}
 */
export function keepDrafts() {
  const drafts = new Map(openFields().map((field) => [questionOf(field), field.value]));
  setTimeout(() => {
    for (const field of openFields()) {
      const draft = drafts.get(questionOf(field));
      if (!draft || field.value) continue;
      field.value = draft;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  });
}
