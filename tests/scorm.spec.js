// The SCORM packages, from launch to completion.

import { strFromU8 } from "fflate";

import { test, unzip } from "./support/course.js";
import { activity, answer, button, expect, expectNoAxeFindings, output, part, ready, square } from "./support/fixtures.js";
import { takeHints } from "./support/hints.js";
import { catalogue, framesOf, lessonsIn, readyFrame } from "./support/hosts.js";
import { resetLesson, turnTo } from "./support/walk.js";
import { NEWER, progressOf, store, suspendDataOf } from "./support/saved.js";

const LONGEST_RETRY_DELAY = 30_000;

const quiz = (frame, index = 0) => part(activity(frame, "coins-quiz-fifty"), index);
const activitiesIn = (frame) => frame.evaluate(() => JSON.parse(window.oneCoinLoader.catalogue()).flatMap((page) => page.activities));
const pointsOf = (activities) => activities.reduce((sum, { points }) => sum + points, 0);
const answered = (interactions) => Object.values(interactions).filter(({ result }) => result);
const writes = (calls) => calls.filter(({ name }) => ["LMSSetValue", "LMSCommit"].includes(name));

/** A first launch opens on the first step. */
async function atQuiz(launched) {
  const frame = await launched;
  await turnTo(frame, "coins-shortcut");
  return frame;
}

/** Suspend data with every point earned but the two of the quiz. */
async function nearlyFinished(frame) {
  const others = (await activitiesIn(frame)).filter(({ id }) => id !== "coins-quiz-fifty");
  const records = others.map(({ id, points }) => [id, { parts: Array(points).fill({ mark: "correct", misses: 2, text: "101 010" }) }]);
  return suspendDataOf(frame, progressOf(Object.fromEntries(records)));
}

test("each zip has a manifest that lists exactly its files, and the notices", async ({ page, site }) => {
  const lessons = lessonsIn(await catalogue(page, site));
  await page.goto("about:blank");
  for (const suffix of ["", ...lessons.map(({ name }) => `-${name}`)]) {
    const { "imsmanifest.xml": manifest, ...files } = await unzip(`one-coin-scorm${suffix}.zip`);
    const found = await page.evaluate((text) => {
      const xml = new DOMParser().parseFromString(text, "application/xml");
      const resources = [...xml.querySelectorAll("resource")];
      return {
        namespace: xml.documentElement.namespaceURI,
        scos: resources.map((sco) => [sco.getAttributeNS("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype"), sco.getAttribute("href")]),
        isLinked: xml.querySelector("item").getAttribute("identifierref") === resources[0].getAttribute("identifier"),
        files: [...xml.querySelectorAll("file")].map((file) => file.getAttribute("href")).sort(),
      };
    }, strFromU8(manifest));
    const namespace = "http://www.imsproject.org/xsd/imscp_rootv1p1p2";
    expect(found).toEqual({ namespace, scos: [["sco", "index.html"]], isLinked: true, files: Object.keys(files).sort() });
    expect(strFromU8(manifest)).not.toContain("masteryscore");
    expect(found.files.filter((name) => !/^[\w.-]+\.(html|js|css|txt)$/.test(name))).toEqual([]);
    expect(strFromU8(files["NOTICE.txt"])).toMatch(/Permission is hereby granted[^]*shakmaty v[^]*GNU GENERAL PUBLIC LICENSE/);
  }
});

test("launch, answer, close and resume on another computer", async ({ page, course }) => {
  await course.unpack();
  let frame = await course.launch();
  await expect(frame.locator("html")).toHaveAttribute("data-page", "coins");
  expect((await course.committed()).core).toMatchObject({ lesson_status: "incomplete", exit: "suspend", score: { raw: "" } });

  await atQuiz(frame);
  await answer(quiz(frame), 7, "wrong");
  expect((await course.committed()).core.score.raw).toBe("0");
  await answer(quiz(frame), "110 101");
  const { core, interactions } = await course.committed();
  expect(Number(core.score.raw)).toBeCloseTo(100 / pointsOf(await activitiesIn(frame)), 1);
  const columns = Object.values(interactions).map(({ id }) => id);
  expect([columns[0], new Set(columns).size]).toEqual(["coins-demo_1", columns.length]);
  expect(answered(interactions)).toMatchObject([
    { id: "coins-quiz-fifty_1", student_response: "110 101", result: "correct", correct_responses: { 0: { pattern: "53" } } },
  ]);
  await expect(frame.locator(".standing")).toContainText(`Course score: ${core.score.raw}%`);
  await turnTo(frame, "coins-free-play");
  await square(activity(frame, "coins-sandbox"), 5).click();
  const saved = await course.close();
  expect(await page.evaluate(() => [localStorage.length, window.messages])).toEqual([0, []]);

  await store(page, progressOf({ "coins-quiz-fifty": { parts: [{}, { mark: "correct" }] } }));
  frame = await course.launch({ ...saved, interactions });
  await expect(activity(frame, "coins-sandbox")).toBeInViewport();
  await expect(output(activity(frame, "coins-sandbox"), "value")).toHaveText("5");
  await atQuiz(frame);
  await expect(quiz(frame).getByRole("textbox")).toHaveValue("110 101");
  await expect(quiz(frame, 1)).toHaveAttribute("data-state", "open");
  await answer(quiz(frame, 1), 53);
  expect(Object.values((await course.committed()).interactions).map(({ id }) => id)).toEqual([...columns, "coins-quiz-fifty_2"]);
  await course.close();
});

test("a place that the release kept opens its step", async ({ course }) => {
  await course.unpack();
  const frame = await course.launch({ core: { lesson_location: "parity-quiz-flip" } });
  await expect(part(activity(frame, "parity-quiz-flip"))).toBeInViewport();
});

test("completion follows the score, and neither is ever lowered", async ({ course }) => {
  await course.unpack();
  let frame = await atQuiz(course.launch({ suspend_data: await nearlyFinished(await course.launch()) }));
  await answer(quiz(frame), 53);
  expect((await course.committed()).core.lesson_status).toBe("incomplete");
  await answer(quiz(frame, 1), 53);
  const values = (await course.calls()).map((call) => call.values.join("="));
  expect(values[values.indexOf("cmi.core.lesson_status=completed") - 1]).toBe("cmi.core.score.raw=100");

  frame = await course.launch(await course.close());
  await resetLesson(frame, "coins");
  await atQuiz(frame);
  await answer(quiz(frame), 7, "wrong");
  expect((await course.close()).core).toMatchObject({ lesson_status: "completed", score: { raw: "100" } });
});

test("a one-lesson package shows and scores that lesson alone", async ({ page, site, course }) => {
  for (const lesson of lessonsIn(await catalogue(page, site))) {
    await course.unpack(`one-coin-scorm-${lesson.name}.zip`);
    const frame = await course.launch();
    await expect(frame.locator("h1")).toHaveText([lesson.title]);
    await expect(frame.locator(".standing")).toContainText(`0 of ${pointsOf(lesson.activities)} points`);
    await course.close();
  }
});

test("the package's lessons share one session, and it resumes at the last", async ({ course }) => {
  await course.unpack();
  let frame = await atQuiz(course.launch());
  await answer(quiz(frame), 53);
  await frame.locator("[data-tab=teach]").click();
  await expect(frame.locator("#teach-summary")).toContainText("A tempting shortcut");
  await expect(frame.locator("#teach-downloads")).toContainText("This is a SCORM package");
  await expect(frame.locator("#teach-move input")).toHaveCount(0);
  await frame.locator("iframe").scrollIntoViewIfNeeded();
  await readyFrame(framesOf(frame));
  await frame.locator("[data-tab=parity]").click();
  frame = await course.launch(await course.close());
  await expect(frame.locator("html")).toHaveAttribute("data-page", "parity");
});

for (const failing of ["LMSCommit", "LMSSetValue", "suspend_data", "student_response"]) {
  test(`a failing ${failing} is shown and tried again`, async ({ page, course }) => {
    await page.clock.install();
    await course.unpack();
    const frame = await atQuiz(course.launch());
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await course.fail(failing);
    await answer(quiz(frame), 53);
    await expect(frame.getByRole("alert")).toContainText("has not reached the course site");
    await expect(frame.getByRole("alert")).toBeInViewport();
    await course.fail(null);
    await page.clock.fastForward(LONGEST_RETRY_DELAY);
    await expect(frame.getByRole("alert")).toHaveCount(0);
    expect(answered((await course.committed()).interactions)).toMatchObject([{ result: "correct", student_response: "53" }]);
    expect(Number((await course.committed()).core.score.raw)).toBeGreaterThan(0);
    await expect(quiz(await course.launch(await course.close()))).toHaveAttribute("data-state", "correct");
  });
}

for (const failing of ["LMSInitialize", "LMSGetValue cmi.suspend_data"]) {
  test(`work done while ${failing} fails joins the earlier work`, async ({ page, course }) => {
    await page.clock.install();
    await course.unpack();
    await answer(quiz(await atQuiz(course.launch())), 53);
    const frame = await course.launch(await course.close(), failing);
    await expect(frame.getByRole("alert")).toContainText(failing.split(" ")[0]);
    await answer(quiz(await atQuiz(frame), 1), 53);
    expect(writes(await course.calls())).toEqual([]);
    await course.fail(null);
    await page.clock.fastForward(LONGEST_RETRY_DELAY);
    await expect(frame.locator(".standing")).toContainText("You have 2 of");
    await expect(quiz(frame)).toHaveAttribute("data-state", "correct");
    await expect(quiz(await course.launch(await course.close()), 1)).toHaveAttribute("data-state", "correct");
  });
}

test("review mode shows the work and writes nothing", async ({ course }) => {
  await course.unpack();
  await answer(quiz(await atQuiz(course.launch())), 53);
  const saved = await course.close();
  const frame = await course.launch({ ...saved, core: { ...saved.core, lesson_mode: "review" } });
  await expect(frame.getByRole("alert")).toContainText("will not change");
  await expect(quiz(frame)).toHaveAttribute("data-state", "correct");
  await expect(frame.getByRole("alert")).toBeInViewport();
  await takeHints(quiz(frame, 1));
  await expect(button(frame, "Show the answer")).toHaveCount(0);
  await answer(quiz(frame, 1), 53);
  await course.close();
  expect(writes(await course.calls())).toEqual([]);
});

test("a preview leaves an attempt that was never begun unfinished", async ({ page, course }) => {
  await course.unpack();
  await answer(quiz(await atQuiz(course.launch({ core: { lesson_mode: "browse" } }))), 53);
  await (await framesOf(page))[0].goto("about:blank");
  expect(new Set((await course.calls()).map(({ name }) => name))).toEqual(new Set(["LMSInitialize", "LMSGetValue"]));
});

test("where status and score always read as empty, as in Open edX, neither is lowered", async ({ course }) => {
  const unread = (saved) => ({ ...saved, core: { lesson_location: saved.core.lesson_location } });
  await course.unpack();
  let frame = await atQuiz(course.launch({ suspend_data: await nearlyFinished(await course.launch()) }));
  await answer(quiz(frame), 53);
  await resetLesson(frame, "coins");
  const saved = await course.close();
  frame = await course.launch({ ...unread(saved), hidesStatus: true });
  await answer(quiz(await atQuiz(frame)), 7, "wrong");
  expect((await course.calls()).filter(({ name, values }) => name === "LMSSetValue" && values[1] === "incomplete")).toEqual([]);
  expect((await course.committed()).core.score.raw).toBe(saved.core.score.raw);
});

test("newer suspend data is left as it is", async ({ course }) => {
  await course.unpack();
  const frame = await course.launch({ suspend_data: NEWER.suspendData });
  await expect(frame.getByRole("alert")).toContainText("newer version");
  await answer(quiz(await atQuiz(frame)), 53);
  await course.close();
  expect((await course.calls()).filter(({ name, values }) => name === "LMSSetValue" && /suspend_data|score/.test(values[0]))).toEqual([]);
});

test("damaged data from the course stays text, and the best score stays", async ({ course }) => {
  await course.unpack();
  const markup = '"><img id="planted" src="x">';
  const frame = await course.launch({ suspend_data: markup, core: { lesson_location: markup, score: { raw: "40" } } });
  await expect(frame.getByRole("alert")).toContainText("could not be read");
  await answer(quiz(await atQuiz(frame)), 53);
  await expect(frame.locator("#planted")).toHaveCount(0);
  expect((await course.close()).core.score.raw).toBe("40");
});

test("a package in a pop-up finds the run-time through its opener", async ({ page, course }) => {
  await course.unpack();
  await course.open(`<button onclick="window.open('index.html')">Enter</button>`);
  const [popup] = await Promise.all([page.waitForEvent("popup"), button(page, "Enter").click()]);
  await ready(popup);
  await answer(quiz(await atQuiz(popup)), 53);
  expect(Number((await course.committed()).core.score.raw)).toBeGreaterThan(0);
  await expectNoAxeFindings(popup);
});

test("with no run-time in reach, a package runs alone", async ({ page, course }) => {
  await course.unpack();
  await course.open('<iframe src="index.html" sandbox="allow-scripts" width="900" height="600"></iframe>');
  const frame = await atQuiz(readyFrame(framesOf(page)));
  await answer(quiz(frame), 53);
  await expect(frame.locator(".standing")).toBeHidden();
});
