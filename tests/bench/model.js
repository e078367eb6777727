// The time for one move's code, as the chart runs the model over the sample game.

import { serve } from "../support/server.js";
import { median, report, slowPhone } from "./measures.js";

const VISITS = 5;

/** Times each of the page's timers, up to the end of the redraw that it sets off. */
function recordSlices() {
  const { setTimeout } = window;
  window.sliceTimes = [];
  window.setTimeout = (callback, ...rest) =>
    setTimeout(async () => {
      const start = performance.now();
      callback();
      // The reducer and the redraw run in microtasks, which these wait behind.
      for (let turn = 0; turn < 20; turn++) await null;
      window.sliceTimes.push(performance.now() - start);
    }, ...rest);
}

/** The figure is an upper bound: it is a first pass, and includes the chart's other codes and its redraws. */
export async function benchModel(browser) {
  const site = await serve();
  const [means, slowest] = [[], []];
  for (let visit = 0; visit < VISITS; visit++) {
    const { page } = await slowPhone(browser);
    // The model waits until the timers are watched.
    const { promise: watched, resolve } = Promise.withResolvers();
    await page.route("**/*.bin", (route) => watched.then(() => route.continue()));
    await page.goto(`${site.url}?activity=moves-chart-model`);
    await page.locator("html[data-ready]").waitFor({ state: "attached" });
    resolve(await page.evaluate(recordSlices));
    await page.locator(".model-gate").waitFor({ state: "detached" });
    const moves = Number((await page.getByText("Averaged over").textContent({ timeout: 120_000 })).match(/\d+/));
    const slices = await page.evaluate(() => window.sliceTimes);
    means.push(slices.reduce((total, time) => total + time, 0) / moves);
    slowest.push(Math.max(...slices));
    await page.close();
  }
  site.close();
  const time = median(means);
  report("One move's learned code", `${time.toFixed(1)} ms, in slices of at most ${median(slowest).toFixed(0)} ms`, time, [16, 4]);
}
