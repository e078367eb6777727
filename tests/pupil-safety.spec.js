// A pupil's work is never lost in silence, shown to the next pupil or marked early, and no graded attempt leads to a key.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";

import { unzipSync } from "fflate";

import { test as base } from "./support/course.js";
import { answer, button, expect, output, part, ready } from "./support/fixtures.js";
import { framesOf } from "./support/hosts.js";
import { LESSONS } from "./support/pages.js";
import { XOR_HOMEWORK, addCodes, handIn, leave, start, termsOf, xor } from "./support/pupil.js";
import { downloaded, fillStorage } from "./support/saved.js";
import { currentStep, openTab, toggleMap, turn, turnTo } from "./support/walk.js";

const XOR_QUIZ = "?activity=coins-xor-quiz&title=XOR&mode=quiz";

const test = base.extend({
  /** Gives the course the package that the builder makes of an assignment's link. */
  assign: async ({ page, open, folder }, use) => {
    await use(async (link) => {
      await open(`${link}#teach-assign`);
      const files = unzipSync(await downloaded(page, button(page, "SCORM package")));
      for (const [name, bytes] of Object.entries(files)) await writeFile(join(folder, name), bytes);
    });
  },
});

const rightAnswer = async (scope, index) => xor(await termsOf(scope, index));
const enter = (scope, index, text) => part(scope, index).getByRole("textbox").fill(String(text)).then(() => part(scope, index).getByRole("textbox").press("Enter"));
const results = async (course) => Object.values((await course.committed()).interactions).map(({ result }) => result);

test("an assignment's steps have addresses, and the browser's Back goes back a step", async ({ page, open }) => {
  await open("?activity=coins-quiz-fifty,parity-quiz-flip,coins-xor-quiz&title=Three");
  await start(page, "Ada");
  await answer(part(page), 53);
  for (const number of [2, 3]) {
    await turn(page);
    await expect(page).toHaveURL(new RegExp(`title=Three#assignment-${number}$`));
  }
  await page.goBack();
  await expect(currentStep(page).locator("h3")).toHaveText(/^2\. /);
  await page.reload();
  await expect(currentStep(page).locator("h3")).toHaveText(/^2\. /);
  await page.goBack();
  await expect(currentStep(page).locator("h3")).toHaveText(/^1\. /);
  await expect(part(page)).toHaveAttribute("data-state", "correct");
});

test("a reload keeps a homework's receipt", async ({ page, open }) => {
  await open(XOR_HOMEWORK);
  await start(page, "Ada");
  await answer(part(page), await rightAnswer(page, 0));
  const code = await handIn(page);
  await page.reload();
  await expect(output(page, "hand-in")).toHaveText(code);
});

test("with storage full, a receipt and its warning outlast another tab's save", async ({ page, open, context, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const link = "?activity=coins-xor-quiz,coins-sandbox&title=XOR&1.count=1";
  await open(link);
  await start(page, "Ada");
  await page.evaluate(fillStorage);
  await answer(part(page), await rightAnswer(page, 0));
  const code = await handIn(page);
  const warning = page.getByRole("alert").filter({ hasText: "Not saved" });
  await expect(warning).toContainText("send your code");

  const heard = page.evaluate(() => new Promise((resolve) => addEventListener("storage", () => resolve())));
  const other = await context.newPage();
  await other.goto(site + link);
  await start(other, "Ada");
  await turn(other);
  await heard;
  await other.close();
  await expect(warning).toBeInViewport();
  await expect(page.locator(".marks")).toContainText("1 of 3");
  await expect(output(page, "hand-in")).toHaveText(code);
});

test("Safari's warning shows in a lesson, an assignment and the class view, and in no other browser", async ({ page, open }) => {
  const warning = page.getByText("Safari forgets");
  for (const count of [0, 1]) {
    await open(XOR_HOMEWORK);
    await expect(page.locator("input[name=learner]")).toBeVisible();
    await expect(warning).toHaveCount(count);
    await start(page, `Pupil ${count}`);
    const code = await handIn(page);
    await open("#class");
    await addCodes(page, code);
    await expect(page.locator("tr[data-learner]")).toHaveCount(count + 1);
    await expect(warning).toHaveCount(count);
    await openTab(page, "coins");
    await toggleMap(page);
    await expect(warning).toHaveCount(count);
    await page.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }));
  }
});

for (const isHandedIn of [false, true]) {
  test(`after a change of language and “Not you?”, Back shows nothing of the last pupil's ${isHandedIn ? "code" : "quiz"}`, async ({ page, open }) => {
    await open(XOR_QUIZ);
    await start(page, "Ada");
    for (const index of [0, 1, 2]) await enter(page, index, 7);
    if (isHandedIn) await handIn(page);
    await page.locator(".languages summary").click();
    await page.getByRole("link", { name: "Deutsch" }).click();
    await expect(page.locator("html[lang=de] .whose")).toContainText("Ada");
    await page.locator(".whose button").click();
    for (const move of [...Array(isHandedIn ? 2 : 1).fill("goBack"), "reload", "goForward"]) {
      await page[move]();
      await ready(page);
      await expect(page.locator("input[name=learner]"), move).toHaveValue("");
      await expect(page.locator("[data-state], output, .whose")).toHaveCount(0);
    }
  });
}

test("once the next pupil has begun, Back leads to neither pupil's work", async ({ page, open }) => {
  await open(XOR_HOMEWORK);
  await start(page, "Ada");
  await handIn(page);
  await leave(page);
  await start(page, "Ben");
  await page.goBack();
  await expect(page.locator("input[name=learner]")).toHaveValue("");
});

test("no route in the package of all lessons leads to a key", async ({ page, course, errors }) => {
  const KEYS = ".solution, .static-answer, .kit-page, [data-tab=teach], a[href*='view='], a[href*='lessons.html'], a[href^='#teach'], a[href^='#class']";
  await course.unpack();
  for (const tail of ["?view=key#coins", "?view=handout&seed=1#parity", "?activity=coins-quiz-fifty&view=key", "?activity=parity-kit&part=keys", `${XOR_QUIZ}&view=key`, "#teach-handouts", "#coins-kit"]) {
    const frame = await course.launch({}, null, tail);
    await expect(frame.locator(".app.stepped"), tail).toHaveAttribute("data-view", "");
    await expect(frame.locator(KEYS), tail).toHaveCount(0);
  }
  const frame = await course.launch();
  for (const lesson of LESSONS) {
    await openTab(frame, lesson);
    await turnTo(frame, `${lesson}-finish`);
    await toggleMap(frame);
    await expect(frame.locator(KEYS)).toHaveCount(0);
    // Printing shows every step.
    await frame.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await expect(frame.locator("[data-state]").nth(10)).toBeAttached();
    await expect(frame.locator(KEYS)).toHaveCount(0);
    await frame.evaluate(() => dispatchEvent(new Event("afterprint")));
  }
  await frame.evaluate(() => {
    history.replaceState(null, "", "?view=key#coins");
    location.hash = "coins-shortcut";
  });
  await expect(currentStep(frame)).toHaveId("coins-shortcut");
  await expect(frame.locator(KEYS)).toHaveCount(0);

  await page.route(/\.wasm/, (route) => route.abort());
  await course.open('<iframe src="index.html" title="Lesson"></iframe>');
  const [failed] = await framesOf(page);
  await expect(failed.getByRole("alert")).toContainText("didn’t load");
  await expect(failed.locator(KEYS)).toHaveCount(0);
  errors.length = 0;
});

test("a quiz's package tells the course nothing right or wrong before the hand-in, and then every verdict", async ({ assign, course }) => {
  await assign(XOR_QUIZ);
  let frame = await course.launch();
  await enter(frame, 0, await rightAnswer(frame, 0));
  await enter(frame, 1, (await rightAnswer(frame, 1)) ^ 1);
  await expect(frame.locator(".standing")).toContainText("You have 0 of 3");
  const saved = await course.close();
  const told = (await course.calls()).filter(({ name }) => name === "LMSSetValue").map(({ values }) => values.join("="));
  expect(told.filter((text) => /result=(correct|wrong)|correct_responses|score\.raw|=completed/.test(text))).toEqual([]);

  frame = await course.launch({ ...saved, interactions: (await course.committed()).interactions });
  await button(frame, "Hand in").click();
  await expect(frame.getByText("your answers are final")).toBeVisible();
  await button(frame, "Hand in").click();
  await expect(frame.locator(".marks")).toContainText("1 of 3");
  expect(await results(course)).toEqual(["correct", "wrong", "wrong"]);
  expect((await course.close()).core).toMatchObject({ lesson_status: "completed", score: { raw: "33.33" } });
});

test("a homework's package stays open while it has gaps, and locks what it calls final", async ({ assign, course }) => {
  await assign(XOR_HOMEWORK);
  let frame = await course.launch();
  await answer(part(frame), await rightAnswer(frame, 0));
  await button(frame, "Hand in").click();
  await expect(frame.getByRole("alert")).toContainText("no answer");
  await expect(frame.getByText("final")).toHaveCount(0);
  await expect(button(frame, "Hand in")).toHaveCount(0);
  let saved = await course.close();
  expect(saved.core).toMatchObject({ lesson_status: "incomplete", score: { raw: "33.33" } });

  frame = await course.launch(saved);
  await button(frame, "Keep working").click();
  await answer(part(frame, 1), await rightAnswer(frame, 1));
  await answer(part(frame, 2), (await rightAnswer(frame, 2)) ^ 1, "wrong");
  await button(frame, "Hand in").click();
  await expect(frame.getByText("your answers are final")).toBeVisible();
  expect((await course.committed()).core.lesson_status).toBe("incomplete");
  await button(frame, "Hand in").click();
  await expect(frame.locator(".marks")).toContainText("2 of 3");
  saved = await course.close();
  expect(saved.core).toMatchObject({ lesson_status: "completed", score: { raw: "66.66" } });

  frame = await course.launch(saved);
  await button(frame, "Look through your answers").click();
  await expect(part(frame, 2)).toHaveAttribute("data-state", "wrong");
  await expect(part(frame, 2).getByRole("textbox")).not.toBeEditable();
  await expect(button(frame, "Check")).toHaveCount(0);
});
