// Firefox and WebKit, as the system ships them. Playwright drives only builds of its own, so these
// are driven over plain WebDriver.

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";

import { expect } from "@playwright/test";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

const onPath = (...names) => names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);

/** For each engine: what it needs, and how to start its driver if that is all there. */
export const ENGINES = {
  Firefox: {
    needs: "firefox and geckodriver",
    isInstalled: () => Boolean(onPath("geckodriver") && onPath("firefox-esr", "firefox")),
    command: (port) => ["geckodriver", "--port", port],
    capabilities: () => ({ "moz:firefoxOptions": { binary: onPath("firefox-esr", "firefox"), args: ["-headless"] } }),
  },
  WebKit: {
    needs: "WebKitWebDriver and xvfb-run",
    isInstalled: () => Boolean(onPath("WebKitWebDriver") && onPath("xvfb-run")),
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: () => ({}),
  },
};

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return String(port);
}

export async function startBrowser(engine) {
  const port = await freePort();
  const [program, ...parameters] = engine.command(port);
  const driver = spawn(program, parameters, { detached: true, stdio: "ignore" });
  const stopDriver = () => process.kill(-driver.pid);
  let base = `http://127.0.0.1:${port}`;

  async function call(path, body, method = body ? "POST" : "GET") {
    const headers = { "Content-Type": "application/json" };
    const { value } = await (await fetch(base + path, { method, headers, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => call("/status")).toPass({ timeout: 60_000 });
    base += `/session/${(await call("/session", { capabilities: { alwaysMatch: engine.capabilities() } })).sessionId}`;
    await call("/timeouts", { implicit: 60_000, script: 120_000 });
  } catch (error) {
    stopDriver();
    throw error;
  }
  const run = (script, ...args) => call("/execute/sync", { script: `return (${script})(...arguments)`, args });
  async function find(selector) {
    const element = await call("/element", { using: "css selector", value: selector });
    await run((found) => found.scrollIntoView({ block: "center" }), element);
    return `/element/${element[ELEMENT]}`;
  }

  return {
    run,
    async open(url) {
      await call("/url", { url: "about:blank" });
      await call("/url", { url });
      await find("html[data-ready]");
    },
    click: async (selector) => call(`${await find(selector)}/click`, {}),
    type: async (selector, text) => call(`${await find(selector)}/value`, { text }),
    text: (selector) => run((wanted) => document.querySelector(wanted)?.textContent, selector),
    async stop() {
      await call("", undefined, "DELETE").finally(stopDriver);
    },
  };
}
