// Each activity of the moves lesson, worked as a learner would, by pointer and by keyboard alone.

import { cell, numberOf } from "./support/chess.js";
import { activity, announcer, button, expect, output, part, settled, stopClock, test } from "./support/fixtures.js";
import { keyboard, pointer } from "./support/hands.js";

const radio = (scope, name) => scope.getByRole("radio", { name, exact: true });
const bar = (scope, code) => scope.locator(".bar-chart tr", { has: scope.page().getByText(code, { exact: true }) }).locator("b");

for (const hands of [pointer, keyboard]) {
  test(`the whole lesson by ${hands.name}`, async ({ page, open, visit }) => {
    const hand = hands(page);
    const at = (name) => activity(page, `moves-${name}`);
    const pick = async (scope, ...names) => {
      for (const name of names) await hand.pick(scope, numberOf(name));
    };
    const select = async (scope, steps) => {
      const menu = scope.getByRole("combobox");
      if (hands === pointer) return menu.selectOption({ index: steps });
      await hand.tabTo(menu);
      for (let step = 0; step < steps; step++) await page.keyboard.press("ArrowDown");
    };
    let answered = 0;
    const check = async (scope) => {
      await hand.press(button(scope, "Check"));
      await expect(scope).toHaveAttribute("data-state", "correct");
      answered++;
    };
    /** An answer in brackets is one of several choices. */
    const answerAll = async (name, answers, first = 0) => {
      for (const [index, answer] of answers.entries()) {
        const scope = part(at(name), first + index);
        await (Array.isArray(answer) ? hand.choose(radio(scope, answer[0])) : hand.type(scope.getByRole("textbox"), answer));
        await check(scope);
      }
    };

    await test.step("doubling and the primer", async () => {
      await visit("moves-king");
      await answerAll("king", ["011", 6]);
      await visit("moves-doubling");
      await hand.press(button(at("doubling"), "One buzz more"));
      await expect(at("doubling").getByRole("listitem")).toHaveText(["000", "001", "010", "011", "100", "101", "110", "111"]);
      await visit("moves-doubling-quiz");
      await answerAll("doubling-quiz", [16, 5, 6]);
      await visit("moves-primer");
      await hand.press(button(at("primer"), "king"));
      await expect(at("primer")).toContainText("From d4 it can go to d5, e5, c4, e4, c3, d3 and e3.");
      await pick(at("primer"), "c3");
      await expect(announcer(page)).toContainText("It captures the pawn on c3.");
    });

    await test.step("two squares", async () => {
      await visit("moves-pairs");
      await expect(bar(at("pairs"), "Two squares")).toHaveText("?");
      await answerAll("pairs", ["4,096", 12]);
      await expect(bar(at("pairs"), "Two squares")).toHaveText("12");
      await visit("moves-squares");
      await select(at("squares"), 2);
      await expect(at("squares")).toContainText("5838");
      await pick(at("squares"), "b2", "a1");
      await hand.press(button(at("squares"), "knight"));
      await expect(output(at("squares"), "squares")).toHaveText("001001000011");
      await expect(cell(at("squares"), "a1")).toBeFocused();
      await visit("moves-promotion");
      await expect(output(at("promotion"), "squares")).toHaveText("101110101001");
      await hand.choose(radio(at("promotion"), "Rook goes to f2"));
      await expect(cell(at("promotion"), "f7")).toHaveAccessibleName(/white rook/);
      await expect(output(at("promotion"), "squares")).toHaveText("101110101001");
      await answerAll("promotion", [["Owl looks at what stands on f7."]]);
    });

    await test.step("the piece, and its move", async () => {
      await visit("moves-pieces");
      await answerAll("pieces", [16, 4]);
      await visit("moves-piece-square");
      await hand.press(button(at("piece-square"), "Turn the board"));
      await pick(at("piece-square"), "g1", "f3");
      await expect(output(at("piece-square"), "piece-square")).toHaveText("1110101010");
      await visit("moves-queen");
      await pick(at("queen"), "d4");
      await expect(output(at("queen"), "reach")).toHaveText("27");
      await expect(cell(at("queen"), "g1")).toHaveText("26");
      await answerAll("queen", [27, 5]);
      await visit("moves-piece-move");
      await pick(at("piece-move"), "g1", "h3");
      await expect(output(at("piece-move"), "piece-move")).toHaveText("111000001");
      await visit("moves-pause");
      await answerAll("pause", [30, ["Owl can’t tell."]]);
      await expect(at("pause").locator(".bar-chart tbody").last()).toHaveText(/third signal\s*Piece and short move\s*5–8/);
      await visit("moves-piece-short");
      await pick(at("piece-short"), "g1", "h3");
      await expect(output(at("piece-short"), "piece-short")).toHaveText("11101");
    });

    await test.step("the list and the floor", async () => {
      await visit("moves-list-quiz");
      await answerAll("list-quiz", [6, 4]);
      await visit("moves-build");
      await pick(at("build"), "d7", "b6", "g6", "e5", "c4", "h4", "f3");
      await expect(at("build")).toContainText("more than the 128 patterns");
      await visit("moves-most");
      await pick(at("most"), "g1", "h2");
      await expect(at("most")).toContainText("Move 218 of 218");
      await visit("moves-floor");
      await answerAll("floor", [90, 8]);
      await expect(bar(at("floor"), "One list")).toHaveText("8");
      await visit("moves-list");
      await pick(at("list"), "g1", "h3");
      await expect(output(at("list"), "list")).toHaveText("00010011");
    });

    await test.step("sending and receiving", async () => {
      await visit("moves-send");
      await expect(at("send")).toContainText("rook c8 to c4");
      await hand.press(button(at("send"), "Short (0)"));
      for (const digit of "0001000") {
        await (hands === keyboard ? page.keyboard.press(digit) : hand.press(button(at("send"), digit === "0" ? "Short (0)" : "Long (1)")));
      }
      await check(part(at("send")));
      const receive = await visit("moves-receive");
      await hand.press(receive.getByRole("checkbox", { name: "Show as text" }));
      const number = parseInt(await receive.locator(".tape").textContent(), 2) + 1;
      const names = await receive.locator("[data-square]").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
      await pick(receive, names.findLast((name) => Number(name.match(/has moves? (\d+)/)?.[1]) <= number).slice(0, 2));
      await pick(receive, (await receive.getByRole("button", { name: new RegExp(`, move ${number}$`) }).getAttribute("aria-label")).slice(0, 2));
      await check(part(receive));
    });

    await test.step("a whole game", async () => {
      await visit("moves-game");
      await hand.press(button(at("game"), "Later"));
      await expect(at("game")).toContainText("Black: knight g8 to f6");
      await hand.type(at("game").getByRole("textbox"), "1. f3 e5 2. g4 Qh4#");
      await hand.press(button(at("game"), "Read the text"));
      await expect(at("game").getByRole("row", { name: "One list 8 32" })).toBeVisible();
    });

    await test.step("check yourself, practice and the encoder", async () => {
      await visit("moves-quiz-counting");
      await answerAll("quiz-counting", [6, ["In some position, two moves share a pattern."]]);
      await visit("moves-quiz-pinned");
      await answerAll("quiz-pinned", [9, 4, "0000 0110"]);
      await visit("moves-quiz-black");
      await pick(at("quiz-black"), "h4", "f5");
      await check(part(at("quiz-black")));
      await answerAll("quiz-black", ["0010110001", ".-. ..- .-. .--"], 1);
      await visit("moves-practice");
      await select(at("practice"), 1);
      for (let solved = 0; solved < 5; solved++) {
        await expect(part(at("practice"))).toHaveAttribute("data-state", "open");
        const prompt = await part(at("practice")).locator("label").textContent();
        const number = Number(prompt.match(/\d+/)[0]);
        await answerAll("practice", [prompt.includes("exactly") ? 2 ** number : Math.ceil(Math.log2(number))]);
        await hand.press(button(at("practice"), "Next problem"));
      }
      await visit("moves-encoder");
      await hand.press(button(at("encoder"), "Play the move"));
      await pick(at("encoder"), "e7", "e5");
      await expect(output(at("encoder"), "list")).toHaveText("00001101");
    });

    await open("?view=all#moves");
    await settled(page, "moves");
    await expect(at("build")).toContainText("more than the 128 patterns");
    await expect(output(at("encoder"), "list")).toHaveText("00001101");
    // Each part answered is a point, and so is the busy position. Part two has its own tests.
    await expect(page.locator("#moves-finish .tally")).toContainText(`: 20 of 20 and ${answered + 1 - 20} extra points`);
    const unsolved = await page.locator("#moves [data-state]:not([data-state=correct])").evaluateAll((parts) => {
      const isOwn = (part) => part.compareDocumentPosition(document.querySelector("[data-activity=moves-encoder]")) & Node.DOCUMENT_POSITION_FOLLOWING;
      return parts.filter(isOwn).map((part) => part.closest("[data-activity]").dataset.activity);
    });
    expect(unsolved, "only the next practice problem is open").toEqual(["moves-practice"]);
  });

  test(`the scan steps, runs and pauses by ${hands.name}`, async ({ page, visit }) => {
    await page.clock.install();
    const scan = await visit("moves-scan");
    await stopClock(page);
    const [hand, listed] = [hands(page), scan.getByRole("listitem")];
    await hand.press(button(scan, "Later"));
    await hand.press(button(scan, "Run the scan"));
    await page.clock.runFor(1500);
    await expect(listed.last()).toHaveText("4 b2–b3");
    await hand.press(button(scan, "Pause"));
    await page.clock.runFor(5000);
    await expect(listed).toHaveCount(4);
  });
}
