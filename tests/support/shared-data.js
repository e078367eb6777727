// Data that is kept outside the project.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const SHARED = process.env.SHARED_DATA ?? join(import.meta.dirname, "../../../shared");

/** A JSON file of the shared data, or null if it is absent. */
export function sharedData(name, folder = SHARED) {
  const path = join(folder, name);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : null;
}
