// A course system: scorm-again's run-time behind a recorder, with SCORM 1.2's limits checked on every call.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { unzipSync } from "fflate";

import { expect } from "./fixtures.js";
import { test as base, framesOf, hostPage, readyFrame } from "./hosts.js";
import { DIST } from "./server.js";

const RUN_TIME = new URL("../node_modules/scorm-again/dist/scorm12.min.js", import.meta.url);

export const unzip = async (name) => unzipSync(await readFile(join(DIST, name)));

/**
 * Runs in the course's page. A call that matches `window.failing` is refused. As in Moodle, a commit sends the server only
 * the fields that have changed since the last one, a refused commit counts as sent, and after a change of tab all seem to succeed.
 */
function installApi({ hidesStatus, ...cmi }, failing) {
  const runTime = new window.Scorm12API({ logLevel: 5 });
  runTime.loadFromJSON(cmi);
  Object.assign(window, { runTime, calls: [], failing, API: {} });
  const server = new window.Scorm12API({ logLevel: 5 });
  server.loadFromJSON(cmi);
  server.LMSInitialize("");
  const [current, sent] = [new Map(), new Map()];
  function commit(arrives) {
    for (const [field, value] of current) {
      if (sent.get(field) !== value && arrives) server.LMSSetValue(field, value);
      sent.set(field, value);
    }
    if (arrives) window.committed = JSON.parse(JSON.stringify(server.cmi));
  }
  document.addEventListener("visibilitychange", () => (window.mod_scorm_is_window_closing = true));
  let refused = false;
  window.API.LMSGetLastError = () => (refused ? "101" : runTime.LMSGetLastError());
  for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    window.API[name] = (...values) => {
      refused = Boolean(window.failing) && new RegExp(window.failing).test(`${name} ${values[0]}`);
      const result = refused ? (name === "LMSGetValue" ? "" : "false") : runTime[name](...values);
      window.calls.push({ name, values, refused, error: window.API.LMSGetLastError() });
      if (name === "LMSSetValue" && result === "true") current.set(...values);
      if (name === "LMSCommit") commit(!refused);
      if (name === "LMSCommit" && window.mod_scorm_is_window_closing) return "true";
      return hidesStatus && name === "LMSGetValue" && values[0] === "cmi.core.lesson_status" ? "" : result;
    };
  }
}

const score = /^(100|\d{1,2}(\.\d{1,2})?)$/;
const LIMITS = {
  suspend_data: /^[!-~]{1,4096}$/,
  "core.lesson_location": /^[a-z0-9-]{0,255}$/,
  "core.lesson_status": /^(incomplete|completed)$/,
  "core.exit": /^suspend$/,
  "core.score.raw": score,
  "core.score.min": /^0$/,
  "core.score.max": /^100$/,
  "core.session_time": /^\d{4}:[0-5]\d:[0-5]\d\.\d\d$/,
  "interactions.n.id": /^[\w-]{1,255}$/,
  "interactions.n.type": /^(fill-in|performance)$/,
  "interactions.n.time": /^[0-2]\d:[0-5]\d:[0-5]\d$/,
  "interactions.n.result": /^(correct|wrong|neutral)$/,
  "interactions.n.student_response": /^.{1,255}$/,
  "interactions.n.correct_responses.0.pattern": /^.{1,255}$/,
};

/** scorm-again accepts oversized data, bad times and calls after the finish, so these are checked here. */
function expectLawful(calls) {
  const accepted = calls.filter((call) => !call.refused);
  const names = accepted.map((call) => call.name);
  expect(accepted.filter((call) => call.error !== "0")).toEqual([]);
  expect([names.lastIndexOf("LMSInitialize"), names.indexOf("LMSFinish")]).toEqual([0, names.length - 1]);
  // Between a failed commit and the next good one, fields go back to blanks that the run-time alone has to accept.
  let isResending = false;
  for (const { name, values, refused } of calls) {
    if (name === "LMSCommit") isResending = refused;
    if (isResending) continue;
    if (name === "LMSSetValue") expect(values[1], values[0]).toMatch(LIMITS[values[0].slice(4).replace(/\.\d+\./, ".n.")]);
    else if (name !== "LMSGetValue") expect(values).toEqual([""]);
  }
}

export const test = base.extend({
  course: async ({ page, folder, server }, use) => {
    // A package has no icon, so in a window of its own the browser asks the course for one.
    await writeFile(join(folder, "favicon.ico"), "");
    const address = await server({ folder, base: "/" });
    await page.route(`${address}run-time.js`, async (route) => route.fulfill({ contentType: "text/javascript", body: await readFile(RUN_TIME) }));
    await use({
      address,
      async unpack(zip = "one-coin-scorm.zip") {
        for (const [name, bytes] of Object.entries(await unzip(zip))) await writeFile(join(folder, name), bytes);
      },
      /** Opens the course's page, which is routed so that the package's policy doesn't apply to it. */
      async open(body, cmi = {}, failing = null) {
        const api = `<script src="run-time.js"></script><script>(${installApi})(...${JSON.stringify([cmi, failing]).replaceAll("<", "\\u003c")})</script>`;
        await page.route(`${address}course.html`, (route) => route.fulfill({ contentType: "text/html", body: hostPage(api + body) }));
        await page.goto(`${address}course.html`);
      },
      async launch(cmi, failing, query = "") {
        await this.open(`<iframe src="index.html${query}" title="Lesson" width="1100" height="800"></iframe>`, cmi, failing);
        return readyFrame(framesOf(page));
      },
      fail: (failing) => page.evaluate((failing) => (window.failing = failing), failing),
      calls: () => page.evaluate(() => window.calls),
      committed: () => page.evaluate(() => window.committed),
      /** Leaves the package, checks every call, and gives what the next launch would be told. */
      async close() {
        await (await framesOf(page))[0].goto("about:blank");
        expectLawful(await this.calls());
        const { suspend_data, core } = (await this.committed()) ?? { core: { score: {} } };
        const { lesson_status, lesson_location } = core;
        return { suspend_data, core: { lesson_status, lesson_location, score: { raw: core.score.raw }, entry: "resume" } };
      },
    });
  },
});
