// The move model in the page: when it loads, how it fails, and that it agrees with the native build.

import { readFileSync } from "node:fs";

import { activity, answer, button, expect, output, part, settled, test } from "./support/fixtures.js";
import { addLearner } from "./support/in-page.js";

const golden = (name) => readFileSync(new URL(`../crates/core/tests/moves/${name}`, import.meta.url), "utf8");
const { games } = JSON.parse(golden("learned-vectors.json"));
const WEIGHTS = /moves-model-1\.bin/;

const mean = (chart, name) => chart.getByRole("row", { name }).locator("b");

test("the weights are fetched once, when a step that needs them opens", async ({ page, open }) => {
  const fetches = [];
  page.on("request", (request) => WEIGHTS.test(request.url()) && fetches.push(request.url()));
  for (const id of ["moves", "moves-below-eight", "moves-chart-hunch"]) await open(`#${id}`);
  await settled(page, "moves");
  expect(fetches).toEqual([]);
  await open("#moves-duel");
  await expect(button(page, "Show the move")).toBeVisible();
  await open("#moves-model");
  await expect(output(activity(page, "moves-model"), "learned")).toHaveText(games[0].learned.split(" ")[0]);
  for (const id of ["moves-duel", "moves-chart-model", "moves-chart-limit"]) {
    await open(`#${id}`);
    await expect(activity(page, id)).toBeVisible();
    await expect(page.locator(".model-gate")).toHaveCount(0);
  }
  expect(fetches).toHaveLength(1);
  await open("?view=all#moves");
  await expect(output(activity(page, "moves-model"), "learned")).toHaveText(/^[01]+$/);
  expect(fetches, "four activities open at once share one").toHaveLength(2);
});

for (const [fault, respond, message] of [
  ["never arrives", (route) => route.abort(), "could not be downloaded"],
  ["is some other file", (route) => route.fulfill({ body: "<h1>Sign in</h1>" }), "arrived damaged"],
  ["is of another version", (route) => route.fulfill({ body: "1CMM\x09" }), "is version 9"],
]) {
  test(`a model that ${fault} is explained, and can be tried again`, async ({ page, open, errors }) => {
    await page.route(WEIGHTS, respond);
    await open("?activity=moves-model");
    await expect(page.getByRole("alert")).toContainText(message);
    await page.unroute(WEIGHTS);
    await button(page, "Try again").press("Enter");
    await expect(page.locator(".model-ready")).toBeFocused();
    await expect(output(page, "learned")).toHaveText(/^[01]+$/);
    expect(errors.splice(0).filter((error) => !error.includes("ERR_FAILED"))).toEqual([]);
  });
}

test("the golden vectors hold in wasm", async ({ page, open }) => {
  await addLearner(page);
  for (const game of games) {
    await open(`?${new URLSearchParams({ activity: "moves-model", fen: game.fen, moves: game.moves })}`);
    await expect(output(page, "chance")).toBeVisible();
    const shown = await button(page, "Later").evaluate(async (next, count) => {
      const codes = { chance: [], learned: [], "learned-pause": [] };
      for (let move = 1; move <= count; move++) {
        for (const name in codes) codes[name].push(document.querySelector(`output[name=${name}]`).value.replace(",", ""));
        await window.learner.click(next);
      }
      return codes;
    }, game.moves.split(" ").length);
    for (const name in shown) expect(shown[name].join(" "), `${name} from ${game.fen}`).toBe(game[name]);
  }
});

test("a game of one's own reaches every chart, and pause codes keep their own column", async ({ page, open }) => {
  const average = (codes) => (Math.round((100 * codes.replaceAll(" ", "").length) / codes.split(" ").length) / 100).toFixed(2);
  const [first, last] = ["fit", "limit"].map((step) => activity(page, `moves-chart-${step}`));
  await open("#moves-chart-fit");
  await button(first, "Use your own game").click();
  await first.getByRole("textbox").fill(games[1].moves);
  await button(first, "Read the text").click();
  for (const game of [games[1], games[0]]) {
    await open("#moves-model");
    await expect(activity(page, "moves-model")).toContainText(`Position 1 of ${game.moves.split(" ").length + 1}`);
    await open("#moves-chart-limit");
    await expect(last).toContainText(`Averaged over ${game.moves.split(" ").length} moves`);
    await expect(mean(last.getByRole("table", { name: "Two signals" }), "model’s tree")).toHaveText(average(game.learned));
    await expect(mean(last.getByRole("table", { name: "Three signals" }), "model’s ranking")).toHaveText(average(game["learned-pause"]));
    if (game === games[1]) await button(last, "Back to the sample game").click();
  }
});

test("a very long game is counted in slices, and can be left", async ({ page, open }) => {
  await open("?activity=moves-chart-model");
  await button(page, "Use your own game").click();
  await page.getByRole("textbox").fill("Nf3 Nf6 Ng1 Ng8 ".repeat(2500));
  await button(page, "Read the text").click();
  await expect(page.getByText(/Counted [1-9]\d* of 10000 moves/)).toBeVisible();
  await button(page, "Back to the sample game").click();
  await expect(page.getByText("Averaged over 114 moves")).toBeVisible();
});

test("a bad link names its fault, and shows the sample game", async ({ page, open }) => {
  for (const [query, fault] of [["moves=e4,e4", "Move 2"], ["fen=8/8", "fen"], ["at=999", "from 1 to 115"], [`moves=${"Nf3,Nf6,Ng1,Ng8,".repeat(151)}`, "more than 600"]]) {
    await open(`?activity=moves-model&${query}`);
    await expect(page.getByRole("alert")).toContainText(fault);
    await expect(page.getByText("Position 1 of 115")).toBeVisible();
  }
});

test("practice sets the golden problems, and climbs a level", async ({ page, open }) => {
  const [first, second] = golden("golden-average.txt").split("\n").map((line) => line.split(" = ")[1]);
  await open("?activity=moves-average-practice&seed=1");
  await answer(part(page), first);
  await button(page, "Next problem").click();
  await page.getByRole("radio").nth(Number(second)).check();
  await button(page, "Check").click();
  await button(page, "Next problem").click();
  await expect(page.getByText("Level 2 of 3 · 2 solved")).toBeVisible();
});

test("on a slow device, each square still shows just the piece that it names", async ({ page, open }) => {
  await open("?activity=moves-model");
  await expect(output(page, "learned")).toHaveText(/^[01]+$/);
  // Yew then breaks off between drawing the activity and drawing its board.
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 6 });
  for (let number = 2; number < 8; number++) {
    await button(page, "Later").click();
    await expect(page.getByText(`Position ${number} of`)).toBeVisible();
  }
  const misdrawn = (cells) => cells.filter((cell) => cell.querySelectorAll(".piece").length !== Number(/white|black/.test(cell.ariaLabel))).length;
  expect(await page.locator("[data-square]").evaluateAll(misdrawn)).toBe(0);
});
