// A whole game, and the learner's own files.

import { chessData } from "./support/chess.js";
import { activity, button, expect, expectNoAxeFindings, test } from "./support/fixtures.js";

const LIMIT = 20 * 1024 * 1024;
const game = (white, moves = "1. e4 e5 2. Nf3 *") => `[White "${white}"]\n[Black "Bo"]\n\n${moves}\n\n`;
const title = (page) => page.locator(".game-title");
const box = (page) => page.getByRole("textbox", { name: /PGN/ });
const openFile = (page, buffer) => page.getByLabel("Open a file").setInputFiles({ name: "games.pgn", mimeType: "text/plain", buffer });

async function paste(page, text) {
  await box(page).fill(text);
  await button(page, "Read the text").click();
}

test.beforeEach(({ open }) => open("?activity=moves-game"));

test("the sample game steps to its last move", async ({ page }) => {
  await page.getByRole("slider").press("End");
  await expect(page.locator(".pair > .stack")).toContainText("Turn 57, Black: king f4 to e5");
  await expect(page.getByRole("row", { name: "Two squares 1368 1368" })).toBeVisible();
  await expect(page.getByRole("row", { name: "One list 912 912" })).toBeVisible();
});

test("files in other encodings read alike", async ({ page }) => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const encodings = { utf8: (text) => Buffer.from(text), latin: (text) => Buffer.from(text, "latin1"), utf16, swapped: (text) => utf16(text).swap16() };
  for (const [name, encode] of Object.entries(encodings)) {
    await openFile(page, encode(game(`Réti ${name}`).replaceAll("\n", "\r\n")));
    await expect(title(page)).toHaveText(`Réti ${name} – Bo`);
    await expect(page.getByRole("slider")).toHaveAccessibleName("Move 1 of 3");
  }
});

test("an error is for its game alone, and tags stay text", async ({ page }) => {
  const text = game("Ann", "1. e4 e5 2. Ke3 *") + game("<img src=x>") + `[Variant "Chess960"]\n${game("Cy")}` + game("Di", "1. d4 -- *") + game("Ed", "1. c4 *");
  await paste(page, text);
  await expect(page.getByRole("alert")).toHaveText(/Game 1, move 2 for White: “Ke3” is an illegal.*Game 3 .*Chess960.*Game 4, move 1 for Black: “--” is a null/);
  await expect(title(page)).toHaveText("<img src=x> – Bo");
  await expect(box(page)).toHaveValue(text);
  await expectNoAxeFindings(page);
  await page.getByRole("button", { name: /Ed – Bo/ }).click();
  await expect(page.locator(".pair > .stack")).toContainText("pawn c2 to c4");
  await paste(page, "Dear Sam, see you on Sunday.");
  await expect(page.getByRole("alert")).toContainText("No game was found");
  await expect(title(page)).toHaveText("Ed – Bo");
  await button(page, "Back to Carlsen–Niemann").click();
  await expect(title(page)).toContainText("Carlsen");
});

test("a link or a lone position gets advice, and moves may follow a position", async ({ page }) => {
  const fen = "7k/4P3/8/8/8/8/P7/K7 w - - 0 40";
  await paste(page, "https://example.org/game/abcd1234");
  await expect(page.getByRole("alert")).toContainText("This is a link");
  await paste(page, fen);
  await expect(page.getByRole("alert")).toContainText("a position with no moves");
  await paste(page, `${fen}\n40. a2 - a4 Kh8 - g7`);
  await expect(page.locator(".pair > .stack")).toContainText("Turn 40, White: pawn a2 to a4");
  await expect(page.locator(".game-picker")).toContainText("now show Game 1");
});

test("text that was left out is quoted, and a zip is not a chess file", async ({ page }) => {
  await paste(page, "e4 e6; d4 d5 **sharp** line");
  await expect(page.locator(".game-picker .note")).toContainText("left out: “d4 d5 **sharp** line”");
  await expect(page.locator(".game-list small")).toHaveText("has a warning");
  await openFile(page, Buffer.from(`PK\x03\x04\n${game("Ann")}`));
  await expect(page.getByRole("alert")).toContainText("is not a chess file");
  await expect(title(page)).toHaveText("Game 1");
});

test("variations may nest 64 deep and no deeper", async ({ page }) => {
  const nested = (depth) => `1. e4 ${"(1. d4 ".repeat(depth)}${")".repeat(depth)} e5 *`;
  await paste(page, nested(64));
  await expect(page.getByRole("slider")).toHaveAccessibleName("Move 1 of 2");
  await paste(page, nested(65));
  await expect(page.getByRole("alert")).toContainText("nested more than 64 deep");
});

test("a file of 20 MB is read with progress, and one byte more is refused", async ({ page }) => {
  const one = game("Ann", `1. e4 {${"so far, so good ".repeat(60)}} e5 2. Nf3 Nc6 *`);
  const count = Math.floor(LIMIT / one.length) - 1;
  const text = (one.repeat(count) + game("Zoe")).padEnd(LIMIT);
  await openFile(page, Buffer.from(`${text} `));
  await expect(page.getByRole("alert")).toContainText("The limit is 20 MB");

  await page.evaluate(() => {
    window.progressSeen = new Set();
    const watch = () => requestAnimationFrame(() => (window.progressSeen.add(document.querySelector("progress")?.value), watch()));
    watch();
  });
  await openFile(page, Buffer.from(text));
  await expect(page.locator(".game-picker")).toContainText(`${count + 1} of ${count + 1} games read.`, { timeout: 120_000 });
  expect(await page.evaluate(() => window.progressSeen.size), "frames that showed new progress").toBeGreaterThan(20);
  await button(page, "Later games").click();
  await expect(page.locator(".game-picker")).toContainText(`7 to 12 of ${count + 1}`);
  await page.getByRole("textbox", { name: /Find a game/ }).fill("zoe");
  await page.getByRole("list", { name: "Games" }).getByRole("button").click();
  await expect(title(page)).toHaveText("Zoe – Bo");
});

test("a game of thousands of moves is added up to its end", async ({ page }) => {
  await paste(page, `1. ${"Nf3 Nf6 Ng1 Ng8 ".repeat(512)}`);
  await expect(page.getByRole("slider")).toHaveAccessibleName("Move 1 of 2048");
  await page.getByRole("slider").press("End");
  await expect(page.locator(".pair > .stack")).toContainText("Turn 1024, Black: knight f6 to g8");
  await expect(page.getByRole("row", { name: "One list 16384 16384" })).toBeVisible();
});

test("the games of forms.json", async ({ page }) => {
  const forms = chessData("forms.json");
  test.skip(!forms, "forms.json is not in CHESS_DATA");
  for (const { input, games } of forms.filter((form) => form.kind === "pgn")) {
    await paste(page, input);
    await expect(page.locator(".game-list small")).toHaveText(games.map(({ plies }) => new RegExp(`^${plies} move`)));
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("one chosen game serves the lesson, and outlasts a faulty paste", async ({ page, open }) => {
  await open("#moves-game");
  await paste(page, game("Ann"));
  for (const faulty of ["Dear Sam", game("Cy", "1. e4 e5 2. Ke3 *")]) {
    await paste(page, faulty);
    await expect(page.getByRole("alert")).toBeVisible();
    await expect(title(page)).toHaveText("Ann – Bo");
  }
  for (const [id, words] of [["chart-fit", "Averaged over 3 moves"], ["chart-hunch", "Averaged over 3 moves"], ["model", "Position 1 of 4"]]) {
    await open(`#moves-${id}`);
    await expect(activity(page, `moves-${id}`)).toContainText(words);
  }
});

test("the picker names no game of one's own after the way back to the sample", async ({ page, open }) => {
  await open("?activity=moves-chart-fit");
  await button(page, "Use your own game").click();
  await paste(page, game("Ann") + game("Cy", "1. d4 *"));
  const picker = page.locator(".game-picker");
  const chosen = picker.locator("[aria-pressed=true], [aria-current=true]");
  await expect(picker).toContainText("now show Ann – Bo");
  await expect(chosen).toHaveCount(1);
  await button(page, "Back to the sample game").click();
  await expect(title(page)).toContainText("Carlsen");
  await expect(picker).not.toContainText("now show");
  await expect(chosen).toHaveCount(0);
});
