// Puts an assignment's steps into the page. The assignment's bundle chooses them, and the lessons' bundles draw them.

import { articleOf, loadArticle } from "./articles.js";
import { runBundle } from "./bundles.js";
import { carried } from "./carry.js";
import { focusOn } from "./guest.js";
import { showNotice } from "./notices.js";
import { addRevealButtons } from "./projector.js";
import { announcePage, fragmentNow } from "./route.js";
import { assignedLink, isProjected, phrase } from "./site.js";
import { contentsOf, stepWith } from "./steps.js";
import { store } from "./store.js";

/** @typedef {{lesson: string, id: string, heading: string, assigned: string, hasAids: boolean}} Screen */

let showings = 0;

/**
 * A lesson's step, without the words that lean on its neighbours or lead out of the assignment.
 * @param {Screen} screen
 * @returns {Element}
 */
function stepFor({ lesson, id, heading, assigned, hasAids }) {
  const step = Object.assign(document.createElement("section"), { className: "step current" });
  step.innerHTML = contentsOf(stepWith(articleOf(lesson), id));
  const slot = step.querySelector("[data-slot]");
  const unwanted = `.turn, h2, .can-do, .in-lesson${slot ? ", .words, .after" : ""}${hasAids ? "" : ", .aided"}`;
  for (const element of step.querySelectorAll(unwanted)) element.remove();
  for (const link of step.querySelectorAll("a")) link.replaceWith(...link.childNodes);
  step.querySelector(".alone")?.setAttribute("class", "words");
  const title = step.querySelector(".title, h3");
  title?.replaceWith(Object.assign(document.createElement("h3"), { tabIndex: -1, textContent: heading }));
  slot?.setAttribute("data-assigned", assigned);
  slot?.replaceChildren();
  return step;
}

/**
 * @param {Screen[]} screens
 * @param {boolean} takesFocus
 * @returns {Promise<void>}
 */
async function showScreens(screens, takesFocus) {
  const host = /** @type {Element} */ (document.getElementById("assignment-steps"));
  const showing = ++showings;
  document.querySelector(".notice.unloaded")?.remove();
  host.replaceChildren(screens.length > 0 ? phrase("waiting") : "");
  const arrivals = screens.map(({ lesson, assigned }) => Promise.all([loadArticle(lesson), assigned && runBundle(lesson)]));
  const hasArrived = await Promise.all(arrivals).then(Boolean, () => false);
  if (showing !== showings) return;
  host.replaceChildren(...(hasArrived ? screens.map(stepFor) : []));
  if (!hasArrived) showNotice(phrase("failed"), () => void showScreens(screens, true)).classList.add("unloaded");
  if (isProjected) addRevealButtons(host);
  dispatchEvent(new Event("onecoin:step"));
  if (!takesFocus) return;
  const heading = host.querySelector("h3");
  if (heading) focusOn(heading);
  scrollTo(0, 0);
}

/**
 * The name is kept with this entry of the history, so that it outlasts a reload and no longer.
 * @param {string | undefined} learner
 * @returns {void}
 */
function keepName(learner) {
  try {
    history.replaceState({ ...history.state, learner }, "");
  } catch {
    // A sandbox may refuse, and a reload then asks for the name again.
  }
}

/** What the assignment's bundle asks of the loader. */
export const assignment = {
  link: () => assignedLink,
  fragment: fragmentNow,
  learner: () => /** @type {{learner?: string} | null} */ (history.state)?.learner ?? carried?.learner,

  /**
   * @param {string} learner
   * @param {string} record
   * @returns {void}
   */
  begin(learner, record) {
    keepName(learner);
    store.useRecord(record);
  },

  /**
   * The lessons' bundles hold the last learner's work, so they must start again.
   * @returns {void}
   */
  leave() {
    keepName(undefined);
    location.reload();
  },

  /**
   * @param {string} title
   * @returns {void}
   */
  name(title) {
    document.querySelector("#assignment h1")?.replaceChildren(title);
    announcePage();
  },

  /**
   * @param {string} screens JSON.
   * @param {boolean} takesFocus
   * @returns {void}
   */
  show(screens, takesFocus) {
    void showScreens(JSON.parse(screens), takesFocus);
  },
};
