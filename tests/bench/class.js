// The class view with hand-ins of 40 questions, from the press of Add until the table is painted.

import { crc32 } from "node:zlib";

import { serve } from "../support/server.js";

const QUIZ = "?activity=coins-second,parity-find,moves-receive,coins-first&mode=quiz&1.count=10&2.count=10&3.count=10&4.count=10";
const NAME = "Pupil 0000";
const BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

const toBits = (values, width) => [...values].map((value) => value.toString(2).padStart(width, "0")).join("");

/** The same answers under another name, for which they are wrong. Finding their slips is the slowest marking. */
function renamed(code, name) {
  const bits = toBits([...code.split("-")[1]].map((letter) => BASE32.indexOf(letter)), 5);
  const bytes = Buffer.from(bits.match(/.{8}/g).map((byte) => parseInt(byte, 2)));
  bytes.write(name, bytes.indexOf(NAME));
  bytes.writeUInt32LE(crc32(bytes.subarray(0, -4)), bytes.length - 4);
  return `OC1HW-${toBits(bytes, 8).replace(/.{1,5}/g, (group) => BASE32[parseInt(group.padEnd(5, "0"), 2)])}-0`;
}

async function oneCode(page, address) {
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await page.goto(address + QUIZ);
  await page.locator("input[name=learner]").fill(NAME);
  await press("Start");
  for (let step = 1; step <= 40; step++) {
    await page.locator("#assignment-steps h3", { hasText: `${step}. ` }).waitFor();
    await page.locator("[data-state] input").fill(["1", "row 1, column 2", "e2e4", "2"][Math.floor((step - 1) / 10)]);
    await press(step < 40 ? "Next" : "Hand in");
  }
  if (await page.getByText("Are you sure?").isVisible()) await press("Hand in");
  return page.locator("output[name=hand-in]").textContent();
}

async function timeAdding() {
  const began = performance.now();
  [...document.querySelectorAll("#class button")].find((button) => button.textContent === "Add").click();
  while (!document.querySelector("#class :is(tr[data-learner], [role=alert])")) await new Promise((resolve) => setTimeout(resolve));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return [performance.now() - began, document.querySelectorAll("#class tbody button").length];
}

export async function benchClass(browser) {
  const site = await serve();
  let page = await browser.newPage();
  const code = await oneCode(page, site.url);
  for (const count of [30, 300, 1000, 1001]) {
    await page.close();
    page = await browser.newPage();
    await page.goto(`${site.url}#class`);
    await page.locator("html[data-ready]").waitFor({ state: "attached" });
    const codes = Array.from({ length: count }, (_, pupil) => renamed(code, `Pupil ${String(pupil).padStart(4, "0")}`));
    await page.locator("textarea[name=hand-ins]").evaluate((box, text) => {
      box.value = text;
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }, codes.join("\n"));
    await page.waitForTimeout(1000);
    const [time, cells] = await page.evaluate(timeAdding);
    console.log(`Class view, ${count} hand-ins: ${time.toFixed(0)} ms, ${cells > 0 ? `${cells} answers` : "refused"}`);
  }
  await page.close();
  site.close();
}
