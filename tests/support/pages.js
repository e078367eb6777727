// The built site's pages, steps and activities, as its page of plain text has them.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { DIST } from "./server.js";

const articles = readFileSync(join(DIST, "lessons.html"), "utf8").split("<article").slice(1);
const valueIn = (html, attribute) => html.match(new RegExp(` ${attribute}="([^"]*)"`))?.[1];
const textIn = (html, tag) => html.match(new RegExp(`<${tag}\\b[^>]*>([^<]*)`))[1].trim();

function stepsOf(article) {
  return article.split(/(?=<section[^>]* data-step=)/).slice(1).map((html) => ({
    id: valueIn(html, "data-step"),
    isSide: valueIn(html, "data-path") === "side",
    activity: valueIn(html, "data-activity"),
    title: textIn(html, "h3"),
    level: textIn(html, "h2"),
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
/** Each lesson's core path, up to its finish. */
export const CORE = Object.fromEntries(
  LESSONS.map((name) => [name, STEPS[name].slice(0, STEPS[name].findIndex((step) => step.id === `${name}-finish`) + 1).filter((step) => !step.isSide)]),
);
export const TITLES = Object.fromEntries(articles.map((article) => [valueIn(article, "id"), textIn(article, "h1")]));
