// The class view with hand-ins of 40 answers: adding them, and opening a year of them.

import { crc32 } from "node:zlib";

import { serve } from "../support/server.js";

const QUIZ = "?activity=coins-second,parity-find,moves-receive,coins-first&title=Week 00&mode=quiz&1.count=10&2.count=10&3.count=10&4.count=10";
const NAME = "Pupil 0000";
const BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

const nameOf = (pupil) => `Pupil ${String(pupil).padStart(4, "0")}`;
const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const toBits = (values, width) => [...values].map((value) => value.toString(2).padStart(width, "0")).join("");

/** The same answers under another name, for which they are wrong. Finding their slips is the slowest marking. */
function renamed(code, pupil, week = 0) {
  const bits = toBits([...code.split("-")[1]].map((letter) => BASE32.indexOf(letter)), 5);
  const bytes = Buffer.from(bits.match(/.{8}/g).map((byte) => parseInt(byte, 2)));
  bytes.write(nameOf(pupil), bytes.indexOf(NAME));
  bytes.write(String(week).padStart(2, "0"), bytes.indexOf("Week ") + 5);
  bytes.writeUInt32LE(crc32(bytes.subarray(0, -4)), bytes.length - 4);
  return `OC1HW-${toBits(bytes, 8).replace(/.{1,5}/g, (group) => BASE32[parseInt(group.padEnd(5, "0"), 2)])}-0`;
}

async function oneCode(page, link) {
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await page.goto(link);
  await page.locator("input[name=learner]").fill(NAME);
  await press("Start");
  for (let step = 1; step <= 40; step++) {
    await page.locator("#assignment .step h3", { hasText: `${step}. ` }).waitFor();
    await page.locator("[data-state] input").fill(["1", "row 1, column 2", "e2e4", "2"][Math.floor((step - 1) / 10)]);
    await press(step < 40 ? "Next" : "Hand in");
  }
  if (await page.getByText("Are you sure?").isVisible()) await press("Hand in");
  return page.locator("output[name=hand-in]").textContent();
}

/** Notes each task of over 50 ms that began with no progress bar on the page. */
function watchTasks() {
  const bars = [[0, false]];
  new MutationObserver(() => bars.push([performance.now(), Boolean(document.querySelector("#class progress[aria-label]"))])).observe(document, { subtree: true, childList: true });
  window.longest = 0;
  new PerformanceObserver((tasks) => {
    for (const { startTime, duration } of tasks.getEntries()) {
      if (!bars.findLast(([time]) => time <= startTime)[1]) window.longest = Math.max(window.longest, duration);
    }
  }).observe({ type: "longtask" });
}

/** From the press of Add, or else from the start of the page's load, until the table is painted. */
async function timeTable(isAdding) {
  const began = isAdding ? performance.now() : 0;
  const pause = () => new Promise((resolve) => setTimeout(resolve, 5));
  if (isAdding) {
    window.longest = 0;
    [...document.querySelectorAll("#class button")].find((button) => button.textContent === "Add").click();
  }
  do await pause();
  while (document.querySelector("#class progress[aria-label]") || !document.querySelector("#class :is(tr[data-learner], [role=alert])"));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const time = performance.now() - began;
  await new Promise((resolve) => setTimeout(resolve, 200));
  const rows = document.querySelectorAll("tr[data-learner]").length;
  const longest = window.longest > 0 ? `${window.longest.toFixed(0)} ms` : "under 50 ms";
  return `${time.toFixed(0)} ms, ${rows} rows, longest task with no progress bar ${longest}${document.querySelector("#class [role=alert]") ? ", with an alert" : ""}`;
}

async function paste(page, name, text) {
  await page.locator(`textarea[name=${name}]`).evaluate((box, text) => {
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }, text);
  await page.waitForTimeout(1000);
}

async function add(page, codes) {
  await paste(page, "hand-ins", codes.join("\n"));
  return page.evaluate(timeTable, true);
}

async function openClassView(browser, site) {
  const page = await browser.newPage();
  await page.addInitScript(watchTasks);
  await page.goto(`${site.url}#class`);
  await page.locator("html[data-ready]").waitFor({ state: "attached" });
  return page;
}

export async function benchClass(browser) {
  const site = await serve();
  let page = await openClassView(browser, site);
  const code = await oneCode(page, site.url + QUIZ);
  await page.goto(`${site.url}${QUIZ}&new#teach-assign`);
  await page.getByLabel("Pupils see their marks").uncheck();
  const sealed = await oneCode(page, await page.getByLabel("Link for pupils").inputValue());
  await page.goto(`${site.url}#class`);
  console.log(`Class view, opening a sealed code 300 times: ${await add(page, times(300, () => sealed))}`);
  for (const count of [30, 300, 3000]) {
    await page.close();
    page = await openClassView(browser, site);
    console.log(`Class view, adding ${count} hand-ins: ${await add(page, times(count, (pupil) => renamed(code, pupil)))}`);
  }

  await page.close();
  page = await openClassView(browser, site);
  for (let group = 0; group < 5; group++) {
    const pupils = times(30, (pupil) => 30 * group + pupil);
    if (group > 0) await page.getByRole("button", { name: "New class" }).click();
    await paste(page, "roster", pupils.map(nameOf).join("\n"));
    await add(page, times(40, (week) => pupils.map((pupil) => renamed(code, pupil, week))).flat());
  }
  const stored = await page.evaluate(() => localStorage.getItem("one-coin-classes").length);
  await page.reload({ waitUntil: "commit" });
  console.log(`Class view, opening 5 classes of 30 with 40 assignments (${(stored / 1e6).toFixed(1)} million characters): ${await page.evaluate(timeTable, false)}`);
  console.log(`Class view, adding one more to those: ${await add(page, [renamed(code, 120, 41)])}`);
  await page.close();
  site.close();
}
