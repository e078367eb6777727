// Pages that hold the site in frames, on a second origin or on the site's own.

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { test as base, ready } from "./fixtures.js";
import { serve } from "./server.js";

const LISTENER = `window.messages = []; addEventListener("message", ({ data }) => data === "caught up" ? window.caughtUp() : messages.push(data));`;

const resizer = (isMine, height) => `addEventListener("message", ({ data, source }) => {
  const frame = [...document.querySelectorAll("iframe")].find((frame) => frame.contentWindow === source);
  if (frame && ${isMine} && typeof ${height} === "number") frame.style.height = ${height} + "px";
});`;

/** What Canvas and H5P's resizer do with a frame's messages. */
export const RESIZERS = {
  Canvas: resizer(`data.subject === "lti.frameResize"`, "data.height"),
  H5P: resizer(`data.context === "h5p" && data.action === "resize"`, "data.scrollHeight"),
};

export const hostPage = (body, script = "") =>
  `<!doctype html><html lang="en"><title>Course</title><link rel="icon" href="data:,"><script>${LISTENER}${script}</script>${body}`;

export const iframe = (address, attributes = "") =>
  `<iframe src="${address}" title="One Coin" width="100%" height="500" ${attributes}></iframe>`;

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures needed from this pattern.
  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "one-coin-"));
    await use(folder);
    await rm(folder, { recursive: true });
  },

  /** Starts a server that closes with the test, and gives its address. */
  // eslint-disable-next-line no-empty-pattern -- As above.
  server: async ({}, use) => {
    const started = [];
    await use(async (options) => {
      started.push(await serve(options));
      return started.at(-1).url;
    });
    started.forEach((server) => server.close());
  },

  /** Opens a host page on a second origin, and gives its frames. */
  host: async ({ page, folder, server }, use) => {
    const address = await server({ folder, policy: null });
    await use(async (body, script) => {
      await writeFile(join(folder, "index.html"), hostPage(body, script));
      await page.goto(address);
      return framesOf(page);
    });
  },
});

export async function framesOf(page) {
  const elements = await page.locator("iframe").elementHandles();
  return Promise.all(elements.map((element) => element.contentFrame()));
}

export async function readyFrame(frames) {
  const [frame] = await frames;
  await ready(frame);
  return frame;
}

/** Waits until the host has all that the frame has sent it so far, and has drawn the outcome. */
export async function catchUp(host, frame) {
  await host.evaluate(() => void (window.catchingUp = new Promise((resolve) => (window.caughtUp = resolve))));
  // Behind any task that the page has queued.
  await frame.evaluate(() => void setTimeout(() => parent.postMessage("caught up", "*")));
  await host.evaluate(() => window.catchingUp.then(() => new Promise(requestAnimationFrame)).then(() => new Promise(requestAnimationFrame)));
}

/** The host's messages from One Coin, without the heights. */
export const progressMessages = (page) =>
  page.evaluate(() => window.messages.filter((message) => message.context === "one-coin" && message.type !== "height"));

/** How much taller the frame is than what it shows. */
export const slack = (frame) => frame.evaluate(() => innerHeight - Math.ceil(document.body.getBoundingClientRect().height));
