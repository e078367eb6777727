// How Chromium is launched. `./dev` sets CHROMIUM; without it, Playwright uses its own build.

import { existsSync } from "node:fs";

export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"],
};

/** Debian's `chromium-headless-shell` is the same engine with no window to build, and opens a page in half the time. */
const shell = `${launchOptions.executablePath}-headless-shell`;

export const quickLaunchOptions = existsSync(shell) ? { ...launchOptions, executablePath: shell } : launchOptions;
