// "Pass it on": its hand-overs, and what its links and reloads give away.

import { activity, button, expect, ready, square, test } from "./support/fixtures.js";

const FRIEND = "?activity=coins-friend";
const story = (page) => page.locator(".story");

for (const address of [`${FRIEND}&squares=16&heads=3,10&target=13&role=first`, "#coins-friend"]) {
  test(`a reload shows the second partner no target, from ${address}`, async ({ page, open }) => {
    await open(address);
    if (address.startsWith("#")) for (const name of ["The board is ready", "I am Fox"]) await button(page, name).click();
    await square(page, 4).click();
    await button(page, "That is my flip").click();
    for (const isHandedOver of [false, true]) {
      if (isHandedOver && address.startsWith("#")) await button(page, "I am Owl").click();
      await expect(page).not.toHaveURL(/target/);
      await page.reload();
      await ready(page);
      await expect(story(page)).toContainText("Owl");
      await expect(story(page)).not.toContainText(/\d/);
      await expect(activity(page, "coins-friend").locator(".target, .flipped")).toHaveCount(0);
    }
  });
}

test("a reload keeps each hand-over's link", async ({ page, open }) => {
  await open(`${FRIEND}&squares=16&heads=3,10&target=13&role=opponent`);
  await button(page, "The board is ready").click();
  await page.reload();
  await expect(page.locator(".copy input")).toHaveValue(/heads=3,10&target=13&role=first$/);
  await button(page, "I am Fox").click();
  await square(page, 4).click();
  await button(page, "That is my flip").click();
  await page.reload();
  await expect(page.locator(".copy input")).toHaveValue(/heads=3,4,10&role=second$/);
});

test("a link that is cut short says so", async ({ page, open }) => {
  for (const cut of ["squares=16&heads=3,1", "squares=16&heads=3,10&target=13&ro", "squares=16&heads=3,10&role=", "role=first&heads=3,10"]) {
    await open(`${FRIEND}&${cut}`);
    await expect(page.getByRole("alert"), cut).toContainText("cut short");
    await expect(story(page)).toContainText("Opponent");
  }
  await open(`${FRIEND}&squares=16&heads=3,10&role=sec`);
  await expect(page.getByRole("alert")).toContainText("“sec”");
});

test("a hand-over can be taken back, or left for a new game", async ({ page, open }) => {
  await open(`${FRIEND}&squares=16&heads=3,10&target=13&role=opponent`);
  for (const name of ["The board is ready", "Go back a turn"]) await button(page, name).click();
  await expect(story(page)).toContainText("The target is now 13");
  for (const name of ["The board is ready", "I am Fox"]) await button(page, name).click();
  await square(page, 4).click();
  for (const name of ["That is my flip", "Go back a turn"]) await button(page, name).click();
  await expect(story(page)).toContainText("you have flipped coin 4");
  await square(page, 5).click();
  await button(page, "That is my flip").click();
  await expect(page.getByLabel("only the final board")).toHaveValue(/heads=3,5,10&/);
  await button(page, "New game").click();
  await expect(story(page)).toContainText("Opponent");
  await expect(story(page)).toBeFocused();
});
