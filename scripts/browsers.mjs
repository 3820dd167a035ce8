// Finds the browsers that the tests drive.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';

/** @param {string[]} names */
function onPath(names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

/** @param {string} application @param {string} [program] */
function onMac(application, program = application) {
  const inside = `Applications/${application}.app/Contents/MacOS/${program}`;
  return ['/', homedir()].map((folder) => path.join(folder, inside)).find(existsSync);
}

/** Undefined means Playwright's own build, which scripts/setup.sh fetches where there is no other. */
export const chromiumPath =
  process.env.CHROMIUM ??
  // The shell opens a page several times as fast as the whole browser.
  onPath(['chromium-headless-shell', 'chromium', 'google-chrome', 'chromium-browser']) ??
  onMac('Chromium') ??
  onMac('Google Chrome');

export const firefoxPath = process.env.FIREFOX ?? onPath(['firefox-esr', 'firefox']) ?? onMac('Firefox', 'firefox');

export const webkitDriverPath = onPath(['WebKitWebDriver']);
