// A school's network: requests that hang, portals, damaged copies, a new release, and links that mail has been at.

import { cp, readFile, readdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { activity, answer, button, expect, output, part, ready, settled } from "./support/fixtures.js";
import { test } from "./support/hosts.js";
import { DIST } from "./support/server.js";
import { fillStorage } from "./support/saved.js";
import { currentStep, goTo } from "./support/walk.js";

const PORTAL = { contentType: "text/html", body: "<!doctype html><title>Sign in</title><p>Sign in to the school's network" };

async function expectParityAlone(page) {
  await settled(page, "parity");
  await expect(page.locator("article:visible")).toHaveId("parity");
  await expect(currentStep(page).locator(".parity-grid [role=row]").first()).toHaveCSS("display", /grid|flex|contents/);
  await expect(page.getByRole("alert")).toHaveCount(0);
}

for (const [name, file] of Object.entries({ script: /parity\.\w+\.js/, wasm: /parity\.\w+\.wasm/, sheet: /parity\.\w+\.css/ })) {
  test(`a lesson whose ${name} hangs offers a retry after 30 seconds`, async ({ page, site }) => {
    await page.clock.install();
    const asked = page.waitForRequest(file);
    await page.route(file, () => undefined, { times: 1 });
    await page.goto(`${site}#parity`, { waitUntil: "domcontentloaded" });
    await asked;
    await page.clock.fastForward(30_000);
    await button(page, "Try again").click();
    await expectParityAlone(page);
  });
}

test("a page whose loader hangs loads itself again", async ({ page, site }) => {
  await page.clock.install();
  await page.route(/loader\./, () => undefined, { times: 1 });
  await page.goto(`${site}#parity`, { waitUntil: "commit" });
  await expect(async () => {
    await page.clock.fastForward(30_000);
    await expect(page.locator("html[data-ready]")).toBeAttached({ timeout: 5000 });
  }).toPass();
});

test("a model that hangs can be asked for again", async ({ page, open }) => {
  await page.clock.install();
  await page.route(/\.bin/, () => undefined, { times: 1 });
  await Promise.all([page.waitForRequest(/\.bin/), open("?activity=moves-model")]);
  await page.clock.fastForward(30_000);
  await expect(page.getByRole("alert")).toBeVisible();
  await page.locator(".model-gate button").click();
  await expect(output(page, "learned")).toBeAttached();
});

test("after a portal's page, a retry brings the lesson with its styles", async ({ page, open, errors }) => {
  await open();
  // The page itself may come from a cache.
  await page.route(/\.(wasm|js|css)/, (route) => (/loader|first/.test(route.request().url()) ? route.continue() : route.fulfill(PORTAL)));
  await page.locator("[data-tab=parity]").click();
  await expect(page.getByRole("alert")).toContainText("didn’t load");
  await page.waitForLoadState("networkidle");
  await page.unrouteAll({ behavior: "wait" });
  await button(page, "Try again").click();
  await expectParityAlone(page);
  errors.length = 0;
});

for (const [name, files] of Object.entries({ "every later file": /(parity|first)[^/?]*$/, "the loader": /loader[^/?]*$/ })) {
  test(`half of ${name} in a cache is got round`, async ({ page, site, errors }) => {
    await page.route(files, async (route) => {
      const response = await route.fetch();
      const whole = await response.body();
      await route.fulfill({ contentType: response.headers()["content-type"], body: whole.subarray(0, whole.length >> 1) });
    });
    await page.goto(`${site}#parity`);
    await expectParityAlone(page);
    errors.length = 0;
  });
}

test("an open tab carries on in a new release, with work that storage refused", async ({ page, folder, server, errors }) => {
  await cp(DIST, folder, { recursive: true, filter: (path) => !/\.zip$|offline/.test(path) });
  await page.addInitScript(fillStorage);
  await page.goto(`${await server({ folder })}#coins-quiz-fifty`);
  await answer(part(activity(page, "coins-quiz-fifty")), 53);

  let index = await readFile(join(folder, "index.html"), "utf8");
  for (const file of (await readdir(folder)).filter((name) => /^parity.*\.[0-9a-f]{8}\./.test(name))) {
    const renamed = file.replace(/[0-9a-f]{8}/, "0000beef");
    await rename(join(folder, file), join(folder, renamed));
    index = index.replaceAll(file, renamed);
  }
  await writeFile(join(folder, "index.html"), index);
  await Promise.all([page.waitForEvent("load"), page.locator("[data-tab=parity]").click()]);
  await ready(page);
  await expect(page.locator("article:visible")).toHaveId("parity");
  await goTo(page, "coins-quiz-fifty");
  await expect(part(activity(page, "coins-quiz-fifty"))).toHaveAttribute("data-state", "correct");
  errors.length = 0;
});

test("a page from a cache, whose files are gone, goes on to the new release", async ({ page, site, errors }) => {
  const stale = (await readFile(join(DIST, "index.html"), "utf8")).replace(/parity\.[0-9a-f]{8}\./g, "parity.0000beef.");
  await page.route(site, (route) => route.fulfill({ contentType: "text/html", body: stale }), { times: 1 });
  await page.goto(`${site}#parity`, { waitUntil: "commit" });
  await expectParityAlone(page);
  expect(errors.splice(0).length).toBeGreaterThan(0);
});

test("links open what was meant, as mail and chat leave them", async ({ page, open }) => {
  for (const [link, lesson] of [["#parity.", "parity"], ["#Moves)", "moves"], ["#parity?utm_source=mail", "parity"], ["#moves%3E", "moves"], ["#parity/…", "parity"]]) {
    await page.goto("about:blank");
    await open(link);
    await expect(page.locator("article:visible")).toHaveId(lesson);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  for (const tail of ["&amp;squares=16&amp;amp;heads=3,5", "&#038;squares=16&amp%3Bheads=3,5", "&squares=16&heads=3,5).", "&squares=16&heads=3,5?utm_source=mail"]) {
    await open(`?activity=coins-sandbox${tail}`);
    await expect(page.locator("[data-square]")).toHaveCount(16);
    await expect(output(page, "value")).toHaveText("6");
  }
  await open("?activity%3Dcoins-sandbox%26squares%3D4");
  await expect(page.locator("[data-square]")).toHaveCount(4);
  await open("?activity=parity-sandbox&rows=000&cols=000&data=101,011,11?");
  await expect(output(page, "diagnosis")).toHaveAttribute("data-kind", "erasure");
  for (const link of ["#parrity", "#parity-nowhere"]) {
    await page.goto("about:blank");
    await open(link);
    await expect(page.getByRole("alert")).toContainText(`“${link}”`);
  }
});
