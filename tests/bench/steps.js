// Every step of every lesson on a cheap phone: the longest task once the page is ready, and the most elements.

import { LESSONS, STEPS } from "../support/pages.js";
import { serve } from "../support/server.js";
import { median, report, slowPhone } from "./measures.js";

const WALKS = 3;

/** Runs in the page. The browser tells only of tasks of 50 ms or more. */
function recordTasks() {
  window.tasks = [];
  new PerformanceObserver((list) => window.tasks.push(...list.getEntries())).observe({ type: "longtask" });
  const onReady = () => document.documentElement.hasAttribute("data-ready") && (window.readyAt ??= performance.now());
  new MutationObserver(onReady).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
}

async function turnEveryStep(all) {
  const steps = [];
  for (const [place, { id, isSide }] of all.entries()) {
    await new Promise((resolve) => setTimeout(resolve, 300));
    const tasks = window.tasks.splice(0).filter((task) => task.startTime >= window.readyAt);
    steps.push({ id, task: Math.max(0, ...tasks.map((task) => task.duration)), elements: document.querySelectorAll("*").length });
    const [following, next] = [all[place + 1], document.querySelector(".bar .next button")];
    // Next passes side steps by, so they are opened by their addresses.
    if (next && !isSide && !following.isSide) next.click();
    else if (following) location.hash = following.id;
  }
  return steps;
}

async function walk(browser, address, lesson) {
  const { page } = await slowPhone(browser);
  await page.addInitScript(recordTasks);
  await page.goto(`${address}#${lesson}`);
  await page.locator("html[data-ready]").waitFor({ state: "attached" });
  const steps = await page.evaluate(turnEveryStep, STEPS[lesson]);
  await page.close();
  return steps;
}

export async function benchSteps(browser) {
  const site = await serve();
  const steps = [];
  for (const lesson of LESSONS) {
    const walks = [];
    while (walks.length < WALKS) walks.push(await walk(browser, site.url, lesson));
    steps.push(...walks[0].map((step, place) => ({ ...step, task: median(walks.map((each) => each[place].task)) })));
  }
  const worst = (name) => steps.toSorted((a, b) => b[name] - a[name]);
  const [slow, [large]] = [worst("task").filter((step) => step.task > 0), worst("elements")];
  const listed = slow.slice(0, 8).map((step) => `${step.task} ms on ${step.id}`).join(", ") || "under 50 ms";
  report(`Longest task, ${slow.length} of ${steps.length} steps over 50 ms`, listed, slow[0]?.task ?? 0, [100, 50]);
  report("Most elements", `${large.elements} on ${large.id}`, large.elements, [3000, 1500]);
  site.close();
}
