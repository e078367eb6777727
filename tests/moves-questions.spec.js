// Feedback for each slip, the sender's mistakes, and the receiver's signals.

import { cell, drag } from "./support/chess.js";
import { activity, answer, button, expect, output, part, stopClock, test } from "./support/fixtures.js";
import { takeHints } from "./support/hints.js";
import { addLearner } from "./support/in-page.js";

const SLIPS = [
  ["moves-doubling-quiz", 0, "8", "It doubles them"],
  ["moves-doubling-quiz", 1, "4", "16 patterns for 26 things"],
  ["moves-quiz-counting", 0, "5", "round up, never down"],
  ["moves-list-quiz", 1, "3", "Did you count from 0?"],
  ["moves-list-quiz", 0, "30", "That is too many"],
  ["moves-list-quiz", 0, "2", "That is too few"],
  ["moves-quiz-pinned", 0, "17", "That move is illegal"],
  ["moves-quiz-black", 0, "c1=B", "Did you scan from a1?"],
  ["moves-quiz-pinned", 2, "00000111", "Counting starts from 1, but the patterns start from 0"],
  ["moves-quiz-pinned", 2, "110", "It has 3 buzzes, and Owl expects 8"],
  ["moves-quiz-black", 0, "Ng6", "Did you take the pattern as the move’s number?"],
  ["moves-quiz-black", 2, "010001010111", "the choices are numbered 0 to 3"],
  ["moves-send", 0, "11111111", "It asks for move 256, and the list is not that long"],
  ["moves-send", 0, "00000000", "Owl plays rook c8 to a8"],
];

test("each slip has its own feedback", async ({ page, open }) => {
  for (const [id, index, text, feedback] of SLIPS) {
    await open(`?activity=${id}`);
    await answer(part(page, index), text, "wrong");
    await expect(part(page, index).locator(".feedback"), `${text} in ${id}`).toContainText(feedback);
  }
  await answer(part(page), "012", "unreadable");
});

test("a move can be typed as the page says it", async ({ page, open }) => {
  await open("?activity=moves-quiz-black");
  await answer(part(page), "pawn e2 to e4", "unreadable");
  await expect(part(page).locator(".feedback")).toContainText("It is Black’s turn");
  await answer(part(page), "Knight h4 to f5");
});

test("the hints for reading the list lead to the move's own number", async ({ page, open }) => {
  await open("?activity=moves-quiz-black");
  await takeHints(part(page), 2);
  await expect(part(page)).toContainText("00000010 stands for 2, so find move 3.");
  for (const name of ["h4", "f5"]) await cell(page, name).click();
  await expect(part(page).getByRole("textbox")).toHaveValue("Nf5");
  await expect(part(page).locator(".reading")).toContainText("knight h4 to f5");
});

test("pieces can be dragged on the boards for trying things out", async ({ page, open }) => {
  for (const [id, from, to, piece] of [["primer", "d4", "d1", "rook"], ["queen", "a1", "d4", "queen"], ["build", "h1", "h5", "king"]]) {
    await open(`?activity=moves-${id}`);
    await drag(page, from, to);
    await expect(cell(page, to)).toHaveAccessibleName(new RegExp(`white ${piece}`));
    await expect(cell(page, from).locator(".piece")).toHaveCount(0);
  }
});

test("every topic's hints climb to an answer that is marked correct", async ({ page, open }) => {
  await addLearner(page);
  await open("?activity=moves-practice&seed=7");
  for (const topic of ["Counting", "Pieces and squares", "The list"]) {
    await page.getByRole("combobox").selectOption({ label: topic });
    const states = await activity(page, "moves-practice").evaluate(async (root) => {
      const { answer, press, showAnswer } = window.learner;
      const states = [];
      while (states.length < 4) {
        const part = root.querySelector("[data-state]");
        states.push(await answer(part, await showAnswer(part)));
        await press(root, "Next problem");
      }
      return states;
    });
    expect(states, topic).toEqual(Array(4).fill("correct"));
  }
});

test("the builder says why a position is impossible, and can undo it", async ({ page, open }) => {
  await open("?activity=moves-build");
  await page.getByText("Place other pieces").click();
  await button(page, "white knight").click();
  await cell(page, "c2").click();
  await expect(page.locator(".note")).toContainText("Black is in check, but it is the other side’s move");
  await button(page, "Undo").click();
  await expect(output(page, "legal")).toHaveText("10");
});

test("light, sound and vibration carry the pattern, at most three flashes a second", async ({ page, open }) => {
  await page.addInitScript(() => {
    window.felt = [];
    window.tones = 0;
    navigator.vibrate = (length) => window.felt.push(length) > 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function () {
      window.tones++;
      start.call(this);
    };
  });
  await page.clock.install();
  await open("?activity=moves-receive&code=piece-square&seed=3");
  await stopClock(page);
  await page.locator(".lamp").evaluate((lamp) => {
    window.flashes = [];
    new MutationObserver(() => lamp.matches(".lit") && window.flashes.push(performance.now())).observe(lamp, { attributes: true });
  });
  await page.getByText("Options").click();
  await page.getByRole("radio", { name: "Fast" }).check();
  await expect(page.locator(".tape")).toBeHidden();
  for (const name of ["Sound", "Vibration", "Show as text"]) await page.getByRole("checkbox", { name }).check();
  await button(page, "Play the buzzes").click();
  await page.clock.runFor(10_000);
  await expect(button(page, "Play them again")).toBeVisible();
  const { felt, tones, flashes } = await page.evaluate(() => ({ felt: window.felt.slice(1), tones: window.tones - 1, flashes: window.flashes }));
  await expect(page.locator(".tape")).toHaveText(felt.map((length) => (length > 200 ? 1 : 0)).join(""));
  expect([tones, flashes.length]).toEqual([10, 10]);
  expect(Math.min(...flashes.slice(3).map((time, index) => time - flashes[index]))).toBeGreaterThan(1000);
});

test("a browser without vibration says so", async ({ page, open }) => {
  await page.addInitScript(() => delete Navigator.prototype.vibrate);
  await open("?activity=moves-receive");
  await page.getByText("Options").click();
  await page.getByRole("checkbox", { name: "Vibration" }).click();
  await expect(page.locator(".round-options")).toContainText("can’t vibrate");
  await expect(page.getByRole("checkbox", { name: "Vibration" })).not.toBeChecked();
});

test("a logarithm, or a count of patterns, is told from a count of buzzes", async ({ page, open }) => {
  await open("?activity=moves-doubling-quiz");
  const letters = page.locator("[data-state]").nth(1);
  for (const [typed, state, said] of [["4.7", "unreadable", "part of a buzz"], ["32", "wrong", "32 patterns would be enough"]]) {
    await letters.getByRole("textbox").fill(typed);
    await letters.getByRole("textbox").press("Enter");
    await expect(letters).toHaveAttribute("data-state", state);
    await expect(letters).toContainText(said);
  }
});

test("a hint doesn't read a short pattern as a number", async ({ page, open }) => {
  await open("?activity=moves-receive&code=piece-short&seed=13");
  await takeHints(part(page), 2);
  await expect(part(page)).toContainText("10 is not read as a number: it comes in place 5");
  await expect(part(page)).not.toContainText(/\b10 stands for/);
});

test("help with binary and with chess opens in place", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const [id, words, help] of [["moves-be-the-sender", "in binary", "Go through the places"], ["moves-your-scan", "legal moves", "a knight leaps"]]) {
    await open(`#${id}`);
    await button(page, words).click();
    await expect(page.locator(`[data-step=${id}] .definition:visible`).getByText(help)).toBeInViewport();
  }
});

test("the record's caption drops the last move when another piece is picked up", async ({ visit }) => {
  const most = await visit("moves-most");
  for (const name of ["g1", "h2"]) await cell(most, name).click();
  await expect(most).toContainText("Move 218 is bishop g1 to h2");
  await cell(most, "a8").click();
  await expect(most).toContainText("rook on a8");
  await expect(most).toContainText("Choose where that piece goes");
  await expect(most).not.toContainText("g1 to h2");
});
