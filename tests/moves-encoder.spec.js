// The encoder: its links, its fields and its board.

import { cell, chessData, drag } from "./support/chess.js";
import { button, expect, expectNoAxeFindings, output, test } from "./support/fixtures.js";
import { addLearner } from "./support/in-page.js";

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const PROMOTION = "8/5P2/8/1k6/8/8/8/2K5 w - - 0 1";
const CODES = ["squares", "piece-square", "piece-move", "list"];
const link = (parameters) => `?${new URLSearchParams({ activity: "moves-encoder", ...parameters })}`;
const shown = (page) => Promise.all([...CODES, "legal"].map((name) => output(page, name).innerText()));
const field = (page, name) => page.getByRole("textbox", { name, exact: true });

test("a link's move shows in every code", async ({ page, open }) => {
  const cases = [
    [START, "e2e4", "100001100011", "0100100011", "010000000", "00001000", "20"],
    [PROMOTION, "f7f8r", "101110101001", "0000101001", "000000001", "00000001", "9"],
    ["r3k3/8/8/8/8/8/8/4K3 b q - 0 1", "e8c8", "100111010111", "0001010111", "000100000", "00001010", "16"],
    ["7k/8/8/3pP3/8/8/8/K7 w - d6 0 2", "e5d6", "100100011101", "0000011101", "000000000", "00000000", "5"],
  ];
  for (const [fen, move, ...expected] of cases) {
    await open(link({ fen, move }));
    expect(await shown(page), move).toEqual(expected);
  }
});

test("a link reads as people write it", async ({ page, open }) => {
  for (const query of [`fen=${START.replaceAll(" ", "_")}&move=Nf3`, `fen=${START.replaceAll(" ", "+")}&move=1._nf3`, "move=G1-F3"]) {
    await open(`?activity=moves-encoder&${query}`);
    await expect(output(page, "list")).toHaveText("00010010");
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  await open(link({ fen: "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w" }));
  expect(await shown(page)).toEqual(["", "", "", "", "218"]);
  await open(link({ fen: "4k3/8/8/8/8/8/8/4K3 w KQ e6" }));
  await expect(page.locator(".note")).toHaveText(/castling right was dropped.*en passant square was dropped/);
});

test("a bad link names its cause, and the board still works", async ({ page, open }) => {
  const cases = [
    [{ fen: "8/8/8/8/8/8/8/8 w", move: "e2e4" }, "exactly one king"],
    [{ fen: "8/8/8 w" }, "8 ranks"],
    [{ fen: "4k2R/8/8/8/8/8/8/4K3 w" }, "Black is in check"],
    [{ fen: "k".repeat(5000) }, "4096 bytes"],
    [{ move: "e2e5" }, "“e2e5” is an illegal move"],
    [{ move: "<b>x</b>" }, "“<b>x</b>” is unreadable"],
  ];
  for (const [parameters, cause] of cases) {
    await open(link(parameters));
    await expect(page.getByRole("alert")).toContainText(cause);
    await cell(page, "e2").click();
    await cell(page, "e4").click();
    await expect(output(page, "list")).toHaveText("00001000");
  }
  await open(link({ fen: PROMOTION, move: "f7f8" }));
  await expect(page.getByRole("alert")).toContainText("what the pawn becomes");
  await expectNoAxeFindings(page);
});

test("the promotion picker can be cancelled, and turning the board changes no code", async ({ page, open }) => {
  await open(link({ fen: PROMOTION }));
  await cell(page, "f7").click();
  await cell(page, "f8").click();
  await expect(button(page, "queen")).toBeFocused();
  await expectNoAxeFindings(page);
  await page.keyboard.press("Escape");
  await expect(cell(page, "f8")).toBeFocused();
  await expect(output(page, "list")).toBeEmpty();
  await page.keyboard.press("Enter");
  await button(page, "bishop").click();
  await expect(field(page, "Move")).toHaveValue("f8=B");
  const before = await shown(page);
  await button(page, "Turn the board").click();
  await expect(page.locator("[data-square]").first()).toHaveAccessibleName("h1");
  expect(await shown(page)).toEqual(before);
  await page.goto(await field(page, "A link to this position and move").inputValue());
  await expect.poll(() => shown(page)).toEqual(before);
});

test("a refused FEN stays in its box and leaves the board alone", async ({ page, open }) => {
  await open(link({}));
  await field(page, "Position (FEN)").fill("4k3/8/8/8/8/8/8/4K2P w");
  await expect(page.getByRole("alert")).toContainText("the one on h1");
  await expect(field(page, "Position (FEN)")).toHaveValue("4k3/8/8/8/8/8/8/4K2P w");
  await expect(output(page, "list")).toHaveText("00001000");
});

test("the position and the move survive a reload, and a link still opens as written", async ({ page, open }) => {
  const fen = "4k2r/8/8/8/3pP3/8/8/R3K3 b Qk e3 0 31";
  await open(link({}));
  await field(page, "Position (FEN)").fill(fen);
  await field(page, "Move").fill("dxe3");
  const before = await shown(page);
  await page.reload();
  await expect(field(page, "Position (FEN)")).toHaveValue(fen);
  expect(await shown(page)).toEqual(before);
  await open(link({ move: "d4" }));
  await expect(field(page, "Position (FEN)")).toHaveValue(START);
});

test("code-vectors.json", async ({ page, open }) => {
  const vectors = chessData("code-vectors.json");
  test.skip(!vectors, "code-vectors.json is not in CHESS_DATA");
  await addLearner(page);
  await open(link({}));
  const fields = await Promise.all(["Position (FEN)", "Move"].map((name) => field(page, name).elementHandle()));
  const names = [...CODES, "legal"];
  const encodeAll = async ([[fenField, moveField], names, vectors]) => {
    const seen = [];
    for (const { fen, move } of vectors) {
      await window.learner.fill(fenField, fen);
      await window.learner.fill(moveField, move);
      seen.push([fen, move, ...names.map((name) => document.querySelector(`output[name=${name}]`).innerText)]);
    }
    return seen;
  };
  const expected = vectors.map((vector) => [vector.fen, vector.move, ...names.map((name) => String(vector[name]))]);
  expect(await page.evaluate(encodeAll, [fields, names, vectors])).toEqual(expected);
});

test("the positions of forms.json", async ({ page, open }) => {
  const forms = chessData("forms.json");
  test.skip(!forms, "forms.json is not in CHESS_DATA");
  for (const { input, legal, notice, refuse } of forms.filter((form) => form.kind === "fen")) {
    await open(link({ fen: input }));
    await expect(output(page, "legal")).toHaveText(String(legal ?? 20));
    await expect(page.getByRole("alert")).toHaveText(refuse ? [new RegExp(refuse, "i")] : []);
    await expect(page.locator(".note")).toHaveText(notice ? [/dropped/] : []);
  }
});

test("the mouse can drag a piece, and only to a legal square", async ({ page, open }) => {
  await open(link({ fen: START }));
  await drag(page, "g1", "g3");
  await expect(cell(page, "g1")).toHaveClass("selected");
  await expect(field(page, "Move")).toHaveValue("");
  await drag(page, "g1", "f3");
  await expect(field(page, "Move")).toHaveValue("Nf3");
  await drag(page, "e2", "e4");
  await expect(field(page, "Move")).toHaveValue("e4");
});

test("Kg1 is read as castling, typed or in a link", async ({ page, open }) => {
  const fen = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
  await open(link({ fen, move: "O-O" }));
  const castling = await shown(page);
  await open(link({ fen }));
  await field(page, "Move").fill("Kg1");
  await expect.poll(() => shown(page), "typed").toEqual(castling);
  await open(link({ fen, move: "Kg1" }));
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await shown(page)).toEqual(castling);
});
