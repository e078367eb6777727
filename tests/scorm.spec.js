// The SCORM packages, from launch to completion.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { strFromU8 } from "fflate";

import { test, unzip } from "./support/course.js";
import { activity, answer, button, expect, expectNoAxeFindings, output, part, ready, square } from "./support/fixtures.js";
import { showAnswer, takeHints } from "./support/hints.js";
import { framesOf, readyFrame } from "./support/hosts.js";
import { ACTIVITIES, CORE, LESSONS, TITLES } from "./support/pages.js";
import { NEWER, progressOf, store, suspendDataWinning } from "./support/saved.js";
import { DIST } from "./support/server.js";
import { openTab, resetLesson, turnTo } from "./support/walk.js";

const LONGEST_RETRY_DELAY = 30_000;
/** Every point is earned but the two of the quiz. */
const NEARLY_FINISHED = suspendDataWinning(Object.values(ACTIVITIES).flat().filter((id) => id !== "coins-quiz-fifty"));

const quiz = (frame, index = 0) => part(activity(frame, "coins-quiz-fifty"), index);
const possibleIn = async (place) => Number((await place.textContent()).match(/\d+ of (\d+)/)[1]);
const answered = (interactions) => Object.values(interactions).filter(({ result }) => result);
const writes = (calls) => calls.filter(({ name }) => ["LMSSetValue", "LMSCommit"].includes(name));

/** A first launch opens on the first step. */
async function atQuiz(launched) {
  const frame = await launched;
  await turnTo(frame, "coins-shortcut");
  return frame;
}

test("each zip has a manifest that lists exactly its files, and the notices", async ({ page }) => {
  for (const suffix of ["", ...LESSONS.map((name) => `-${name}`)]) {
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
    expect(strFromU8(files["NOTICE.txt"])).toContain("Permission is hereby granted");
  }
});

test("a download's notice has the GPL exactly when its wasm links shakmaty", async () => {
  const bundlesIn = (text) => text.match(/(?<=oneCoinLoader\.provide\(")[\w-]+\.wasm(?=")/g) ?? [];
  // As the compiler left it, a bundle has its functions' names. One that merely ends in a crate's is another's generic.
  const linksShakmaty = (bundle) => /8shakmaty\d+[a-z]{4}/.test(readFileSync(join(DIST, "../target/wasm32-unknown-unknown/release", bundle), "latin1"));
  const underGpl = [];
  for (const name of ["one-coin-offline.html", ...["", ...LESSONS.map((lesson) => `-${lesson}`)].map((suffix) => `one-coin-scorm${suffix}.zip`)]) {
    const files = name.endsWith(".zip") ? await unzip(name) : { "NOTICE.txt": readFileSync(join(DIST, name)) };
    const [notice, bundles] = [strFromU8(files["NOTICE.txt"]), Object.values(files).flatMap((bytes) => bundlesIn(Buffer.from(bytes).toString("latin1")))];
    expect(bundles.length, name).toBeGreaterThan(0);
    const isLinked = bundles.some(linksShakmaty);
    expect([/shakmaty v/.test(notice), notice.includes("GNU GENERAL PUBLIC LICENSE")], name).toEqual([isLinked, isLinked]);
    if (isLinked) underGpl.push(name);
  }
  expect(underGpl).toEqual(["one-coin-offline.html", "one-coin-scorm.zip", "one-coin-scorm-moves.zip"]);
  expect(readFileSync(join(DIST, "NOTICE.txt"), "utf8")).toContain("GNU GENERAL PUBLIC LICENSE");
});

test("launch, answer, close and resume on another computer", async ({ page, course }) => {
  await course.unpack();
  let frame = await course.launch();
  await expect(frame.locator(".app")).toHaveAttribute("data-page", "coins");
  expect((await course.committed()).core).toMatchObject({ lesson_status: "incomplete", exit: "suspend", score: { raw: "" } });

  await atQuiz(frame);
  await answer(quiz(frame), 7, "wrong");
  expect((await course.committed()).core.score.raw).toBe("0");
  await answer(quiz(frame), "110 101");
  const { core, interactions } = await course.committed();
  expect(Number(core.score.raw)).toBeCloseTo(100 / (await possibleIn(frame.locator(".standing summary"))), 1);
  const columns = Object.values(interactions).map(({ id }) => id);
  expect([columns[0], new Set(columns).size]).toEqual([expect.stringMatching(/^coins-.*_1$/), columns.length]);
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
  await expect(quiz(frame).locator("input")).toHaveValue("110 101");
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
  let frame = await atQuiz(course.launch({ suspend_data: NEARLY_FINISHED }));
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

test("a one-lesson package shows that lesson alone, and scores its core path", async ({ course }) => {
  for (const lesson of LESSONS) {
    await course.unpack(`one-coin-scorm-${lesson}.zip`);
    const frame = await course.launch();
    await expect(frame.locator("h1")).toHaveText([TITLES[lesson]]);
    await turnTo(frame, `${lesson}-finish`);
    await expect(frame.locator("[data-tab]")).toHaveCount(0);
    await expect(frame.locator(".standing")).toContainText(`0 of ${await possibleIn(frame.locator(".tally strong"))} points`);
    await course.close();

    const won = await course.launch({ suspend_data: suspendDataWinning(CORE[lesson].flatMap((step) => step.activity ?? [])) });
    await expect(won.locator(".standing")).toContainText(/You have (\d+) of \1 points/);
    expect((await course.close()).core).toMatchObject({ lesson_status: "completed", score: { raw: "100" } });
  }
});

test("the package's lessons share one session, and it resumes at the last", async ({ course }) => {
  await course.unpack();
  let frame = await atQuiz(course.launch());
  await answer(quiz(frame), 53);
  await expect(frame.locator("[data-tab]")).toHaveCount(LESSONS.length);
  await openTab(frame, "parity");
  await expect(frame.locator(".standing")).toContainText("You have 1 of");
  frame = await course.launch(await course.close());
  await expect(frame.locator(".app")).toHaveAttribute("data-page", "parity");
});

test("suspend data of version 1 opens whole", async ({ course }) => {
  await course.unpack("one-coin-scorm-coins.zip");
  const frame = await atQuiz(course.launch({ suspend_data: readFileSync(new URL("fixtures/suspend-v1.txt", import.meta.url), "utf8").trim() }));
  await expect(quiz(frame).locator("input")).toHaveValue("110 101");
  await expect(quiz(frame, 1)).toContainText(/7 is the flipped coin.*Hint 1/);
  await turnTo(frame, "coins-free-play");
  await expect(output(frame, "value")).toHaveText("45");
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
    await showAnswer(quiz(await atQuiz(frame)));
    await answer(quiz(frame, 1), 53);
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
  let frame = await atQuiz(course.launch({ suspend_data: NEARLY_FINISHED }));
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
