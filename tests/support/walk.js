// Going from step to step of a lesson.

import { expect } from "./fixtures.js";

/** The step on show. A lesson that is out of sight keeps a current step of its own. */
export const currentStep = (page) => page.locator(".step.current:visible");

/** Follows a link to `#id` in the open page, and gives that element. A frame gains history by this. */
export async function goTo(page, id) {
  await page.evaluate((id) => void (location.hash = id), id);
  const place = page.locator(`#${id}`);
  await expect(place).toBeVisible();
  return place;
}

/** Opens the map, and follows its link to the step `id`. */
export async function chooseOnMap(page, id) {
  const map = page.locator(".map:visible");
  await map.locator("summary").click();
  await map.locator(`li a[href="#${id}"]`).click();
  await expect(currentStep(page)).toHaveId(id);
}

function installWalk() {
  /** Yields the lesson's open step, and then each that Next, or Back for "prev", leads to. Needs `window.learner`. */
  window.walk = async function* (lesson, rel = "next") {
    for (;;) {
      const step = document.querySelector(`#${lesson} .step.current`);
      yield step;
      const link = step.querySelector(`a[rel=${rel}]`);
      if (!link) return;
      const turned = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
      link.click();
      await turned;
      await window.learner.act(() => {});
    }
  };
}

/** Call it before the page is opened. */
export const addWalk = (page) => page.addInitScript(installWalk);
