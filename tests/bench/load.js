// Cold loads of the landing lesson and of a plain page of 64 buttons, in turn.

import { fileURLToPath } from "node:url";

import { serve } from "../support/server.js";
import { coldLoad, kilobytes } from "../support/weights.js";
import { median, report, slowPhone } from "./measures.js";

const RUNS = 7;
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

function recordTimes() {
  const times = (window.times = { shift: 0 });
  const watch = (type, note) => new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  watch("paint", (entry) => entry.name === "first-contentful-paint" && (times.paint = entry.startTime));
  watch("layout-shift", (entry) => (times.shift += entry.value));
  const onReady = () => document.documentElement.hasAttribute("data-ready") && (times.ready ??= performance.now());
  new MutationObserver(onReady).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
}

async function timedLoad(browser, address, lastTime) {
  const { page, devtools } = await slowPhone(browser);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_LINE);
  await page.addInitScript(recordTimes);
  await page.goto(address, { waitUntil: "networkidle" });
  await page.waitForFunction((name) => window.times[name] && window.times.paint, lastTime);
  const times = await page.evaluate(() => window.times);
  await page.close();
  return times;
}

export async function benchLoad(browser) {
  const site = await serve({ gzip: true });
  const baseline = await serve({ gzip: true, folder: fileURLToPath(new URL("baseline", import.meta.url)) });
  const size = kilobytes((await coldLoad(browser, site.url)).values());
  const [ours, theirs] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    theirs.push(await timedLoad(browser, baseline.url, "paint"));
    ours.push(await timedLoad(browser, site.url, "ready"));
  }
  const middle = (runs, name) => median(runs.map((times) => times[name]));
  const compare = (name, time, other, otherName, limits) =>
    report(name, `${time.toFixed(0)} ms, ${(time / other).toFixed(2)}× ${otherName} ${other.toFixed(0)} ms`, time / other, limits);
  compare("First contentful paint", middle(ours, "paint"), middle(theirs, "paint"), "the baseline's", [1.2, 1]);
  compare("data-ready", middle(ours, "ready"), 300 + 5 * size, "the wire's", [1.3, 1.15]);
  report("Cumulative layout shift", middle(ours, "shift").toFixed(4), middle(ours, "shift"), [0.02, 0]);
  site.close();
  baseline.close();
}
