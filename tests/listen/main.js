// Plays the scenes to Orca, against dist/. An argument picks those that have it in their names.

import { serve } from "../support/server.js";
import { Desktop } from "./desktop.js";
import { Listener } from "./listener.js";
import { SCENES } from "./scenes.js";

const scenes = Object.entries(SCENES).filter(([name]) => name.includes(process.argv[2] ?? ""));
if (scenes.length === 0) throw new Error(`No scene has “${process.argv[2]}” in its name.`);

const desktop = new Desktop();
await desktop.start();
const orca = await Listener.at(desktop, (await serve()).url);

let failures = 0;
for (const [name, play] of scenes) {
  orca.transcript = [];
  const fault = await play(orca).catch((error) => error);
  console.log(`${fault ? "FAILED" : "ok"}  ${name}`);
  if (fault || process.env.TRANSCRIPT) for (const line of orca.transcript) console.log(`    ${line}`);
  if (fault) console.log(fault.stack);
  if (fault) failures++;
}
console.log(`${scenes.length - failures} of ${scenes.length} scenes passed`);
await orca.browser.close();
process.exit(failures > 0 ? 1 : 0);
