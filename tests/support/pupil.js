// Doing an assignment, and handing it in.

import jsQR from "jsqr";

import { button, expect, output, part } from "./fixtures.js";

/** Three sums, drawn for each name. */
export const XOR_HOMEWORK = "?activity=coins-xor-quiz&title=XOR&count=1";

export async function start(page, name) {
  await page.locator("input[name=learner]").fill(name);
  await button(page, "Start").click();
  await expect(page.locator("#assignment .step:not(#assignment-start) h3")).toBeFocused();
}

/** Waits for the page to come back with an empty box for a name. */
export async function leave(page) {
  await button(page, "Not you?").click();
  await expect(page.locator("input[name=learner]")).toHaveValue("");
}

export async function handIn(page) {
  await button(page, "Hand in").click();
  return output(page, "hand-in").textContent();
}

/** The numbers that a part asks for the XOR of. */
export const termsOf = async (page, index) => (await part(page, index).locator("label").textContent()).match(/\d+/g).map(Number);
export const xor = (terms) => terms.reduce((total, term) => total ^ term);

export async function addCodes(page, text) {
  await page.locator("textarea[name=hand-ins]").fill(text);
  await button(page, "Add").click();
}

/** Each pupil's name, points and possible points. */
export const marks = (page) =>
  page.locator("tr[data-learner]").evaluateAll((rows) => rows.map(({ dataset }) => [dataset.learner, +dataset.earned, +dataset.possible]));

/** What a scanner reads in the page's QR code. */
export async function scanned(page) {
  const { side, pixels } = await page.locator("svg.qr").evaluate((svg) => {
    const side = svg.viewBox.baseVal.width * 3;
    const pen = new OffscreenCanvas(side, side).getContext("2d");
    pen.fillStyle = "white";
    pen.fillRect(0, 0, side, side);
    pen.scale(3, 3);
    pen.translate(-svg.viewBox.baseVal.x, -svg.viewBox.baseVal.y);
    pen.fillStyle = "black";
    pen.fill(new Path2D(svg.querySelector("path").getAttribute("d")));
    return { side, pixels: pen.getImageData(0, 0, side, side).data };
  });
  return jsQR(pixels, side, side).data;
}
