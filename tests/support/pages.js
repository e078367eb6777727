// The built site's pages and activities, from the catalogue that the build writes for the loader.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { DIST } from "./server.js";

const attribute = readFileSync(join(DIST, "index.html"), "utf8").match(/data-pages="([^"]*)"/)[1];

const pages = JSON.parse(attribute.replaceAll("&quot;", '"'));

export const PAGES = pages.map(({ name }) => name);
export const LESSONS = PAGES.filter((name) => !["teach", "class", "assignment"].includes(name));
/** The ids of each page's activities. */
export const ACTIVITIES = Object.fromEntries(pages.map(({ name, activities }) => [name, activities]));
