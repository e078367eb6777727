// The record tells the truth through real clicks, storage, tabs and files. sessions/faults.rs has the cases that need no browser.

import { activity, answer, button, expect, part, ready, square, test } from "./support/fixtures.js";
import { hintButton, showAnswer, showButton, takeHints } from "./support/hints.js";
import { addLearner } from "./support/in-page.js";
import { TITLES, stepOf } from "./support/pages.js";
import { openTab, openWork, resetLesson } from "./support/walk.js";
import { downloaded, forget, openWorkFile, stored } from "./support/saved.js";
import { sharedData } from "./support/shared-data.js";

const PRESET = "?activity=coins-first&squares=4";

const cellsOf = (page, id) =>
  page.getByRole("table", { name: TITLES[id.split("-")[0]] }).getByRole("row", { name: new RegExp(`^${stepOf(id).title.replace(/[?.()]/g, "\\$&")} `) }).locator("th, td");

async function newTab(context, url) {
  const tab = await context.newPage();
  await tab.goto(url);
  await ready(tab);
  return tab;
}

test("the summary and its download count every try, hint, shown answer and reset", async ({ page, open, visit }) => {
  const activities = [
    { id: "coins-first", wrong: [0, 1], right: 3, points: "0 of 3" },
    { id: "parity-find", wrong: ["r1 c1", "r2 c2", "r3 c3"], right: "r4 c1", points: "0 of 2" },
    { id: "coins-practice", wrong: ["01"], right: "10", points: "0 of 5" },
  ].map((each) => ({ ...each, title: stepOf(each.id).title }));
  for (const each of activities) {
    const question = part(await visit(each.id));
    for (const text of each.wrong) await answer(question, text, "wrong");
    await answer(question, "no idea", "unreadable");
    await takeHints(question);
    each.hints = await question.locator(".hint").count();
    await showAnswer(question);
  }
  await open("#work");
  for (const { id, title, wrong, hints } of activities) await expect(cellsOf(page, id)).toHaveText([`${title} hints: ${hints}`, /^0 of/, `${wrong.length}`, "1"]);

  for (const lesson of ["coins", "parity"]) {
    await open(`?visit=${lesson}#${lesson}`);
    await expect(await resetLesson(page, lesson)).toContainText(": 0 of");
  }
  // The answers were shown, so they earn nothing now.
  for (const { id, right } of activities) await answer(part(await visit(id)), right);
  await open("#work");
  const lines = (await downloaded(page, button(page, "Download the summary"))).toString().split("\r\n");
  for (const { id, title, wrong, hints, points } of activities) {
    const more = `hints: ${hints}; resets: 1`;
    await expect(cellsOf(page, id)).toHaveText([`${title} ${more}`, points, `${wrong.length}`, "1"]);
    expect(lines).toContain(`- ${title}: ${points}; wrong tries: ${wrong.length}; answers shown: 1; ${more}`);
  }
});

test("pressing the last Hint twice shows no answer, and costs no point", async ({ page, open, visit }) => {
  const doubleClick = (hint) => hint.dblclick({ delay: 40 });
  const enterTwice = (hint) => hint.press("Enter").then(() => page.keyboard.press("Enter"));
  for (const [width, pressTwice] of [[1280, doubleClick], [320, doubleClick], [1280, enterTwice]]) {
    await page.setViewportSize({ width, height: 800 });
    const question = part(await visit("coins-quiz-fifty"));
    await takeHints(question, 1);
    await pressTwice(hintButton(question));
    await expect(question.locator(".hint")).toHaveCount(2);
    await expect(hintButton(question)).toHaveCount(0);
    await expect(showButton(question)).toBeVisible();
    if (pressTwice === enterTwice) await expect(question.getByRole("group", { name: "won’t count as solved" })).toBeFocused();
    await answer(question, 53);
    await open("#work");
    await expect(cellsOf(page, "coins-quiz-fifty")).toHaveText([/hints: 2$/, "1 of 2", "0", "0"]);
    await forget(page);
  }
});

test("another tab's save leaves a field alone while it is retyped", async ({ page, context, visit }) => {
  const field = part(await visit("coins-quiz-fifty")).getByRole("textbox");
  await answer(part(page), 7, "wrong");
  const other = await newTab(context, page.url());
  await field.fill("5");
  await answer(part(other), 50, "wrong");
  await answer(part(other, 1), 53);
  await expect(part(page, 1)).toHaveAttribute("data-state", "correct");
  await expect(field).toHaveValue("5");
  await expect(field).toBeFocused();
  await page.keyboard.type("3");
  await page.keyboard.press("Enter");
  for (const tab of [page, other]) await expect(tab.locator("[data-state=correct]")).toHaveCount(2);
});

test("a preset link in another tab brings back no point after a reset", async ({ page, context, site, open }) => {
  const linked = await newTab(context, site + PRESET);
  await answer(part(linked), 3);
  await open("#coins-finish");
  await expect(page.locator("#coins .tally")).toContainText(": 1 of");
  await expect(await resetLesson(page, "coins")).toContainText(": 0 of");
  await expect(part(linked)).toHaveAttribute("data-state", "open");
  await answer(part(linked), 1, "wrong");
  await openWork(page);
  await expect(cellsOf(page, "coins-first")).toHaveText([/resets: 1$/, "0 of 3", "1", "0"]);
  await openTab(page, "coins");
  await expect(page.locator("#coins .tally")).toContainText(": 0 of");
});

test("two devices' work adds up once, and either's home-made round can be kept", async ({ page, open, visit }) => {
  /** One wrong try, two solved problems, and a round with one cell erased. Gives the round's link. */
  async function work(query, answers, erased) {
    await open(`?activity=coins-practice${query}`);
    await answer(part(page), "01", "wrong");
    for (const right of answers) {
      await answer(part(page), right);
      await button(page, "Next problem").click();
    }
    const make = await visit("parity-make");
    await make.getByRole("radio", { name: "Erases it" }).check();
    await square(make, erased).click();
    const link = await make.getByRole("textbox").inputValue();
    await open("#work");
    return link;
  }

  const links = { "the file’s": await work("&seed=4294967295", ["11", 0], 1) };
  const file = await downloaded(page, button(page, "Save my work as a file"));
  await forget(page);
  links["this device’s"] = await work("", ["10", 2], 5);
  expect(links["this device’s"]).not.toBe(links["the file’s"]);

  const moving = page.locator("#teach-move");
  const saves = [];
  for (const gained of [2, 0]) {
    await openWorkFile(page, file);
    await expect(moving).toContainText(`New points: ${gained}.`);
    await expect(cellsOf(page, "coins-practice")).toHaveText([/problems solved: 4$/, "4 of 5", "2", "0"]);
    saves.push(await stored(page));
  }
  expect(saves[1]).toBe(saves[0]);

  const clash = moving.getByRole("group", { name: stepOf("parity-make").title });
  const maker = await newTab(page.context(), page.url().replace("#work", "?activity=parity-make"));
  const round = activity(maker, "parity-make").getByRole("textbox");
  const [shown] = (await clash.locator("span").first().textContent()).match(/the file’s|this device’s/);
  await expect(round).toHaveValue(links[shown]);
  for (const whose of [Object.keys(links).find((name) => name !== shown), shown]) {
    await button(clash, `Use ${whose}`).click();
    await expect(clash).toContainText(`shows ${whose}`);
    await expect(round).toHaveValue(links[whose]);
  }
});

test("one's own game is still there after a reload, throughout the lesson", async ({ page, visit }) => {
  const game = await visit("moves-game");
  await game.getByRole("textbox", { name: /PGN/ }).fill('[White "Ann"]\n[Black "Bo"]\n\n1. f3 e5 2. g4 Qh4#');
  await button(game, "Read the text").click();
  await expect(game.getByRole("slider")).toHaveAccessibleName("Move 1 of 4");
  await game.getByRole("slider").press("End");
  await expect(game.getByRole("slider")).toHaveAccessibleName("Move 4 of 4");
  await page.reload();
  await expect(game.locator(".game-title")).toHaveText("Ann – Bo");
  await expect(game.locator(".pair > .stack")).toContainText("Turn 2, Black: queen d8 to h4");
  await expect(await visit("moves-chart-fit")).toContainText("Averaged over 4 moves");
});

test("the inputs of typed-answers.json are marked as it allows", async ({ page, open }) => {
  const inputs = sharedData("typed-answers.json");
  test.skip(!inputs, "typed-answers.json is not in SHARED_DATA");
  await addLearner(page);
  for (const { link, part: number, typed, accept } of inputs) {
    await open(link);
    const state = await part(page, number - 1).evaluate((part, typed) => window.learner.answer(part, typed), typed);
    expect.soft(accept, `“${typed}” in ${link}`).toContain(state);
    await forget(page);
  }
});
