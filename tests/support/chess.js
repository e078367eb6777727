// Chessboards by their squares' names, and the chess data that is kept outside the project.

import { join } from "node:path";

import { square } from "./fixtures.js";
import { SHARED, sharedData } from "./shared-data.js";

const FOLDER = process.env.CHESS_DATA ?? join(SHARED, "chess");

/** A square's `data-square`: 0 for a8, 63 for h1. */
export const numberOf = (name) => (8 - name[1]) * 8 + "abcdefgh".indexOf(name[0]);
export const cell = (scope, name) => square(scope, numberOf(name));

/** A JSON file of the chess data, or null if it is absent. */
export const chessData = (name) => sharedData(name, FOLDER);

export async function drag(page, from, to) {
  await cell(page, from).hover();
  await page.mouse.down();
  await cell(page, to).hover();
  await page.mouse.up();
}
