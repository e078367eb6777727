// What an activity shows, in a form that outlives its wording and its layout.

import { addLearner } from "./in-page.js";
import { STEPS, TITLES } from "./pages.js";
import { addWalk } from "./walk.js";

function install([steps, titles]) {
  const { all, textOf, valueOf } = window.learner;
  const PIECES = { king: "k", queen: "q", rook: "r", bishop: "b", knight: "n", pawn: "p" };

  /** The piece placement, as in a FEN. */
  function position(cells) {
    const letters = cells.map((cell) => {
      const [, side, piece] = cell.ariaLabel.match(/^\w\d, (white|black) (\w+)/) ?? [];
      return (side === "white" ? PIECES[piece].toUpperCase() : PIECES[piece]) ?? "1";
    });
    return letters.join("").match(/.{8}/g).join("/").replace(/1+/g, (run) => run.length);
  }

  function boardOf(grid) {
    const cells = all(grid, "[data-square]").sort((a, b) => a.dataset.square - b.dataset.square);
    if (cells[0].ariaLabel.startsWith("a8")) return position(cells);
    const digit = (cell) => cell.ariaLabel.match(/: ([01])\b/)?.[1] ?? "?";
    if (cells[0].ariaLabel.includes(":")) return all(grid, "[role=row]").map((row) => all(row, "[data-square]").map(digit).join("")).join("/");
    const coins = cells[0].ariaPressed ? cells.map((cell) => (cell.ariaPressed === "true" ? "H" : ".")).join("") : `${cells.length} squares`;
    const target = cells.find((cell) => /\btarget\b/.test(cell.ariaLabel));
    return target ? `${coins} target ${target.dataset.square}` : coins;
  }

  const boards = (root) => all(root, "[role=grid]:has([data-square])").map(boardOf).join(" ");
  const prompt = (part) => textOf(part.querySelector("label, legend"));

  /** A kit's sheet numbers, grids, heads and targets. */
  function sheets(root) {
    const grid = (table) => all(table, "tr:has(td span)").map((row) => all(row, "td span").map((cell) => textOf(cell) || "_").join("")).join("/");
    const printed = (page) => [
      textOf(page).match(/\d{4}-\d{4}-\d\d|target is square \d+/)?.[0].replace(" is square", ""),
      ...all(page, ".kit-grid").map(grid),
      ...all(page, ".kit-board").map((board) => all(board, ".head").map(textOf).join()),
    ];
    return all(root, ".kit-page").map((page) => printed(page).join(" ")).join("; ");
  }

  function ofActivity(root) {
    const facts = {};
    const list = (name, values) => values.length && (facts[name] = values.join(" "));
    all(root, "[data-state]").forEach((part, index) => {
      facts[`prompt ${index + 1}`] = prompt(part);
      facts[`part ${index + 1}`] = `${part.dataset.state}, ${all(part, ".hint").length} hints: ${valueOf(part)}`;
    });
    if (boards(root)) facts.board = boards(root);
    if (sheets(root)) facts.sheets = sheets(root);
    for (const output of all(root, "output")) facts[`output ${output.name}`] = output.dataset.kind ?? textOf(output);
    all(root, "[type=range]").forEach((slider, index) => (facts[`slider ${index + 1}`] = slider.value));
    for (const control of all(root, ":is([type=text], :checked, [type=checkbox], select):not(option, [readonly], [data-state] *)")) {
      const name = textOf(control.labels[0].querySelector("span") ?? control.labels[0]);
      if (control.type === "radio") facts[`option ${name}`] = true;
      else if (control.type === "checkbox") facts[`checkbox ${name}`] = control.checked;
      else if (control.options) facts[`menu ${name}`] = control.selectedIndex;
      else facts[`field ${name}`] = control.value;
    }
    list("toggles", all(root, "[aria-pressed]:not([data-square])").map((toggle) => Number(toggle.ariaPressed === "true")));
    list("corners", all(root, "[data-corner] b").map(textOf));
    list("goals", all(root, "li.met").map((goal) => [...goal.parentElement.children].indexOf(goal) + 1));
    list("patterns", all(root, ":is(.move-rows, .fitted) .buzzes, .code-tree code").map(textOf));
    list("level and solved", textOf(root).match(/Level (\d+) of \d+\D+(\d+) solved/)?.slice(1) ?? []);
    return facts;
  }

  /** The facts of each activity of a page, gathered a step at a time, and the points that a lesson's finishes show. */
  async function ofPage(name) {
    const facts = {};
    let points = 0;
    for await (const step of steps[name] ? window.walk(name) : [document]) {
      for (const root of all(step, "[data-activity]:not([data-activity^=teach-])")) facts[root.dataset.activity] = ofActivity(root);
      for (const [, earned] of step.querySelector(".tally p")?.textContent.matchAll(/(\d+) (?:of|extra)/g) ?? []) points += Number(earned);
    }
    return { ...facts, [name]: { points } };
  }

  /** The summary's cells under these headings, by activity. */
  function summary(headings) {
    const lessonOf = (row) => Object.keys(steps).find((name) => titles[name] === row.closest("table").ariaLabel);
    const idOf = (row) => steps[lessonOf(row)].find((step) => step.activity && step.title === textOf(row.cells[0].firstChild))?.activity;
    const cells = (row) => {
      const names = all(row.closest("table"), "thead th").map(textOf);
      return headings.map((heading) => row.cells[names.indexOf(heading)]).map((cell) => cell && textOf(cell));
    };
    return Object.fromEntries(all(document, "#teach-summary tbody tr").map((row) => [idOf(row), cells(row)]));
  }

  /** `open`, `menu N`, `square N` or a control's name. */
  async function takeStep(root, step) {
    const { click, fill, press } = window.learner;
    const [, kind, number] = step.match(/^(menu|square) (\d+)$/) ?? [];
    const menu = root.querySelector("select");
    if (kind === "menu") await fill(menu, menu.options[number].value);
    else if (kind === "square") await click(root.querySelector(`[data-square="${number}"]`));
    else if (step !== "open") await press(root, step);
  }

  /** The figure of a generated problem. A receiver's is also its buzzes, which no prompt spells out. */
  const figure = (root) => [boards(root), sheets(root), ...all(root, ".as-text .tape").map(textOf)].filter(Boolean).join(" ");

  window.facts = { ofPage, summary, takeStep, figure, prompt };
}

export async function addFacts(page) {
  await addLearner(page);
  await addWalk(page);
  await page.addInitScript(install, [STEPS, TITLES]);
}

/** A prompt's numbers, patterns and squares, without its words. */
export const essence = (prompt) => prompt.match(/\w*\d\w*/g)?.join(" ") ?? "";
