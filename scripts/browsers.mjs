// Finds the browsers that the tests drive.
import { existsSync } from 'node:fs';
import path from 'node:path';

/** @param {string[]} names */
function onPath(names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

/** Undefined means Playwright's own build, which scripts/setup.sh fetches where there is no other. */
export const chromiumPath = process.env.CHROMIUM ?? onPath(['chromium', 'chromium-browser', 'google-chrome']);

export const firefoxPath = process.env.FIREFOX ?? onPath(['firefox-esr', 'firefox']);
