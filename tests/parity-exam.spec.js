// The parity lesson's chapter in the words that exams use.

import { activity, announcer, answer, button, expect, part, ready, square, test } from "./support/fixtures.js";

async function check(scope, state = "correct") {
  await button(scope, "Check").click();
  await expect(scope).toHaveAttribute("data-state", state);
}

async function choose(scope, name, state) {
  await scope.getByRole("radio", { name }).check();
  await check(scope, state);
}

test("parity bits are set on their rows, and earn their points", async ({ page, open }) => {
  await open("#parity-bit-quiz");
  const quiz = activity(page, "parity-bit-quiz");
  await square(quiz, 7).click();
  await check(part(quiz), "wrong");
  await expect(part(quiz)).toContainText("this row must be even");
  await square(quiz, 7).click();
  await check(part(quiz));
  await answer(part(quiz, 1), 1);
  await expect(square(quiz, 15)).toHaveText("1");
  await choose(part(quiz, 2), "It sees nothing wrong");
  await open("#parity-finish");
  await expect(page.locator("#parity .tally")).toContainText(": 3 of 28");
});

test("a checksum is typed or measured, and two flips cancel in it", async ({ page, open }) => {
  await open("?activity=parity-checksum-quiz");
  await answer(part(page), 390, "wrong");
  await expect(part(page)).toContainText("That is the whole sum");
  await page.getByRole("slider").fill("134");
  await check(part(page));
  await choose(part(page, 1), "the checksums match");
  await expect(page.locator(".parity-tracks .byte")).toHaveText(["232", "90", "68"]);
});

test("a vote names the column that is outvoted, and has a cost", async ({ page, open }) => {
  await open("?activity=parity-vote-quiz");
  await answer(part(page), "11110", "wrong");
  await expect(part(page)).toContainText("column 2");
  await square(page, 25).click();
  await expect(part(page).getByRole("textbox")).toHaveValue("10110");
  await check(part(page));
  await answer(part(page, 1), 16, "wrong");
  await expect(part(page, 1)).toContainText("Those are the extra bits");
  await answer(part(page, 1), 24);
});

test("the noisy line shows what each scheme costs, and what gets through", async ({ page, open }) => {
  await open("?activity=parity-line");
  const lanes = page.locator(".parity-lanes li");
  await page.getByLabel("Your message").fill("HELLO OWL");
  const costs = ["No protection 63 bits", "Checksum 71 bits", "Parity bit 72 bits", "Parity block 79 bits", "Majority vote 189 bits"];
  await expect(lanes).toContainText(costs);
  await expect(lanes.locator(".fate")).toHaveText(["Missed", "Detected", "Detected", "Corrected", "Corrected"]);
  await expect(lanes.first().locator("mark")).toHaveCount(1);
  await expect(lanes.last().locator("samp")).toHaveText("HELLO OWL");

  const before = await lanes.allTextContents();
  await page.getByLabel("Bits flipped").selectOption({ label: "1 in 10" });
  await button(page, "Send it again").click();
  await expect(announcer(page)).toContainText("Majority vote:");
  await expect(lanes).not.toHaveText(before);
  const after = await lanes.allTextContents();
  await page.reload();
  await ready(page);
  await expect(lanes).toHaveText(after);

  await page.getByText("What if you send it 100 times?").click();
  const totals = (rows) => rows.map((row) => [...row.querySelectorAll("td")].reduce((sum, cell) => sum + Number(cell.textContent), 0));
  expect(await page.locator(".parity-tally tbody tr").evaluateAll(totals)).toEqual(Array(5).fill(100));
});

test("the noisy line says what it can't send", async ({ page, open }) => {
  await open("?activity=parity-line");
  for (const [text, warning, bits] of [["", "no message yet", 0], ["é🦉", "is sent as “?”", 14], ["<b>".repeat(9), "first 16 characters", 112]]) {
    await page.getByLabel("Your message").fill(text);
    await expect(page.locator(".note")).toContainText(warning);
    await expect(page.locator(".parity-lanes li").first()).toContainText(`No protection ${bits} bits`);
  }
});
