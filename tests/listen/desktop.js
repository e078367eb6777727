// A private desktop with Orca on it: its own home, display and bus, and no sound.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const BUS_LAUNCHERS = ["/usr/libexec", "/usr/lib/at-spi2-core", "/usr/lib"].map((folder) => `${folder}/at-spi-bus-launcher`);

const SETTINGS = {
  ".config/speech-dispatcher/speechd.conf": `AudioOutputMethod "alsa"
AudioALSADevice "null"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
`,
  ".local/share/orca/orca-customizations.py": `import orca.debug
orca.debug.debugFile.reconfigure(line_buffering=True)
`,
  // Keys are not echoed, and a new page is not read out, so that all speech is an answer to the last key.
  ".local/share/orca/user-settings.conf": JSON.stringify({
    general: { enableKeyEcho: false, sayAllOnLoad: false, pageSummaryOnLoad: false, enableBraille: false },
    profiles: { default: { profile: ["Default", "default"] } },
    pronunciations: {},
    keybindings: {},
  }),
};

export class Desktop {
  home = mkdtempSync(join(tmpdir(), "one-coin-listen-"));
  log = join(this.home, "orca.log");
  env = { PATH: process.env.PATH, HOME: this.home, XDG_RUNTIME_DIR: this.home, LANG: "C.UTF-8", ACCESSIBILITY_ENABLED: "1", GSETTINGS_BACKEND: "memory" };
  #programs = [];

  constructor() {
    process.on("exit", () => this.#close());
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
  }

  async start() {
    for (const [name, text] of Object.entries(SETTINGS)) {
      mkdirSync(dirname(join(this.home, name)), { recursive: true });
      writeFileSync(join(this.home, name), text);
    }
    this.env.DISPLAY = `:${await this.#ask("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1000x24")}`;
    this.env.DBUS_SESSION_BUS_ADDRESS = await this.#ask("dbus-daemon", "--session", "--nofork", "--print-address", `--address=unix:path=${this.home}/bus`);
    this.#run(BUS_LAUNCHERS.find(existsSync), "--launch-immediately");
    this.#run("openbox");
    this.#run("speech-dispatcher", "--run-single", "--timeout", "0");
    const orca = this.#run("orca", "--debug-file", this.log);
    for (let tries = 0; !existsSync(this.log) || !readFileSync(this.log, "utf8").includes("Screen reader on"); tries++) {
      if (orca.exitCode !== null || tries > 300) throw new Error("Orca did not start. It refuses to if this user already runs one.");
      await sleep(200);
    }
  }

  /** Each program leads a group, so that whatever it starts ends with it. */
  #run(command, ...options) {
    const program = spawn(command, options, { env: this.env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
    this.#programs.push(program);
    return program;
  }

  /** Starts a program, and gives the first line that it prints. */
  async #ask(...command) {
    const [line] = await once(createInterface(this.#run(...command).stdout), "line", { signal: AbortSignal.timeout(60_000) });
    return line;
  }

  #close() {
    for (const { pid } of this.#programs.reverse()) {
      try {
        // The display takes its socket away if it is asked to stop. Orca may not stop when asked.
        process.kill(-pid, pid === this.#programs.at(-1).pid ? "SIGTERM" : "SIGKILL");
      } catch {
        // It has ended by itself.
      }
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
