// The teachers' page.

import { activity, answer, button, expect, expectNoAxeFindings, output, part, ready, square } from "./support/fixtures.js";
import { keyboard } from "./support/hands.js";
import { catalogue, iframe, lessonsIn, readyFrame, slack, test } from "./support/hosts.js";
import { resetLesson, turnTo } from "./support/walk.js";
import { NEWER, downloaded, openWorkFile, progressOf, stored } from "./support/saved.js";

const MAX_FILE_BYTES = 2 * 1024 * 1024;

const share = (page) => page.locator("#teach-share");
const preview = (page) => share(page).frameLocator("iframe");
const field = (page, name) => share(page).getByRole("textbox", { name, exact: true });
const quiz = (page, index = 0) => part(activity(page, "coins-quiz-fifty"), index);

async function pick(page, label) {
  await share(page).getByRole("combobox", { name: "What to share" }).selectOption({ label });
  await share(page).locator("iframe").scrollIntoViewIfNeeded();
  await ready(preview(page));
}

test("every activity of every lesson is on offer", async ({ page, site, open }) => {
  const lessons = lessonsIn(await catalogue(page, site));
  await open("?view=all#teach");
  for (const { name, tab, activities } of lessons) {
    await page.locator(`[data-tab=${name}]`).click();
    const headings = page.locator(`#${name} [data-activity] .title`);
    await expect(headings).toHaveCount(activities.length);
    const titles = await headings.allTextContents();
    await page.locator("[data-tab=teach]").click();
    await share(page).getByRole("combobox", { name: "Lesson" }).selectOption({ label: tab });
    await expect(field(page, "Link")).toHaveValue(`${site}#${name}`);
    await expect(share(page).getByRole("combobox", { name: "What to share" }).locator("option")).toHaveText(["The whole lesson", ...titles]);
  }
});

test("playing sets an activity up, and its snippet opens it that way", async ({ page, open, host, site }) => {
  await open("#teach");
  await pick(page, "Any board, any target");
  for (const coin of [3, 10, 36]) await square(preview(page), coin).click();
  await expect(field(page, "Link")).toHaveValue(`${site}?activity=coins-sandbox&squares=64&heads=3,10,36&target=13`);
  await field(page, "Seed (optional)").fill("9");
  await expect(output(preview(page), "value")).toHaveText("45");
  expect(await stored(page)).toBeNull();

  const frame = await readyFrame(host(await field(page, "Code to embed").inputValue()));
  await expect(output(frame, "flip")).toHaveText("32");
  expect(frame.url()).toMatch(/&seed=9$/);
  expect(await slack(frame)).toBeGreaterThanOrEqual(0);
  expect(await page.locator("iframe").evaluate((element) => element.getAttributeNames())).toEqual(["src", "title", "width", "height", "allow"]);
});

test("what is typed stays text, and bad input is named", async ({ page, open }) => {
  await open("#teach");
  await field(page, "Address of this site").fill('https://school.example/"><img/src=x>/');
  const snippet = await field(page, "Code to embed").inputValue();
  const tags = await page.evaluate((snippet) => [...new DOMParser().parseFromString(snippet, "text/html").body.children].map((tag) => tag.getAttribute("src")), snippet);
  expect(tags).toEqual(['https://school.example/"><img/src=x>/#coins']);
  await field(page, "Address of this site").fill("javascript:<b>");
  await expect(share(page).getByRole("alert")).toContainText("“javascript:<b>” is not a web address");
  await field(page, "Address of this site").fill("school.example");
  await field(page, "Seed (optional)").fill("-4");
  await expect(share(page).getByRole("alert")).toContainText("A seed is a whole number");
  await expect(field(page, "Link")).toHaveValue("https://school.example/#coins");
});

test("it works by keyboard, passes axe and fits a phone", async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await open("#coins-quiz-fifty");
  await answer(quiz(page), 53);
  await turnTo(page, "coins-finish");
  await page.locator("#coins .take-away a").click();
  await ready(page);
  const hands = keyboard(page);
  await page.locator("[data-tab=teach]").focus();
  await hands.press(button(page, "New problems"));
  await hands.press(share(page).getByRole("checkbox", { name: "Projector mode" }));
  await expect(field(page, "Link")).toHaveValue(/\?seed=\d{4}&view=projector#coins$/);
  await hands.tabTo(field(page, "Code to embed"));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  // A short preview has the same landmarks as a whole lesson.
  await pick(page, "A tempting shortcut");
  await expectNoAxeFindings(page);
});

test("the downloads arrive, or the page says where to get them", async ({ page, site, host }) => {
  const lessons = lessonsIn(await catalogue(page, site));
  for (const name of ["All lessons", ...lessons.map(({ tab }) => `${tab} only`)]) {
    expect((await downloaded(page, page.getByRole("link", { name }))).subarray(0, 2).toString()).toBe("PK");
  }
  expect((await downloaded(page, page.getByRole("link", { name: "Offline file", exact: true }))).subarray(0, 80).toString()).toContain("offline");
  expect((await downloaded(page, page.getByRole("link", { name: "Sizing script" }))).toString()).toContain("onecoin:");
  const frame = await readyFrame(host(iframe(`${site}#teach`, 'sandbox="allow-scripts"')));
  await expect(frame.locator("#teach-downloads")).toContainText(`tab of its own: ${site}#teach-packages`);
  await expect(frame.locator("a[download]")).toHaveCount(0);
});

test("each lesson has a plan whose steps fill one period", async ({ page, site }) => {
  for (const { name } of lessonsIn(await catalogue(page, site))) {
    await expect(page.locator(`#teach-plan-${name} ~ table`).first().locator(`a[href^="#${name}-"]`).nth(3)).toBeVisible();
  }
  const tables = await page.locator("#teach > table:has(th:text-is('Minutes'))").all();
  expect(tables).toHaveLength(4);
  for (const table of tables) {
    const minutes = await table.locator("td:first-child").allTextContents();
    expect(minutes.reduce((sum, text) => sum + Number(text), 0)).toBe(50);
  }
  await page.getByRole("link", { name: "one list of moves" }).click();
  await expect(page.locator("html[data-projector] #moves-one-list")).toBeInViewport();
});

test("a summary is downloaded, and printed alone", async ({ page, open }) => {
  await open("#coins-quiz-fifty");
  await answer(quiz(page), 7, "wrong");
  await answer(quiz(page), 53);
  await page.locator("[data-tab=teach]").click();
  await page.getByLabel("Your name").fill("Zoë <b>");
  const text = (await downloaded(page, button(page, "Download the summary"))).toString();
  expect(text).toMatch(/\d{4}-\d\d-\d\d\r\nName: Zoë <b>\r\n/);
  expect(text).toContain("- A tempting shortcut: 1 of 2; wrong tries: 1; answers shown: 0");

  await page.evaluate(() => (window.print = () => (window.wasPrinted = true)));
  await button(page, "Print the summary").click();
  expect(await page.evaluate(() => window.wasPrinted)).toBe(true);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#teach > :visible")).toHaveId("teach-summary");
  await expect(page.getByText("Name: Zoë <b>")).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(page.locator("#teach h1")).toBeVisible();
});

test("work moves to a device that was reset, and both devices' work is kept", async ({ page, open }) => {
  await open("#coins-quiz-fifty");
  await answer(quiz(page), 53);
  await page.locator("[data-tab=teach]").click();
  await ready(page);
  const file = await downloaded(page, button(page, "Save my work as a file"));

  await page.locator("[data-tab=coins]").click();
  await resetLesson(page, "coins");
  await turnTo(page, "coins-shortcut");
  await answer(quiz(page, 1), 53);
  await page.locator("[data-tab=teach]").click();
  await openWorkFile(page, Buffer.from(`\ufeff${file}\r\n`, "utf16le"));
  await expect(page.locator("#teach-move")).toContainText("New points: 1.");
  await expect(page.locator("#teach-summary").getByRole("row", { name: "A tempting shortcut" })).toContainText("2 of 2");
  await page.locator("[data-tab=coins]").click();
  for (const index of [0, 1]) await expect(quiz(page, index)).toHaveAttribute("data-state", "correct");
});

test("a bad file gets a message and changes nothing", async ({ page, open }) => {
  await open("#coins-quiz-fifty");
  await answer(quiz(page), 53);
  await page.locator("[data-tab=teach]").click();
  await page.locator("html[data-page=teach][data-ready]").waitFor({ state: "attached" });
  const before = await stored(page);
  const crowd = Object.fromEntries(Array.from({ length: 9000 }, (_, index) => [index, {}]));
  for (const [contents, cause] of [
    ["", "is empty"],
    [before.slice(0, -9), "damaged"],
    [NEWER.progress, "newer version"],
    [[0x89, 0x50, 0xff], "not a file of saved work"],
    [" ".repeat(MAX_FILE_BYTES), "not a file of saved work"],
    [" ".repeat(MAX_FILE_BYTES + 1), "over 2,?048 KB"],
    [progressOf(crowd), "not a file of saved work"],
  ]) {
    await openWorkFile(page, contents, "<b>work.json");
    await expect(page.locator("#teach-move").getByRole("alert")).toContainText(new RegExp(`“<b>work.json”.*${cause}.*unchanged`));
    expect(await stored(page)).toBe(before);
  }
});

test("the activities to share stand under their sections' headings", async ({ page, open }) => {
  await open("#teach");
  await page.getByRole("combobox", { name: "Lesson" }).selectOption({ label: "Parity" });
  const menu = page.getByRole("combobox", { name: "What to share" });
  await expect(menu.locator("optgroup[label='Check yourself'] > option")).toContainText(["A smudged cell", "No promises"]);
  await menu.selectOption({ label: "No promises" });
  await expect(menu.locator("option:checked")).toHaveText("No promises");
  await expect(page.getByRole("textbox", { name: "Link", exact: true })).toHaveValue(/activity=parity-quiz-two$/);
});
