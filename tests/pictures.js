// Draws the README's picture, the social preview and the touch icon from the built site.

import { join } from "node:path";

import { chromium } from "@playwright/test";

import { launchOptions } from "./support/browser.js";
import { DIST, serve } from "./support/server.js";

const inProject = (path) => join(DIST, "..", path);

const SOCIAL_LAYOUT = `
  body { display: flex; align-items: center; gap: 56px; height: 630px; padding: 0 56px 0 72px; }
  h1 { margin: 0 0 20px; font-size: 92px; }
  p { margin: 0; color: var(--faint); font-size: 40px; font-style: italic; line-height: 1.3; }
  .coin-board { flex: none; --cell: 64px; --rim: 2px; }`;

const site = await serve({ policy: null });
const browser = await chromium.launch(launchOptions);

async function opened(address, width, height, deviceScaleFactor = 1) {
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor, reducedMotion: "reduce" });
  await page.goto(site.url + address);
  await page.locator("html[data-ready]").waitFor({ state: "attached" });
  return page;
}

const lesson = await opened("#coins", 1280, 700, 1.25);
await lesson.screenshot({ path: inProject("docs/lesson.png") });

const social = await opened("#coins", 1200, 630);
await social.evaluate(() => {
  const words = document.createElement("div");
  const [name, tagline] = document.querySelector("[property='og:title']").content.split(": ");
  words.append(Object.assign(document.createElement("h1"), { textContent: name }), Object.assign(document.createElement("p"), { textContent: tagline }));
  const board = document.querySelector("[data-activity=coins-demo] .board").cloneNode(true);
  board.classList.remove("decimal");
  for (const number of board.querySelectorAll("span")) number.remove();
  document.body.replaceChildren(words, board);
});
await social.addStyleTag({ content: SOCIAL_LAYOUT });
await social.screenshot({ path: inProject("static/public/social.png") });

const icon = await opened("#coins", 180, 180);
await icon.evaluate(() => document.body.replaceChildren(Object.assign(new Image(148, 148), { src: "icon.svg" })));
await icon.addStyleTag({ content: "img { display: block; margin: 16px; }" });
await icon.screenshot({ path: inProject("static/public/touch-icon.png") });

await browser.close();
site.close();
