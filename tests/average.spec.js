// The moves lesson's second part from end to end, by pointer and by keyboard alone.

import { activity, announcer, answer, button, expect, expectNoAxeFindings, output, part, test } from "./support/fixtures.js";
import { keyboard, pointer } from "./support/hands.js";

const place = (name) => "abcdefgh".indexOf(name[0]) + 8 * (8 - name[1]);
const note = (scope) => scope.locator(".note");
const means = async (scope) => (await scope.locator(".bar-chart b").allTextContents()).map(Number);

async function play(hands, board, move) {
  await hands.pick(board, place(move.slice(0, 2)));
  await hands.pick(board, place(move.slice(2)));
}

async function fit(hands, figure) {
  const moves = figure.locator(".fitted li button");
  for (let length = 8; length > 2; length--) await hands.press(button(figure, "One buzz fewer"));
  await expect(note(figure)).toContainText("only 4 patterns for 5 moves");
  await hands.press(button(figure, "One buzz more"));
  for (const index of [0, 1, 2, 3]) await hands.press(moves.nth(index));
  await expect(note(figure)).toContainText("No pattern is spare");
  await expect(moves.locator(".buzzes")).toHaveText(["00", "01", "10", "110", "111"]);
  await hands.choose(figure.getByRole("radio", { name: "In check" }));
  for (let length = 8; length > 0; length--) await hands.press(button(figure, "One buzz fewer"));
  await expect(note(figure)).toContainText("A forced move is free");
}

async function stream(hands, figure) {
  const read = (name) => hands.press(figure.getByRole("button", { name }));
  await read("pawn to d4");
  await expect(note(figure)).toContainText("doesn’t fit");
  for (const name of ["knight to f3", "pawn to d4", "pawn to c4", "pawn to e4", "pawn to c4", "pawn to c4"]) await read(name);
  await expect(note(figure)).toContainText("2 of its 6 readings");
}

async function repair(hands, figure) {
  await expect(note(figure)).toContainText("Was that pawn to e4, or the start of 00");
  await hands.type(figure.getByLabel("pawn to d4"), "12");
  await expect(note(figure)).toContainText("pawn to d4 is “12”. Use 0 for short and 1 for long");
  for (const [name, word] of [["pawn to d4", "10"], ["knight to f3", "110"], ["pawn to c4", "1 1 1"]]) await hands.type(figure.getByLabel(name), word);
  await expect(note(figure)).toContainText("Repaired");
  await expect(figure.getByRole("listitem").nth(2).locator(".unseen")).toHaveText("knight to f3. Its buzzes are long, long, short.");
}

async function surprise(hands, figure) {
  await play(hands, figure, "b4c3");
  await expect(output(figure, "you")).toHaveText("1");
  await hands.press(button(figure, "Play on"));
  for (const move of ["c1d2", "c1d2", "d1d2", "e1f1"]) await play(hands, figure, move);
  await expect(note(figure)).toContainText("It was pawn b2 to c3. That costs 3 buzzes");
  await expect(output(figure, "you")).toHaveText("4");
}

async function huffman(hands, figure) {
  const join = async (...pairs) => {
    for (const games of pairs.flat()) await hands.press(figure.getByRole("button", { name: new RegExp(`: ${games} games`) }));
  };
  await join([8, 6], [14, 11], [25, 13], [35, 27], [38, 62]);
  await expect(note(figure)).toContainText("239 buzzes. The best takes 238. Look at join 2");
  await hands.press(button(figure, "Show the best tree"));
  await expect(figure.getByRole("list", { name: "The best tree" }).getByRole("listitem")).toHaveCount(6);
  for (let undone = 0; undone < 4; undone++) await hands.press(button(figure, "Undo"));
  await join([13, 11], [14, 24], [35, 27], [38, 62]);
  await expect(note(figure)).toContainText("238 buzzes: no tree does better");
}

async function model(hands, figure) {
  await expect(figure.locator(".model-ready")).toBeVisible();
  await hands.pick(figure, place("g1"));
  await expect(figure.getByRole("button", { name: /^(f3|h3), can be reached, chance/ })).toHaveCount(2);
  await hands.pick(figure, place("h3"));
  await hands.press(figure.locator(".more > summary"));
  await expect(figure.locator("caption")).toContainText("Why knight g1 to h3?");
  await expect(figure.locator(".code-tree .current code")).toHaveText(await output(figure, "learned").textContent());
  await hands.press(button(figure, "Play the move"));
  await expect(figure).toContainText("Position 2 of 2");
  await hands.press(button(figure, "Back to the game"));
  await expect(figure).toContainText("Position 1 of 115");
}

async function duel(hands, figure) {
  await expect(figure.locator(".model-ready")).toBeVisible();
  await play(hands, figure, "d1d8");
  await expect(output(figure, "you")).toHaveText("1");
  await expect(note(figure)).toContainText(new RegExp(`The model tried .* pays ${await output(figure, "rival").textContent()}\\.`));
}

async function entropy(hands, figure, page) {
  await expect(figure.getByRole("row", { name: "Average surprise" })).toContainText("1.19");
  const slider = figure.getByRole("slider").first();
  if (hands.tabTo) {
    await hands.tabTo(slider);
    for (let games = 12; games > 4; games--) await page.keyboard.press("ArrowLeft");
  } else {
    await slider.fill("4");
  }
  await expect(note(figure)).toContainText("They meet at 1.75");
}

async function quiz(hands, figure) {
  for (const [index, right] of [12, 5, 51, 5, /arrives correctly/, /pauses carry/].entries()) {
    const question = part(figure, index);
    if (index < 4) await hands.type(question.getByRole("textbox"), right);
    else await hands.choose(question.getByRole("radio", { name: right }));
    await hands.press(button(question, "Check"));
    await expect(question).toHaveAttribute("data-state", "correct");
  }
}

const STEPS = { fit, stream, repair, surprise, huffman, model, duel, entropy, "average-quiz": quiz };

for (const [way, makeHands] of Object.entries({ pointer, keyboard })) {
  test(`the whole part works by ${way}, and is still there after a reload`, async ({ page, open, visit }) => {
    for (const [name, step] of Object.entries(STEPS)) await step(makeHands(page), await visit(`moves-${name}`), page);

    const chart = await visit("moves-chart-model");
    await expect(chart.locator(".model-gate")).toHaveCount(0);
    await expect(chart).toContainText("Averaged over 114 moves");
    const bars = await means(chart);
    expect(new Set(bars).size).toBe(5);
    expect(bars).toEqual(bars.toSorted((a, b) => b - a));

    await open("#moves-repair");
    await expect(note(activity(page, "moves-repair"))).toContainText("Repaired");
    await open("#moves-huffman");
    await expect(note(activity(page, "moves-huffman"))).toContainText("no tree does better");
    await open("#moves-surprise");
    await expect(output(activity(page, "moves-surprise"), "you")).toHaveText("4");
  });
}

for (const [colorScheme, width] of [["light", 320], ["dark", 1280]]) {
  test(`the model's figures pass axe and fit ${width} px in the ${colorScheme} theme`, async ({ page, open }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const deepMove = "&moves=e4,a6,e5,d5,exd6,Nf6,dxc7,Ng8&at=8";
    for (const query of [`moves-model${deepMove}`, "moves-duel", "moves-chart-limit", "moves-huffman"]) {
      await open(`?activity=${query}`);
      if (query === "moves-huffman") await huffman(pointer(), page);
      await expect(page.locator(".model-gate")).toHaveCount(0);
      if (query.startsWith("moves-model")) await page.locator(".more > summary").click();
      await expectNoAxeFindings(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
  });
}

test("typing keeps its place as the code's tree is mended and broken", async ({ page, open }) => {
  await open("?activity=moves-repair");
  await page.getByLabel("pawn to e4").fill("10");
  const field = page.getByLabel("pawn to d4");
  await field.press("End");
  for (const [key, words] of [["1", "Repaired"], ["Backspace", "Was that"]]) {
    await page.keyboard.press(key);
    await expect(note(page)).toContainText(words);
    await expect(field).toBeFocused();
  }
});

test("the guessing game says who leads, from the fifth move on", async ({ page, open }) => {
  await open("?activity=moves-surprise");
  await play(pointer(), page, "b4c3");
  for (let move = 2; move <= 5; move++) {
    await expect(note(page)).not.toContainText("After");
    await button(page, "Play on").click();
    await button(page, "Show the move").click();
  }
  await expect(note(page)).toContainText("After 5 moves");
  // Of 33, 4, 27, 33 and 29 legal moves, these cost 1 + 3 + 8 + 8 + 8, and the list 6 + 2 + 5 + 6 + 5.
  await expect(announcer(page)).toContainText("After 5 moves, you trail by 4 buzzes.");
  await expect(output(page, "you")).toHaveText("28");
  await expect(output(page, "rival")).toHaveText("24");
});

test("a slip gets its own feedback, on the learner's numbers", async ({ page, open }) => {
  await open("?activity=moves-average-quiz");
  for (const [index, given, feedback] of [[0, 8, "8 is how many moves keep"], [1, 8, "8 is the number of buzzes"], [2, 56, "one growing group"], [3, 16, "16 is what one halving leaves"]]) {
    await answer(part(page, index), given, "wrong");
    await expect(announcer(page)).toContainText(feedback);
  }
  await answer(part(page), "lots", "unreadable");
});

test("the duel can start again", async ({ page, visit }) => {
  const figure = await visit("moves-duel");
  await duel(pointer(), figure);
  await button(page, "Start again").click();
  await expect(page.locator("output[name=you], output[name=rival]")).toHaveText(["0", "0"]);
  await play(pointer(), figure, "d1d8");
  await expect(output(page, "you")).toHaveText("1");
});

test("the moves' chances add up to the whole", async ({ page, open }) => {
  await open("?activity=moves-entropy");
  for (const [index, games] of [3, 3, 1, 1].entries()) await page.getByRole("slider").nth(index).fill(String(games));
  await expect(page.locator(".chances tbody td:nth-child(2)")).toHaveText(["3 in 8", "3 in 8", "1 in 8", "1 in 8"]);
});

test("no branch of the code's tree runs over another", async ({ page, open }) => {
  /** The pairs of straight pieces that share more than an end of one of them. */
  const overlaps = (paths) => {
    const pieces = paths.flatMap((path) => [...path.getAttribute("d").matchAll(/M(\d+) (\d+)V(\d+)h(\d+)/g)]).flatMap((branch) => {
      const [x, from, to, width] = branch.slice(1).map(Number);
      return [[x, x, Math.min(from, to), Math.max(from, to)], [x, x + width, to, to]];
    });
    const shared = (one, other, axis) => Math.min(one[axis + 1], other[axis + 1]) - Math.max(one[axis], other[axis]);
    const crosses = (one, other) => one[0] < other[0] && other[1] < one[1] && other[2] < one[2] && one[3] < other[3];
    const clash = (one, other) => crosses(one, other) || [0, 2].some((axis) => shared(one, other, axis) > 0 && shared(one, other, 2 - axis) === 0);
    return pieces.length ? pieces.flatMap((one) => pieces.filter((other) => other !== one && clash(one, other))) : null;
  };
  await open("?activity=moves-repair");
  for (const code of [["0", "1", "00", "01"], ["00", "010", "011", "1"], ["000", "001", "110", "111"], ["1", "10", "101", "1011"]]) {
    for (const [index, word] of code.entries()) await page.getByRole("textbox").nth(index).fill(word);
    await expect.poll(async () => (await page.locator(".code-tree code").allTextContents()).sort()).toEqual(code.toSorted());
    expect(await page.locator(".code-tree path").evaluateAll(overlaps), code.join(" ")).toEqual([]);
  }
});
