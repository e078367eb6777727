// Links into the parity lesson, good and bad.

import { answer, button, expect, output, part, square, test } from "./support/fixtures.js";

test("a sandbox link gets its diagnosis", async ({ page, open }) => {
  for (const [query, kind, words] of [
    ["data=101,011,110&rows=000&cols=000", "clean", "at most two digits changed"],
    ["data=101,0x1,110&rows=000&cols=000", "erasure", "row 2, column 2 must be 1"],
    ["data=1 0 1; 0 ? 1; 1 1 0&rows=0,0,0&cols=0+0+0", "erasure", "row 2, column 2 must be 1"],
    ["data=101/0X1/110&rows=010&cols=000", "inconsistent", "so it asks for a 0"],
    ["data=101,001,110&rows=000&cols=000", "data-flip", "only if just one digit changed"],
    ["data=101,011,110&rows=000&cols=001", "check-flip", "the check for column 3"],
    ["data=011,011,110&rows=000&cols=000", "inconsistent", "No single flip"],
    ["data=xx1,xx1,11x&rows=000&cols=000", "erasure", "row 3, column 3 must be 0. These stay open"],
  ]) {
    await open(`?activity=parity-sandbox&${query}`);
    await expect(output(page, "diagnosis"), query).toHaveAttribute("data-kind", kind);
    await expect(page.locator("main")).toContainText(words);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("a bad link names its cause, and falls back to a working grid", async ({ page, open }) => {
  for (const [query, cause] of [
    ["sandbox&data=101,01,110&rows=000&cols=000", "row 2 of data has 2 digits, but row 1 has 3"],
    ["sandbox&data=101,0<b>1,110&rows=000&cols=000", "“<” in data"],
    ["sandbox&data=101,011,110&rows=00&cols=000", "2 row checks"],
    ["sandbox&data=101,011,110&rows=000&cols=0000", "4 column checks"],
    ["sandbox&data=101&rows=0&cols=101", "from 2 to 8"],
    ["round&data=101,011,110&rows=0x0&cols=000", "A check can’t be erased"],
    ["round&data=x01,0x1,110&rows=000&cols=000", "erases 2 cells"],
    ["round&sheet=1330-0000-87", "check digits don’t match"],
    ["round&sheet=1330", "has 10 digits"],
  ]) {
    await open(`?activity=parity-${query}`);
    await expect(page.getByRole("alert"), query).toContainText(cause);
    await expect(page.locator("[data-square]")).toHaveCount(15);
  }
});

test("a friend's link opens a round that can be solved", async ({ page, open }) => {
  await open("?activity=parity-round&data=110,11x,010&rows=011&cols=011");
  await answer(part(page), 3);
  await answer(part(page, 1), 1);
  await page.getByRole("radio", { name: "It is 1" }).check();
  await button(part(page, 2), "Check").click();
  await expect(square(page, 5)).toHaveText("1");
  await answer(part(page, 3), "2 4 2");
});

test("a mistyped number keeps the open round", async ({ page, open }) => {
  await open("?activity=parity-round&sheet=1330-0000-78");
  await answer(part(page), 1);
  await page.getByLabel("Sheet number").fill("1330-0010-78");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("a digit is wrong");
  await expect(part(page)).toHaveAttribute("data-state", "correct");
});
