// A lesson, one step at a time: turning, finding and resuming steps, and how much each may hold.

import { readFileSync } from "node:fs";

import { activity, answer, button, expect, part, ready, settled, square } from "./support/fixtures.js";
import { RESIZERS, catchUp, iframe, readyFrame, slack, test } from "./support/hosts.js";
import { addLearner } from "./support/in-page.js";
import { ACTIVITIES, LESSONS } from "./support/pages.js";
import { addWalk, turnTo, currentStep, goTo } from "./support/walk.js";

/** Each lesson's section and activity ids in the first release. Course pages link to them. */
const RELEASED = JSON.parse(readFileSync(new URL("fixtures/released-fragments.json", import.meta.url), "utf8"));

/** Nine steps in ten open within `screens`, and none passes twice that. */
const LAPTOP = { width: 1366, height: 657, screens: 1.5 };
const PHONE = { width: 360, height: 640, screens: 2.5 };
const MOST_ELEMENTS = 3000;
/** About 60. */
const MOST_WORDS = 66;

const turn = (page, name) => currentStep(page).getByRole("link", { name, exact: true }).click();
const mappedSteps = (page, lesson) => page.locator(`#${lesson} .map li a`).evaluateAll((links) => links.map((link) => link.hash.slice(1)));

/** Runs in the page: turns to the end, and describes each step as it opens. */
async function survey([lesson, rel]) {
  const { all } = window.learner;
  const isShown = (element) => element.checkVisibility();

  /** With no activity, a step's opening words are what stands before its figure. Charts and patterns are looked at, not read. */
  function wordsBeforeControl(step) {
    const control = all(step, "[data-activity] .slot :is(button, input, select, textarea)").find(isShown);
    const walker = document.createTreeWalker(control ? step : step.querySelector(".words"), NodeFilter.SHOW_TEXT);
    let text = "";
    while (walker.nextNode()) {
      const { data, parentElement } = walker.currentNode;
      if (control && control.compareDocumentPosition(walker.currentNode) & Node.DOCUMENT_POSITION_FOLLOWING) break;
      if (isShown(parentElement) && !parentElement.closest("h2, h3, svg, math, .bar-chart, .game-title, .pattern-list, .unseen, [aria-hidden=true]")) text += parentElement.matches("code > b + b") ? data : ` ${data}`;
    }
    return text.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
  }

  function showsDefinition(term) {
    const definition = term.nextElementSibling;
    const wasShown = isShown(definition);
    term.click();
    const opens = !wasShown && isShown(definition) && /\w/.test(definition.textContent);
    term.click();
    return opens && !isShown(definition);
  }

  const steps = [];
  for await (const step of window.walk(lesson, rel)) {
    const heading = step.querySelector("h3");
    const { top, bottom } = heading.getBoundingClientRect();
    const place = all(document, `#${lesson} .step`).indexOf(step);
    const isOnlyMark = (marks, selector) => all(document, `#${lesson} ${marks}`).every((mark, index) => mark.matches(selector) === (index === place));
    const musts = {
      "is the only step on show": all(document, ".step").filter(isShown).every((other) => other === step),
      "has the focus on its heading": steps.length === 0 || document.activeElement === heading,
      "has its heading in view": steps.length === 0 || (top >= 0 && bottom <= innerHeight),
      "is marked on the rail and the map": isOnlyMark(".rail i", ".current") && isOnlyMark(".map li a", "[aria-current=step]"),
      "is live": !step.querySelector(".static-answer") && all(step, ".slot").every((slot) => slot.childElementCount > 0),
      "fits the screen's width": document.documentElement.scrollWidth <= innerWidth,
      "defines its key terms": all(step, ".term-use").filter(isShown).every(showsDefinition),
    };
    steps.push({
      id: step.id,
      faults: Object.keys(musts).filter((must) => !musts[must]).map((must) => `${step.id} ${must}`),
      activities: all(step, "[data-activity]").map((root) => root.dataset.activity),
      screens: (step.getBoundingClientRect().bottom + scrollY) / innerHeight,
      elements: document.querySelectorAll("*").length,
      words: wordsBeforeControl(step),
    });
  }
  return steps;
}

/** Runs in the page. */
function coveredSquares(board) {
  const isCovered = (square) => {
    const { x, y, width, height } = square.getBoundingClientRect();
    return !board.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  return [...board.querySelectorAll("[data-square]")].filter(isCovered).map((square) => square.dataset.square);
}

for (const lesson of LESSONS) {
  test(`Next on a laptop and Back on a phone pass every step of ${lesson}, each within its budgets`, async ({ page, open }) => {
    await addLearner(page);
    await addWalk(page);
    await page.setViewportSize(LAPTOP);
    await open(`?seed=1#${lesson}`);
    const mapped = await mappedSteps(page, lesson);
    expect(mapped.at(-1)).toBe(`${lesson}-finish`);

    for (const [screen, rel, order] of [[LAPTOP, "next", mapped], [PHONE, "prev", mapped.toReversed()]]) {
      await page.setViewportSize(screen);
      const steps = await page.evaluate(survey, [lesson, rel]);
      const over = (measure, most) => steps.filter((step) => step[measure] > most).map((step) => `${step.id}: ${+step[measure].toFixed(2)}`);
      expect(steps.map((step) => step.id)).toEqual(order);
      expect.soft(steps.flatMap((step) => step.activities).sort()).toEqual(ACTIVITIES[lesson].toSorted());
      expect.soft(steps.flatMap((step) => step.faults), `what is untrue at ${screen.width} px`).toEqual([]);
      const tall = over("screens", screen.screens);
      expect.soft(tall.length, `steps past ${screen.screens} screens at ${screen.width} px: ${tall.join(", ")}`).toBeLessThanOrEqual(steps.length / 10);
      expect.soft(over("screens", 2 * screen.screens), `screens at ${screen.width} px`).toEqual([]);
      expect.soft(over("elements", MOST_ELEMENTS - 1), "elements in the page").toEqual([]);
      expect.soft(over("words", MOST_WORDS), "words before the first control").toEqual([]);
    }
  });

  test(`every released fragment of ${lesson} opens its step`, async ({ page, open }) => {
    const [last, ...others] = RELEASED[lesson].toReversed();
    await open(`#${last}`);
    await expect(page.locator(`#${last}`)).toBeInViewport();
    const missed = await page.evaluate(async (ids) => {
      const missed = [];
      for (const id of ids) {
        location.hash = id;
        await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
        const place = document.getElementById(id);
        const { top } = place?.getBoundingClientRect() ?? {};
        if (!place?.closest(".step.current") || !place.checkVisibility() || top < 0 || top >= innerHeight) missed.push(id);
      }
      return missed;
    }, others);
    expect(missed).toEqual([]);
  });

  test(`${lesson} has a board to play on its first screen`, async ({ page, open }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    for (const screen of [PHONE, LAPTOP]) {
      await page.goto("about:blank");
      await page.setViewportSize(screen);
      await open(`#${lesson}`);
      const board = currentStep(page).locator(".board").first();
      const control = lesson === "moves" ? button(currentStep(page), "Short") : square(board, 1);
      for (const needed of [board, control]) await expect(needed).toBeInViewport({ ratio: 0.99 });
      expect(await board.evaluate(coveredSquares), `squares under a bar at ${screen.width} px`).toEqual([]);
      const before = await board.innerHTML();
      // By position, so that nothing is scrolled into view or out from under a bar.
      const { x, y, width, height } = await control.boundingBox();
      await page.mouse.click(x + width / 2, y + height / 2);
      await expect.poll(() => board.innerHTML()).not.toBe(before);
    }
  });
}

test("real keys turn a step, and Tab goes on from its heading", async ({ page, open }) => {
  await open("#coins-whole-board");
  await currentStep(page).locator("[rel=next]").press("Enter");
  await expect(page.getByRole("heading", { name: "Make it smaller" })).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(currentStep(page).getByRole("button").first()).toBeFocused();
  await currentStep(page).locator("[rel=prev]").press("Enter");
  await expect(page.getByRole("heading", { name: "The whole board is the message" })).toBeFocused();
});

test("the browser's Back and Forward retrace the steps, which are as they were left", async ({ page, open }) => {
  await open();
  await turn(page, "Next");
  await expect(currentStep(page)).toHaveId("coins-the-rules");
  await part(await goTo(page, "coins-quiz-fifty")).getByRole("textbox").fill("5");
  await turnTo(page, "coins-finish");
  await page.goBack();
  await expect(part(activity(page, "coins-quiz-fifty")).getByRole("textbox")).toHaveValue("5");
  for (const [way, step] of [["goBack", "coins-the-rules"], ["goBack", "coins-hide-the-key"], ["goForward", "coins-the-rules"]]) {
    await page[way]();
    await expect(currentStep(page)).toHaveId(step);
  }
});

test("a return visit resumes each lesson, unless the link names a step", async ({ page, open }) => {
  await open("#coins-six-checks");
  await goTo(page, "parity-smudge");
  await page.locator("[data-tab=coins]").click();
  await expect(currentStep(page)).toHaveId("coins-six-checks");
  for (const [address, step] of [["", "coins-six-checks"], ["#parity", "parity-smudge"], ["#coins-demo", "coins-hide-the-key"]]) {
    await page.goto("about:blank");
    await open(address);
    await expect(currentStep(page)).toHaveId(step);
  }
});

test("the map opens any step, and it and the rail show what is done", async ({ page, open }) => {
  await open("#coins-the-rules");
  const steps = await mappedSteps(page, "coins");
  async function expectProgress(id, progress) {
    for (const marks of [".rail i", ".map li i"]) {
      const mark = page.locator(`#coins ${marks}`).nth(steps.indexOf(id));
      await expect.poll(async () => (await mark.getAttribute("data-progress")) ?? "open", `${id} in ${marks}`).toBe(progress);
    }
  }

  await turnTo(page, "coins-shortcut");
  await expect(currentStep(page).locator("h3")).toBeFocused();
  await expect(page.locator("#coins .map nav")).toBeHidden();
  await expectProgress("coins-the-rules", "done");
  await expectProgress("coins-shortcut", "open");
  await answer(part(page), 53);
  await expectProgress("coins-shortcut", "begun");
  await answer(part(page, 1), 53);
  await expectProgress("coins-shortcut", "done");

  await turnTo(page, "coins-shortcut");
  await expect(page.locator("#coins .map nav")).toBeHidden();
  await page.reload();
  await ready(page);
  for (const [id, progress] of [["coins-the-rules", "done"], ["coins-whole-board", "open"], ["coins-shortcut", "done"]]) await expectProgress(id, progress);
});

test("in a frame sized to fit, steps add no history and never scroll the host", async ({ page, host, site }) => {
  const frame = await readyFrame(host(`<div style="height:400px"></div>${iframe(`${site}#coins`)}<div style="height:5000px"></div>`, RESIZERS.Canvas));
  await expect.poll(() => slack(frame)).toBe(0);
  // The frame's top is out of view, so that a careless focus on a heading moves the host.
  await page.evaluate(() => scrollTo(0, 600));
  const hostState = () => page.evaluate(() => ({ scrollY, entries: history.length }));
  const before = await hostState();
  for (const [rel, step] of [["next", "coins-the-rules"], ["next", "coins-whole-board"], ["prev", "coins-the-rules"]]) {
    const { x, y } = await currentStep(frame).locator(`[rel=${rel}]`).boundingBox();
    await page.mouse.click(x + 10, y + 10);
    await expect(frame.locator(`#${step} h3`)).toBeFocused();
    await expect.poll(() => slack(frame)).toBe(0);
    await catchUp(page, frame);
    expect(await hostState()).toEqual(before);
  }
});

test("a key term shows its definition where it is used", async ({ page, open }) => {
  await open("#coins-two-squares");
  const term = currentStep(page).getByRole("button", { name: "coin puzzle" });
  const definition = currentStep(page).getByText("one flip must be able to make it say what you want");
  await expect(definition).toBeHidden();
  await term.click();
  await expect(definition).toBeVisible();
  await expect(term).toHaveAttribute("aria-expanded", "true");
  await term.press("Enter");
  await expect(definition).toBeHidden();
  await expect(term).toHaveAttribute("aria-expanded", "false");
});

/** Every step on the map shows its words, and every activity is there with its figure. */
async function expectWhole(page, lesson) {
  const { steps, activities } = await page.locator(`#${lesson}`).evaluate((article) => ({
    steps: [...article.querySelectorAll(".step")].filter((step) => step.querySelector("h3")?.checkVisibility()).map((step) => step.id),
    activities: [...article.querySelectorAll("[data-activity]:has(.slot > *)")].map((root) => root.dataset.activity),
  }));
  expect(steps).toEqual(await mappedSteps(page, lesson));
  expect(activities.sort()).toEqual(ACTIVITIES[lesson].toSorted());
}

test("the map leads to the whole lesson on one page, with the same seed", async ({ page, open }) => {
  await open("?seed=5#parity-smudge");
  await page.locator("#parity .map > summary").click();
  await page.locator("#parity .whole-view").click();
  await expect(page).toHaveURL(/\?seed=5&view=all#parity$/);
  await settled(page, "parity");
  await expectWhole(page, "parity");
  await expect(page.locator("[rel=next]:visible")).toHaveCount(0);
});

test("a lesson prints whole, and then goes back to its step", async ({ page, open }) => {
  await open("#coins-four-squares");
  await turn(page, "Next");
  await expect(currentStep(page)).toHaveId("coins-just-adding");
  // Emulating the medium raises none of the events that printing does.
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expectWhole(page, "coins");
  await page.emulateMedia({ media: "screen" });
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(page.locator(".step:visible")).toHaveId("coins-just-adding");
  expect(await page.evaluate(() => document.querySelectorAll("*").length)).toBeLessThan(MOST_ELEMENTS);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("every lesson is whole", async ({ page, site }) => {
    await page.goto(site);
    await expectWhole(page, "coins");
    await page.locator("#parity").getByRole("link", { name: "Read on" }).click();
    await page.waitForURL(/lessons\.html/);
    for (const lesson of LESSONS) await expectWhole(page, lesson);
  });
});
