// The built site's pages, steps and activities, as its page of plain text has them.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { DIST } from "./server.js";

const articles = readFileSync(join(DIST, "lessons.html"), "utf8").split("<article").slice(1);
const valueIn = (html, attribute) => html.match(new RegExp(` ${attribute}="([^"]*)"`))?.[1];

function stepsOf(article) {
  return article.split(/(?=<section[^>]* data-step=)/).slice(1).map((html) => ({
    id: valueIn(html, "data-step"),
    isSide: valueIn(html, "data-path") === "side",
    activity: valueIn(html, "data-activity"),
    title: html.match(/<h3[^>]*>([^<]*)/)[1].trim(),
  }));
}

/** Each lesson's steps in order, side steps included. */
export const STEPS = Object.fromEntries(articles.map((article) => [valueIn(article, "id"), stepsOf(article)]).filter(([, steps]) => steps.length));
export const LESSONS = Object.keys(STEPS);
export const PAGES = [...LESSONS, "today", "work", "assignment", "teach", "class"];
/** The ids of each lesson's activities. */
export const ACTIVITIES = Object.fromEntries(LESSONS.map((name) => [name, STEPS[name].flatMap((step) => step.activity ?? [])]));
/** The step that holds an activity. */
export const stepOf = (activity) => Object.values(STEPS).flat().find((step) => step.activity === activity);
