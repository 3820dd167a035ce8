// Retakes the README's pictures and the link preview's from the built site.
import { writeFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import UPNG from 'upng-js';
import { chromiumPath } from './browsers.mjs';
import { photographPreview } from './link-preview.mjs';
import { serve } from './serve.mjs';

const PICTURES = {
  contents: 'contents?theme=light',
  shifts: 'penney/shifts?words=HHT,HTH&step=total',
  graph: 'penney/graph?step=last',
  proof: 'penney/proof?words=HTH,HHT&step=seesaw&piled=1:2',
  lab: 'lab?step=last',
  monty: 'monty/bayes?step=last',
  bridge: 'bridge/lines?vacant=5:9&step=reweigh',
};

/** The animation: each link, and how many milliseconds it stays. */
const PAIR = 'words=HTH&seed=7';
/** @type {[string, number][]} */
const MAIN_PATH = [
  [`penney/play?${PAIR}`, 2200],
  [`penney/play?${PAIR}&step=guess`, 2400],
  ...[1, 2, 3].map(
    (tosses) => /** @type {[string, number]} */ ([`penney/play?${PAIR}&step=match&games=4&tossed=${tosses}`, 600]),
  ),
  [`penney/play?${PAIR}&said=guess:even&step=last`, 3000],
  [`penney/trick?${PAIR}&step=home`, 3000],
  ['penney/graph?step=champion', 1600],
  ['penney/graph?step=moral', 2600],
  ['penney/shifts?words=HHT,HTH&step=guess-0', 900],
  ['penney/shifts?words=HHT,HTH&step=digit-1', 1600],
  ['penney/proof?words=HTH,HHT&step=found', 2600],
  ['penney/proof?words=HTH,HHT&step=seesaw&piled=1:1', 1200],
  ['penney/proof?words=HTH,HHT&step=seesaw&piled=1:2', 2400],
  ['penney/conway?step=formula', 3200],
];
const PHONE = { width: 360, height: 640 };
const COLOURS = 256;

const site = await serve('dist');
const browser = await chromium.launch({ executablePath: chromiumPath });

/** @param {string} link @param {{ width: number, height: number }} viewport */
async function photograph(link, viewport) {
  const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
  await page.goto(`${site.url}#/${link}&lang=en`);
  await page.waitForSelector('main:not([aria-busy=true])');
  await page.waitForTimeout(500);
  const png = await page.screenshot();
  await page.close();
  return png;
}

for (const [name, link] of Object.entries(PICTURES)) {
  writeFileSync(`docs/pictures/${name}.png`, await photograph(link, { width: 1366, height: 768 }));
}
const frames = [];
for (const [link] of MAIN_PATH) {
  frames.push(...UPNG.toRGBA8(UPNG.decode(new Uint8Array(await photograph(link, PHONE)).buffer)));
}
const delays = MAIN_PATH.map(([, delay]) => delay);
writeFileSync(
  'docs/pictures/main-path.png',
  Buffer.from(UPNG.encode(frames, PHONE.width, PHONE.height, COLOURS, delays)),
);
writeFileSync('src/preview.png', await photographPreview(browser, site.url));
await browser.close();
site.close();
