// Measures the built site in Chromium and prints the table of docs/performance.md.
//
//   node bench/run.mjs                 every part
//   node bench/run.mjs simulate race   only these
//
// It reads `dist`, or the folder that SITE names.
import { cpus } from 'node:os';
import { openSite } from './site.mjs';

/**
 * @typedef {{ measure: string, value: string, must: string, aim: string, ok: boolean }} Row
 * @typedef {{ browser: import("playwright-core").Browser, url: string }} Site
 */

const PARTS = ['simulate', 'download', 'start', 'race', 'sliders', 'questions', 'bridge', 'lab', 'class'];

const asked = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
const unknown = asked.find((name) => !PARTS.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${PARTS.join(', ')}.`);
  process.exit(2);
}

const site = await openSite();
/** @type {Row[]} */
const rows = [];
try {
  console.log(`Chromium ${site.browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
  for (const name of asked) {
    try {
      const { default: measure } = await import(`./${name}.mjs`);
      rows.push(...(await measure(site)));
    } catch (error) {
      console.error(error);
      rows.push({ measure: name, value: 'could not be measured', must: '', aim: '', ok: false });
    }
  }
} finally {
  await site.close();
}

const table = [
  ['Measure', 'Result', 'Must', 'Aim', ''],
  ...rows.map(({ measure, value, must, aim, ok }) =>
    [measure, value, must, aim, ok ? '' : 'MISSED'].map((cell) => String(cell ?? '')),
  ),
];
const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
table.splice(
  1,
  0,
  widths.map((width) => '-'.repeat(width)),
);
for (const row of table) {
  const cells = row.map((cell, column) => cell.padEnd(widths[column])).filter((cell) => cell.length);
  console.log(`| ${cells.join(' | ')} |`);
}
process.exitCode = rows.every((row) => row.ok) ? 0 : 1;
