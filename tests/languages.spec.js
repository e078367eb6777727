// Spanish and German, beside the English.

import { unzip } from "./support/course.js";
import { button, expect, expectNoAxeFindings, output, part, ready, test } from "./support/fixtures.js";
import { addLearner } from "./support/in-page.js";
import { LESSONS, PAGES } from "./support/pages.js";
import { XOR_HOMEWORK, handIn, marks, start, termsOf } from "./support/pupil.js";
import { downloaded } from "./support/saved.js";
import { addWalk, currentStep, toggleMap } from "./support/walk.js";

async function switchTo(page, name) {
  await page.locator(".languages summary").click();
  await Promise.all([page.waitForEvent("load"), page.locator(".languages").getByRole("link", { name }).click()]);
  await ready(page);
}

async function enter(scope, text, state = "correct") {
  await scope.getByRole("textbox").fill(text);
  await scope.getByRole("textbox").press("Enter");
  await expect(scope, text).toHaveAttribute("data-state", state);
}

test("a switch keeps the step, the link's parameters and the work, is no earlier visit, and fetches no more wasm", async ({ page, open, site }) => {
  const wasm = new Set();
  page.on("request", (request) => request.url().endsWith(".wasm") && wasm.add(request.url()));
  await open("?seed=7#coins-shortcut");
  await enter(part(currentStep(page)), "53");
  for (const [name, tag, words] of [["Español", "es", "cincuenta y tres"], ["Deutsch", "de", "dreiundfünfzig"]]) {
    await switchTo(page, name);
    await expect(page).toHaveURL(`${site}${tag}/?seed=7#coins-shortcut`);
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    await expect(page.locator("head [hreflang]")).toHaveCount(3);
    await expect(page.locator(".saved-work")).toHaveCount(0);
    await toggleMap(page);
    await expect(page.locator(".colophon")).toContainText(`content/${tag}/messages.po`);
    await toggleMap(page);
    await expect(part(currentStep(page))).toHaveAttribute("data-state", "correct");
    await part(currentStep(page), 1).getByRole("textbox").fill(words);
    await expect(part(currentStep(page), 1).locator(".reading")).toContainText("53");
    await expectNoAxeFindings(page);
  }
  await enter(part(currentStep(page), 1), "dreiundfünfzig");
  expect(wasm.size).toBe(1);
  await page.reload();
  await expect(page.locator(".saved-work")).toBeVisible();
  await open("?activity=coins-sandbox&heads=3,10,36");
  await switchTo(page, "Deutsch");
  await expect(output(page, "value")).toHaveText("45");
});

test.describe("a browser that prefers German", () => {
  test.use({ locale: "de-AT" });

  test("is offered it, and is not sent there", async ({ page, open, site }) => {
    await open("#parity");
    await expect(page).toHaveURL(`${site}#parity`);
    await page.locator(".offer a:visible").click();
    await expect(page.locator("html[lang=de][data-ready] .app")).toHaveAttribute("data-page", "parity");
    await expect(page.locator(".offer:visible")).toHaveCount(0);
  });
});

test("one link serves a mixed class, and the CSV is in the teacher's language", async ({ page, open }) => {
  await open(XOR_HOMEWORK);
  await start(page, "Zoë");
  const terms = await termsOf(page, 0);
  await enter(part(page), String(terms[0] ^ terms[1]));
  const code = await handIn(page);
  await switchTo(page, "Español");
  await expect(output(page, "hand-in")).toHaveText(code);
  await page.locator(".card > .controls button").click();
  expect(await termsOf(page, 0)).toEqual(terms);
  await expect(part(page)).toHaveAttribute("data-state", "correct");

  await open(`de/#class-${code}`);
  await expect.poll(() => marks(page)).toEqual([["Zoë", 1, 3]]);
  const [headings, row] = (await downloaded(page, page.getByRole("button", { name: /^CSV/ }))).toString().split("\r\n");
  expect([headings.split(";").slice(0, 2), row.split(";").slice(0, 3)]).toEqual([["\ufeffName", "Punkte"], ["Zoë", "1", "3"]]);
  await expect(button(page, "Add")).toHaveCount(0);
});

for (const tag of ["es", "de"]) {
  test(`${tag} breaks no step at 320 px, leaves no English, and has its own packages`, async ({ page, open }) => {
    await addLearner(page);
    await addWalk(page);
    await page.setViewportSize({ width: 320, height: 640 });
    for (const lesson of LESSONS) {
      await open(`${tag}/?visit=${lesson}#${lesson}`);
      const broken = await page.evaluate(async (lesson) => {
        const broken = [];
        for await (const step of window.walk(lesson)) {
          if ([document.documentElement, step.querySelector(".step-body")].some((box) => box.scrollWidth > innerWidth) || step.querySelector("[lang=en]")) broken.push(step.id);
        }
        return broken;
      }, lesson);
      expect.soft(broken).toEqual([]);
    }
    for (const name of ["teach", "class", "work", "today"]) {
      await open(`${tag}/?visit=${name}#${name}`);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(320);
    }
    const files = await unzip(`${tag}/one-coin-scorm-coins.zip`);
    expect(Buffer.from(files["index.html"]).toString()).toContain(`<html lang="${tag}"`);
  });
}

for (const folder of ["", "es/", "de/"]) {
  test(`the header of ${folder || "en/"} is one row at 360 px`, async ({ page, open }) => {
    /** Runs in the page: what is off the header's middle line, or off the screen. */
    function strays(header) {
      const row = header.getBoundingClientRect();
      const controls = [...header.querySelectorAll("a, button, summary")].filter((control) => control.checkVisibility() && !control.closest(".skip"));
      const isStray = ({ top, bottom, right }) => Math.abs(top + bottom - row.top - row.bottom) > 12 || right > innerWidth || row.height > 52;
      return controls.filter((control) => isStray(control.getBoundingClientRect())).map((control) => control.textContent);
    }
    await page.setViewportSize({ width: 360, height: 640 });
    for (const address of [...PAGES.map((name) => `#${name}`), "?view=all#coins", "?activity=coins-xor-quiz,coins-first&title=XOR"]) {
      await page.goto("about:blank");
      await open(folder + address);
      if (address.includes("title")) {
        await page.locator("input[name=learner]").fill("Maximiliane Schmidt-Rottluff");
        await page.keyboard.press("Enter");
        await expect(part(page)).toBeVisible();
      }
      expect.soft(await page.locator(".masthead").evaluate(strays), address).toEqual([]);
    }
  });
}
