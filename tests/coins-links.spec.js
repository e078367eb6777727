// Presets, shared links and bad links.

import { activity, button, expect, output, part, ready, square, test } from "./support/fixtures.js";

const SANDBOX = "?activity=coins-sandbox";

test("a preset shows that activity alone, and follows clicks", async ({ page, open }) => {
  await open(`${SANDBOX}&squares=64&heads=3%2C10,+36&target=13&utm_source=x`);
  await expect(page.locator("[data-activity]")).toHaveCount(1);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.locator("output[name=value], output[name=flip]")).toHaveText(["45", "32"]);
  await square(page, 32).click();
  await expect(page.locator("output[name=value], output[name=flip]")).toHaveText(["13", "0"]);
});

test("the sandbox's link opens the same state", async ({ page, open }) => {
  await open(`${SANDBOX}&squares=256&heads=&target=200&seed=4`);
  await button(page, "Random board").click();
  await page.getByRole("radio", { name: "Binary" }).check();
  const before = await page.getByRole("grid").ariaSnapshot();
  expect(before).toContain("[pressed]");
  await page.goto(await page.getByLabel("Link to this board").inputValue());
  await ready(page);
  expect(await page.getByRole("grid").ariaSnapshot()).toBe(before);
});

test("a row of the table marks its square, with all 64 heads", async ({ page, open }) => {
  await open("?activity=coins-table");
  await button(page, "All heads").click();
  await page.locator("[data-row='0']").focus();
  await page.keyboard.press("End");
  await expect(square(page, 63)).toHaveClass(/pointed/);
  await square(page, 30).hover();
  await expect(page.locator("tr.pointed")).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator("tr.working td")).toHaveText(Array(6).fill("32"));
});

for (const [query, cause] of [
  ["squares=100", "100 squares"],
  ["squares=512", "from 2 to 256"],
  ["heads=-1", "“-1” in heads"],
  ["heads=1e99", "“1e99” in heads"],
  ["heads=<img src=x>", "“<img” in heads"],
  ["target=64", "64 in target"],
  ["seed=soon", "“soon” for seed"],
]) {
  test(`${query} gets an alert and a working default`, async ({ page, open }) => {
    await open(`${SANDBOX}&${query}`);
    await expect(page.getByRole("alert")).toContainText(cause);
    await square(page, 63).click();
    await expect(output(page, "value")).toHaveText("63");
  });
}

test("100 squares points to the proof", async ({ page, open }) => {
  await open(`${SANDBOX}&squares=100`);
  const [lesson] = await Promise.all([page.context().waitForEvent("page"), page.getByRole("alert").getByRole("link").click()]);
  await expect(lesson.getByRole("heading", { name: "Three squares", level: 3 })).toBeInViewport();
});

test("an unknown activity gets an alert and the landing lesson", async ({ page, open }) => {
  await open("?activity=<i>nothing");
  await expect(page.getByRole("alert")).toContainText("“<i>nothing”");
  await expect(activity(page, "coins-demo")).toBeVisible();
});

test("the second partner's link holds the final board and nothing else", async ({ page, open }) => {
  await open("?activity=coins-friend&role=first&heads=3,10,36&target=13");
  await square(page, 32).click();
  await button(page, "That is my flip").click();
  const link = await page.getByLabel("only the final board").inputValue();
  expect(new URL(link).search).toBe("?activity=coins-friend&squares=64&heads=3,10,32,36&role=second");
  await page.goto(link);
  await ready(page);
  await square(page, 13).click();
  await button(page, "That is the target").click();
  await expect(page.locator(".story")).toContainText("does stand for 13");
});

test("a seed gives the problem that the native core gives", async ({ page, open }) => {
  await open("?activity=coins-practice&seed=9");
  const prompts = [];
  for (let skipped = 0; skipped < 4; skipped++) {
    await expect(part(page).locator("label")).not.toHaveText(prompts.at(-1) ?? "");
    prompts.push(await part(page).locator("label").textContent());
    await button(page, "Skip this one").click();
  }
  expect(prompts.map((prompt) => prompt.match(/\d/g).join(" "))).toEqual(["1 1 2", "1 2", "2 3", "0 2 2"]);
});

test("on 256 squares the table follows each flip", async ({ page, open }) => {
  await open("?activity=coins-sandbox&squares=256&heads=3,200");
  for (const number of [77, 3]) await square(page, number).click();
  await expect(output(page, "value")).toHaveText(String(77 ^ 200));
  await expect(page.locator("[data-row] > th")).toHaveText(["77", "200"]);
});
