// The opening scene, and the marks on a coin board.

import { activity, button, expect, part, square, test } from "./support/fixtures.js";

const heads = (scope) => scope.locator("[data-square][aria-pressed=true]").evaluateAll((all) => all.map((head) => Number(head.dataset.square)));

test("the first tap hides the key, Fox flips one coin, and Owl finds the key", async ({ page, open }) => {
  await open("?activity=coins-demo&squares=64&heads=3,10,36");
  await expect(page.locator(".board .key")).toHaveCount(0);
  await square(page, 13).click();
  await expect(square(page, 13).locator(".key")).toBeVisible();
  expect(await heads(page)).toEqual([3, 10, 36]);
  await button(page, "Call Fox").click();
  await expect(page.locator(".speech")).toHaveText("Can I come in yet?");
  expect(await heads(page)).toEqual([3, 10, 32, 36]);
  await expect(page.locator("button.named")).toHaveCount(0);
  await button(page, "Call Owl").click();
  await expect(page.locator(".speech")).toHaveText("It’s under 13!");
  await expect(page.locator("button.named")).toHaveAttribute("data-square", "13");
  await button(page, "Play again").click();
  await expect(page.locator("[data-square]:focus")).toHaveCount(1);
  await expect(page.locator("button:is(.named, .flipped, .target)")).toHaveCount(0);
});

test("a coin turned after Fox has left calls for a new flip", async ({ page, open }) => {
  await open("#coins");
  const scene = activity(page, "coins-demo");
  for (const partner of [".fox", ".owl"]) await expect(scene.locator(partner)).toBeVisible();
  await square(scene, 42).click();
  await button(scene, "Call Fox").click();
  await square(scene, 5).click();
  for (const name of ["Call Fox", "Call Owl"]) await button(scene, name).click();
  await expect(scene.locator("button.named.target")).toHaveCount(1);
});

test("a link's key is hidden already, and can be moved", async ({ page, open }) => {
  await open("?activity=coins-demo&squares=16&heads=3&target=5");
  await square(page, 7).click();
  await button(page, "Move the key").click();
  await square(page, 9).click();
  await expect(page.locator("button.target")).toHaveAttribute("data-square", "9");
  expect(await heads(page)).toEqual([3, 7]);
});

test("a table stands beside its board, and has totals only when they are asked for", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const [aids, totals] of [["", 0], ["&aids=no-totals", 0], ["&aids=totals", 2]]) {
    await open(`?activity=coins-first&heads=3,10,36&target=13${aids}`);
    await expect(page.locator("tfoot tr")).toHaveCount(totals);
    const [board, table] = [await page.getByRole("grid").boundingBox(), await page.locator(".bit-table table").boundingBox()];
    expect(table.x).toBeGreaterThanOrEqual(board.x + board.width);
    expect(table.x + table.width).toBeLessThanOrEqual(360);
  }
});

test("no square's number touches its coin", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const touchesCoin = (number) => {
    const cell = number.parentElement;
    return number.getBoundingClientRect().bottom > cell.getBoundingClientRect().top + parseFloat(getComputedStyle(cell, "::before").top);
  };
  for (const address of ["#coins", "#coins-four", "?activity=coins-second&squares=16", "?activity=coins-second&squares=64"]) {
    await open(address);
    expect(await square(page, 3).locator("span").evaluate(touchesCoin), address).toBe(false);
  }
});

test("a square under the pointer doesn't look chosen", async ({ page, open }) => {
  await open("?activity=coins-second&squares=16&heads=2,7");
  const look = (cell) => ["backgroundColor", "boxShadow"].map((name) => getComputedStyle(cell)[name]);
  await square(page, 7).hover();
  await expect(square(page, 7)).toHaveClass(/pointed/);
  const hovered = await square(page, 7).evaluate(look);
  await square(page, 7).click();
  await expect(part(page).getByRole("textbox")).toHaveValue("7");
  for (const [index, style] of hovered.entries()) await expect.poll(async () => (await square(page, 7).evaluate(look))[index]).not.toBe(style);
});

test("on a phone, 256 squares keep their row labels as the board scrolls", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open("?activity=coins-sandbox&squares=256&labels=binary");
  await square(page, 255).click();
  await expect(square(page, 240)).not.toBeInViewport();
  const label = page.locator(".row-marks > *").last();
  await expect(label).toHaveText("1111");
  await expect(label).toBeInViewport({ ratio: 0.9 });
  const isOnTop = (mark) => {
    const { x, y, width, height } = mark.getBoundingClientRect();
    return mark.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  expect(await label.evaluate(isOnTop)).toBe(true);
});
