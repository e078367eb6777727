// Presses real keys in a real Chromium, and gives back what Orca said to each.

import { execFile } from "node:child_process";
import { openSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

import { chromium } from "@playwright/test";

import { launchOptions } from "../support/browser.js";

/** Orca has finished when its log has been still for this long. */
const QUIET_MILLISECONDS = 500;
/** How long a key may go unanswered before that counts as silence. */
const PATIENCE_MILLISECONDS = 4000;

export class Listener {
  #env;
  #log;
  #site;
  /** Each key, and what was said to it. */
  transcript = [];

  static async at(desktop, site) {
    const listener = new Listener();
    [listener.#env, listener.#log, listener.#site] = [desktop.env, openSync(desktop.log), site];
    // An app's window has no address bar to take the keys.
    const args = [...launchOptions.args, "--force-renderer-accessibility", "--start-maximized", "--disable-gpu", `--app=${site}icon.svg`];
    const options = { ...launchOptions, args, headless: false, env: desktop.env, viewport: null, reducedMotion: "reduce" };
    listener.browser = await chromium.launchPersistentContext(`${desktop.home}/chromium`, options);
    [listener.page] = listener.browser.pages();
    return listener;
  }

  /** Opens an address with nothing saved. */
  async open(address) {
    await this.page.goto(`${this.#site}icon.svg`);
    await this.page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    await this.#hear();
    await this.page.goto(this.#site + address);
    await this.page.locator("html[data-ready]").waitFor();
    return this.#hear(address, 2 * QUIET_MILLISECONDS);
  }

  /** Keys have xdotool's names, such as `ctrl+Home`. */
  async press(key, times = 1) {
    const said = [];
    while (said.length < times) {
      await this.#xdotool("key", key);
      said.push(await this.#hear(key));
    }
    return said.join("\n");
  }

  /** Presses a key until Orca says something like `pattern`, and gives all that it said on the way. */
  async pressUntil(key, pattern, most = 25) {
    const said = [];
    while (!pattern.test(said.at(-1) ?? "")) {
      if (said.length === most) throw new Error(`${most} presses of ${key} never led to ${pattern}`);
      if (said.at(-1) === "" && said.at(-2) === "") throw new Error(`Orca says nothing to ${key}`);
      said.push(await this.press(key));
    }
    return said.join("\n");
  }

  async type(text) {
    await this.#xdotool("type", "--delay", "60", "--", text);
    return this.#hear(`“${text}”`, QUIET_MILLISECONDS, 0);
  }

  /** A short cut past what has been heard elsewhere. */
  async goTo(selector) {
    await this.page.locator(selector).first().focus();
    return this.#hear(selector);
  }

  #xdotool(...command) {
    return promisify(execFile)("xdotool", command, { env: this.#env });
  }

  async #hear(cause, quiet = QUIET_MILLISECONDS, patience = PATIENCE_MILLISECONDS) {
    const start = Date.now();
    let [log, last] = ["", start];
    while (Date.now() - last < quiet || (!log.includes("SPEECH OUTPUT") && Date.now() - start < patience)) {
      await sleep(50);
      const more = readFileSync(this.#log, "utf8");
      if (more) [log, last] = [log + more, Date.now()];
    }
    const phrases = [...log.matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\[?\{|None|$)/gms)];
    const said = phrases.map((phrase) => phrase[1]).join(" ").replace(/\s+/g, " ").trim();
    if (cause) this.transcript.push(`${cause} → ${said}`);
    return said;
  }
}
