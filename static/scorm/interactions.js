// The course system's table of answers. Each question has one place in it, the same for every learner.

import { response, timeOfDay } from "./formats.js";

/**
 * Without `correct`, its verdict is still a secret. Without `given`, it is a point won with no question.
 * @typedef {{column: string, correct?: boolean, given?: string, right?: string}} Answer
 */

/** Systems commonly take no more. */
const MAX_COLUMNS = 250;
/** An answer that is refused this often, while the score is accepted, is given up. */
const MAX_ANSWER_TRIES = 3;

export class Interactions {
  /** @param {(field: string, value: string) => void} set */
  constructor(set) {
    this.set = set;
    /** @type {number | undefined} How many places the system has made. Absent if it keeps none. */
    this.count = undefined;
    /** @type {(string | undefined)[]} The question at each place. */
    this.columns = [];
    /** @type {Map<string, Answer & {time: string, tries: number}>} The latest unsent answer to each question. */
    this.waiting = new Map();
  }

  /**
   * @param {string[]} columns The questions that every learner meets.
   * @returns {void}
   */
  expect(columns) {
    if (this.columns.length === 0) this.columns = columns.slice(0, MAX_COLUMNS);
  }

  /**
   * @param {Answer} answer
   * @returns {void}
   */
  note(answer) {
    this.waiting.set(answer.column, { ...answer, given: answer.given || (this.waiting.get(answer.column)?.given ?? answer.given), time: timeOfDay(new Date()), tries: 0 });
  }

  /** @returns {boolean} Whether a marked answer is waiting. */
  hasVerdict() {
    return [...this.waiting.values()].some((answer) => answer.correct !== undefined);
  }

  /**
   * A system makes its places in order, so those before this one are made too. Further practice goes at the end.
   * @param {string} column
   * @returns {number | undefined}
   */
  placeOf(column) {
    if (this.count === undefined) return undefined;
    if (!this.columns.includes(column)) this.columns[Math.max(this.columns.length, this.count)] = column;
    const place = this.columns.indexOf(column);
    if (place >= MAX_COLUMNS) return undefined;
    for (; this.count < place; this.count++) this.set(`${this.count}.id`, this.columns[this.count] ?? "");
    this.set(`${place}.id`, column);
    this.count = Math.max(this.count, place + 1);
    return place;
  }

  /**
   * @param {Answer & {time: string}} answer
   * @returns {void}
   */
  write({ column, correct, given, right, time }) {
    const place = this.placeOf(column);
    if (place === undefined) return;
    this.set(`${place}.type`, given === undefined ? "performance" : "fill-in");
    this.set(`${place}.time`, time);
    this.set(`${place}.result`, correct === undefined ? "neutral" : correct ? "correct" : "wrong");
    if (given) this.set(`${place}.student_response`, response(given));
    if (right) this.set(`${place}.correct_responses.0.pattern`, response(right));
  }

  /**
   * @param {boolean} isSystemWell
   * @returns {void}
   */
  send(isSystemWell) {
    for (const answer of this.waiting.values()) {
      try {
        this.write(answer);
      } catch (error) {
        if (!isSystemWell || ++answer.tries < MAX_ANSWER_TRIES) throw error;
      }
      this.waiting.delete(answer.column);
    }
  }
}
