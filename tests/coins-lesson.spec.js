// Each activity of the coin lesson, worked as a learner would, by pointer and by keyboard alone.

import { activity, announcer, button, expect, output, part, square, test } from "./support/fixtures.js";
import { keyboard, pointer } from "./support/hands.js";

const valueOf = (board) =>
  board.locator("[data-square][aria-pressed=true]").evaluateAll((heads) => heads.reduce((value, head) => value ^ head.dataset.square, 0));
const targetOf = async (board) => Number(await board.locator("button.target").getAttribute("data-square"));
const radio = (scope, name) => scope.getByRole("radio", { name, exact: true });

/** Works out a practice problem from its prompt alone. */
function solve(prompt) {
  const numbers = prompt.match(/\d+/g).map(Number);
  if (prompt.startsWith("Write")) return numbers[0].toString(2).padStart(numbers[1], "0");
  if (prompt.includes("has the label")) return parseInt(prompt.match(/[01]+/)[0], 2);
  if (prompt.includes("in row")) return numbers[0] * numbers[2] + numbers[1];
  return numbers.reduce((value, number) => value ^ number);
}

for (const hands of [pointer, keyboard]) {
  test(`the whole lesson by ${hands.name}`, async ({ page, open, visit }) => {
    const hand = hands(page);
    const check = async (scope) => {
      await hand.press(button(scope, "Check"));
      await expect(scope).toHaveAttribute("data-state", "correct");
    };
    const answerAll = async (id, answers) => {
      for (const [index, answer] of answers.entries()) {
        const scope = part(activity(page, id), index);
        await (answer.choice ? hand.choose(radio(scope, answer.choice)) : hand.type(scope.getByRole("textbox"), answer));
        await check(scope);
      }
    };
    const colour = async (id, colours) => {
      for (const [corner, colour] of colours.entries()) {
        for (let presses = 0; presses <= colour; presses++) await hand.press(activity(page, id).locator(`[data-corner="${corner}"]`));
      }
    };

    await test.step("see it done", async () => {
      const demo = await visit("coins-demo");
      await hand.press(button(demo, "Scramble"));
      await hand.pick(demo, 21);
      await hand.pick(demo, 9);
      await expect(demo).toContainText("Your key is under square 21");
      const coin = (await valueOf(demo)) ^ 21;
      await hand.press(button(demo, "Call Fox"));
      await expect(announcer(page)).toContainText(`flips coin ${coin} `);
      await hand.press(button(demo, "Call Owl"));
      await expect(announcer(page)).toContainText("names square 21");
      expect(await valueOf(demo)).toBe(21);
    });

    await test.step("two squares, then four", async () => {
      await visit("coins-two");
      await colour("coins-two", [0, 0, 1, 1]);
      await expect(announcer(page)).toContainText("works from every board");
      const four = await visit("coins-four");
      for (const [index, [coin, reading]] of [[1, "2"], [0, "3"]].entries()) {
        await hand.pick(four, coin);
        await expect(output(four, "reading")).toHaveText(reading);
        await expect(square(four, reading)).toHaveClass(/target.*named/);
        await check(part(four, index));
      }
      await visit("coins-guess");
      await hand.press(button(activity(page, "coins-guess"), "4"));
      await expect(announcer(page)).toContainText("Owl says 2. Adding gives 4");
    });

    await test.step("labels and XOR", async () => {
      const labels = await visit("coins-labels");
      await hand.pick(labels, 10);
      await hand.press(button(labels, "Digit worth 32"));
      await expect(announcer(page)).toHaveText("Square 42, label 1 0 1 0 1 0, row 5, column 2.");
      await visit("coins-labels-quiz");
      await answerAll("coins-labels-quiz", [30, 13, "100 101"]);
      await visit("coins-xor");
      await hand.press(button(activity(page, "coins-xor"), "XOR the result with 42 again"));
      await expect(announcer(page)).toContainText("39 ⊕ 42 = 13");
      await visit("coins-xor-quiz");
      await answerAll("coins-xor-quiz", [5, "0b110101", 44]);
    });

    await test.step("the table and the checks", async () => {
      const table = await visit("coins-table");
      await hand.pick(table, 32);
      await expect(output(table, "stands-for")).toHaveText("13");
      await expect(table.locator("tr.pointed th")).toHaveText("32");
      const checks = await visit("coins-checks");
      await hand.press(button(checks, "Check for 2, which reads 0"));
      await expect(checks.locator("button.watched")).toHaveCount(32);
      await expect(announcer(page)).toContainText("sees 2 heads");
      await hand.pick(checks, 10);
      await expect(announcer(page)).toContainText("switched the checks for 8 and 2");
      await visit("coins-steer");
      await answerAll("coins-steer", [32, 10]);
      await visit("coins-why");
      await answerAll("coins-why", [6, 63, { choice: "T, the target" }]);
    });

    await test.step("your turn", async () => {
      for (const id of ["coins-second", "coins-first"]) {
        const turn = await visit(id);
        for (const squares of [4, 16, 64]) {
          if (squares > 4) await hand.press(button(turn, "A bigger board"));
          await expect(turn.locator("[data-square]")).toHaveCount(squares);
          await hand.pick(turn, (await valueOf(turn)) ^ (id === "coins-first" ? await targetOf(turn) : 0));
          await check(part(turn));
          await expect(turn.locator("button.named.target")).toHaveCount(1);
        }
        await hand.press(turn.getByText("Aids and options"));
        await hand.press(turn.getByLabel("Label table"));
        await expect(turn.locator("table")).toHaveCount(0);
      }
      await visit("coins-quiz-four");
      await answerAll("coins-quiz-four", [3, 1]);
      await visit("coins-quiz-fifty");
      await answerAll("coins-quiz-fifty", [53, 53]);
    });

    await test.step("three squares", async () => {
      await visit("coins-cube");
      await colour("coins-cube", [0, 0, 1, 1, 2, 2, 0, 0]);
      await expect(announcer(page)).toContainText("works from 4 of 8");
      await hand.press(button(activity(page, "coins-cube"), "Let the page try every plan"));
      await expect(announcer(page)).toContainText(/6,?561 plans, and none works/);
      await visit("coins-proof");
      await answerAll("coins-proof", [1, 8, 3, { choice: "No whole number fits" }]);
      const anySize = await visit("coins-any-size");
      for (const [squares, verdict] of [[100, "No plan can work"], [64, "It works"]]) {
        await hand.type(anySize.getByRole("textbox"), squares);
        await expect(announcer(page)).toContainText(verdict);
      }
      await visit("coins-cube-skip");
      await colour("coins-cube-skip", [0, 1, 2, 0, 0, 2, 1, 0]);
      await expect(announcer(page)).toContainText("works from every board");
    });

    await test.step("with a friend", async () => {
      const friend = await visit("coins-friend");
      const target = await targetOf(friend);
      await hand.press(button(friend, "The board is ready"));
      await hand.press(button(friend, "I am Fox"));
      await expect(friend).toContainText("Flip exactly one coin");
      await hand.pick(friend, (await valueOf(friend)) ^ target);
      await hand.press(button(friend, "That is my flip"));
      await hand.press(button(friend, "I am Owl"));
      await expect(friend).toContainText("read the board");
      await expect(friend.locator(".target, .flipped")).toHaveCount(0);
      await hand.pick(friend, await valueOf(friend));
      await hand.press(button(friend, "That is the target"));
      await expect(friend).toContainText("The partners win");
    });

    await test.step("practice and the sandbox", async () => {
      const practice = await visit("coins-practice");
      for (let solved = 0; solved < 6; solved++) {
        await expect(part(practice)).toHaveAttribute("data-state", "open");
        await answerAll("coins-practice", [solve(await part(practice).locator("label").textContent())]);
        await hand.press(button(practice, "Next problem"));
      }
      await expect(practice).toContainText("Level 4 of 6 · 6 solved");
      const sandbox = await visit("coins-sandbox");
      await hand.pick(sandbox, 50);
      await expect(output(sandbox, "flip")).toHaveText("63");
      await hand.press(button(sandbox, "Undo"));
      await expect(square(sandbox, 50)).toHaveAttribute("aria-pressed", "false");
    });

    await open("#coins-finish");
    await expect(page.locator("#coins .tally")).toContainText(/: (\d+) of \1\D/);
    await expect(page.locator("#coins [data-holds]:not([data-progress=done])")).toHaveCount(0);
  });
}
