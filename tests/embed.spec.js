// The site in other people's pages.

import { activity, answer, button, expect, output, part, ready, settled, square } from "./support/fixtures.js";
import { takeHints } from "./support/hints.js";
import { RESIZERS, catchUp, framesOf, hostPage, iframe, progressMessages, readyFrame, slack, test } from "./support/hosts.js";
import { CORE, LESSONS, TITLES } from "./support/pages.js";
import { blockStorage } from "./support/saved.js";
import { currentStep, openWork, toggleMap, turnTo } from "./support/walk.js";

const SANDBOX = "?activity=coins-sandbox&squares=64&heads=3,10,36&target=13";
const QUIZ = "?activity=coins-quiz-fifty";
const heightOf = (frame) => frame.evaluate(() => innerHeight);

for (const [name, script] of Object.entries(RESIZERS)) {
  test(`${name} grows and shrinks a frame to fit`, async ({ page, host, site }) => {
    // In a wide frame the question stands beside a taller figure, and so has room to grow.
    await page.setViewportSize({ width: 500, height: 900 });
    const frame = await readyFrame(host(iframe(site + QUIZ), script));
    await expect.poll(() => slack(frame)).toBe(0);
    const before = await heightOf(frame);
    await takeHints(part(frame), 1);
    await answer(part(frame), 7, "wrong");
    await expect.poll(() => heightOf(frame)).toBeGreaterThan(before);
    await expect.poll(() => slack(frame)).toBe(0);
    const tallest = await heightOf(frame);
    await answer(part(frame), 53);
    await expect.poll(() => heightOf(frame)).toBeLessThan(tallest);
    await expect.poll(() => slack(frame)).toBe(0);
  });
}

test("every lesson is shown alone, and its height settles", async ({ page, host, site }) => {
  for (const name of LESSONS) {
    const frame = await readyFrame(host(iframe(`${site}#${name}`), RESIZERS.Canvas));
    await expect(frame.getByRole("heading", { level: 1 })).toHaveText([TITLES[name]]);
    await expect(frame.locator("[data-tab]:visible")).toHaveCount(0);
    await settled(frame, name);
    await expect.poll(() => slack(frame)).toBe(0);
    await catchUp(page, frame);
    const sent = await page.evaluate(() => window.messages.length);
    // A height that fed on itself would be sent again on each of these trips.
    for (let trips = 0; trips < 3; trips++) await catchUp(page, frame);
    expect(await page.evaluate(() => window.messages.length)).toBe(sent);
  }
});

test("several frames, sandboxed or not, keep their own presets and heights", async ({ host, site }) => {
  const small = "?activity=coins-sandbox&squares=4&heads=1,2&target=2";
  const frames = await host(iframe(site + SANDBOX, 'sandbox="allow-scripts"') + iframe(site + small), RESIZERS.Canvas);
  for (const [index, value] of ["45", "3"].entries()) {
    await ready(frames[index]);
    await expect(output(frames[index], "value")).toHaveText(value);
    await expect.poll(() => slack(frames[index])).toBe(0);
  }
  await square(frames[0], 32).click();
  await expect(output(frames[0], "value")).toHaveText("13");
  await expect(output(frames[1], "value")).toHaveText("3");
});

test("a sandboxed lesson marks on Enter, and says that it can't save", async ({ host, site }) => {
  const frame = await readyFrame(host(iframe(`${site}#coins-quiz-fifty`, 'sandbox="allow-scripts"')));
  const first = part(activity(frame, "coins-quiz-fifty"));
  await first.getByRole("textbox").fill("53");
  await first.getByRole("textbox").press("Enter");
  await expect(first).toHaveAttribute("data-state", "correct");
  await turnTo(frame, "coins-finish");
  await expect(frame.getByRole("alert")).toContainText("won’t let the page save");
});

test("a frame works with storage blocked, under an odd path, with the wrong type for wasm", async ({ context, host, server }) => {
  await context.addInitScript(blockStorage);
  const site = await server({ base: "/files/a~b/7/", types: { ".wasm": "text/plain" } });
  await answer(part(await readyFrame(host(iframe(site + QUIZ)))), 53);
});

test("where wasm is forbidden, a frame says why, and leads to the static activity", async ({ host, server, errors }) => {
  const site = await server({ policy: "default-src 'self'" });
  const [frame] = await host(iframe(site + QUIZ), RESIZERS.Canvas);
  await expect(frame.getByRole("alert")).toContainText("doesn’t allow WebAssembly");
  await frame.getByRole("alert").getByRole("link").click();
  const first = part(activity(frame, "coins-quiz-fifty"));
  await expect(activity(frame, "coins-quiz-fifty")).toBeInViewport();
  await first.locator("summary").click();
  await expect(first.locator(".solution")).toContainText("53");
  expect(errors.splice(0).filter((error) => !/WebAssembly|wasm/.test(error))).toEqual([]);
});

for (const where of ["its own origin", "another origin", "a sandbox"]) {
  const embed = async ({ page, host, site }, fragment, script) => {
    const frame = iframe(site + fragment, where === "a sandbox" ? 'sandbox="allow-scripts"' : "");
    const body = `<input id="notes"><script>notes.focus()</script><div style="height:2000px"></div>${frame}<div style="height:30000px"></div>`;
    if (where !== "its own origin") return readyFrame(host(body, script));
    await page.route(`${site}host.html`, (route) => route.fulfill({ contentType: "text/html", body: hostPage(body, script) }));
    await page.goto(`${site}host.html`);
    return readyFrame(framesOf(page));
  };
  const hostState = (page) => page.evaluate(() => ({ scrollY, focus: document.activeElement.id, entries: history.length }));

  test(`a lesson from ${where} leaves its host alone as it loads`, async ({ page, host, site }) => {
    for (const [fragment, step] of [["#coins", CORE.coins[0].id], ["#parity", CORE.parity[0].id], ["#coins-shortcut", "coins-shortcut"]]) {
      const frame = await embed({ page, host, site }, fragment);
      await expect.poll(() => frame.evaluate(() => location.hash)).toBe(fragment);
      await settled(frame, fragment.match(/\w+/)[0]);
      await catchUp(page, frame);
      expect(await hostState(page)).toMatchObject({ scrollY: 0, focus: "notes" });
      await expect(currentStep(frame)).toHaveId(step);
    }
  });

  test(`a lesson from ${where} leaves its host alone when it is used`, async ({ page, host, site }) => {
    const frame = await embed({ page, host, site }, "#coins");
    // Only the frame's top edge is in view, so that any careless scrolling moves the host.
    await page.evaluate(() => scrollTo(0, 1200));
    await frame.locator("main").evaluate((main) => main.focus({ preventScroll: true }));
    const { scrollY, entries } = await hostState(page);
    const press = (control) => control.evaluate((element) => element.click());
    const pressOnMap = (id) => press(frame.locator(".map-button")).then(() => press(frame.locator(`.map a[href="#${id}"]`).first()));
    await pressOnMap("coins-shortcut");
    await expect(frame.locator("#coins-shortcut h3")).toBeFocused();
    await press(frame.locator(".skip a"));
    await part(frame).locator("input").evaluate((field) => Object.assign(field, { value: "53" }).dispatchEvent(new Event("input", { bubbles: true })));
    await press(button(part(frame), "Check"));
    await expect(part(frame)).toHaveAttribute("data-state", "correct");
    await pressOnMap(CORE.coins.at(-2).id);
    await press(button(frame.locator(".bar"), "Next"));
    await expect(frame.locator("#coins-finish h3")).toBeFocused();
    await pressOnMap("work");
    await settled(frame, "work");
    await expect(frame.locator("#teach-summary tbody")).toContainText("1 of 2");
    await catchUp(page, frame);
    expect(await hostState(page)).toMatchObject({ scrollY, entries });
  });
}

test("a link to another lesson opens in a new tab", async ({ page, host, site }) => {
  const frame = await readyFrame(host(iframe(`${site}?view=all#parity`)));
  const opened = page.context().waitForEvent("page");
  await frame.locator('#parity a[href^="#coins"]:visible').first().click();
  await expect(await opened).toHaveURL(/\/course\/unit\/\?view=all#coins/);
  await expect(frame.locator(".app")).toHaveAttribute("data-page", "parity");
});

test("an embedded lesson shows the summary of its own work in place, and has a way back", async ({ host, site }) => {
  const frame = await readyFrame(host(iframe(`${site}#coins-shortcut`, 'sandbox="allow-scripts"')));
  await answer(part(frame), 53);
  await openWork(frame);
  await expect(frame.locator("#teach-summary tbody")).toContainText("1 of 2");
  await frame.getByRole("link", { name: "Back" }).click();
  await expect(part(activity(frame, "coins-quiz-fifty"))).toHaveAttribute("data-state", "correct");
  await toggleMap(frame);
  await expect(frame.locator("[data-tab]")).toHaveCount(0);
});

test("progress is reported in order, without what was typed", async ({ page, host, site }) => {
  const frame = await readyFrame(host(iframe(site + QUIZ)));
  await answer(part(frame), "nonsense", "unreadable");
  await answer(part(frame), 7, "wrong");
  await answer(part(frame), 53);
  await answer(part(frame, 1), 53);
  const from = { context: "one-coin", version: 1, lesson: "coins", activity: "coins-quiz-fifty" };
  const score = (earned) => ({ ...from, type: "score", earned, finished: earned, possible: 2 });
  const answered = (part, correct) => ({ ...from, type: "answered", part, correct });
  const completed = { ...score(2), type: "completed" };
  const expected = [{ ...from, type: "ready" }, score(0), answered(1, false), answered(1, true), score(1), answered(2, true), score(2), completed];
  await expect.poll(() => progressMessages(page)).toEqual(expected);
});

test("a point won with no question is reported too", async ({ page, host, site }) => {
  const frame = await readyFrame(host(iframe(`${site}?activity=coins-two`)));
  const boards = frame.locator(".slot button:not(.button)");
  // The first coin carries the message: one press makes a board mean 0, and two make it mean 1.
  for (const index of [0, 1, 1, 2, 3, 3]) await boards.nth(index).click();
  await expect.poll(() => progressMessages(page)).toContainEqual(expect.objectContaining({ type: "answered", part: 1, correct: true }));
});

test("a frame answers only its parent's hello, and sends nothing to the top", async ({ page, host, site }) => {
  const inner = hostPage(iframe(site + QUIZ)).replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const [middle] = await host(`<iframe srcdoc="${inner}" width="900" height="600"></iframe>`);
  const frame = await readyFrame(framesOf(middle));
  const readies = async () => (await progressMessages(middle)).filter((message) => message.type === "ready").length;
  await expect.poll(readies).toBe(1);
  const hello = { context: "one-coin", version: 1, type: "hello" };
  await page.evaluate((hello) => frames[0][0].postMessage(hello, "*"), hello);
  await middle.evaluate((all) => all.forEach((data) => frames[0].postMessage(data, "*")), [null, "hello", { ...hello, version: 2 }, hello]);
  await expect.poll(readies).toBe(2);
  await catchUp(middle, frame);
  expect(await readies()).toBe(2);
  expect(await page.evaluate(() => window.messages)).toEqual([]);
});
