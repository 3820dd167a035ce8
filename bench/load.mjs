// The first visit: what it downloads, and how soon a slow phone can use it.
import { median } from './site.mjs';

const VISITS = 5;
const SLOWDOWN = 4;
const NETWORK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };

/** Gzipped kilobytes until the scene works, fonts aside. */
const BUDGETS = [
  { scene: 'penney/play', must: 300, aim: 200 },
  { scene: 'penney/shifts', must: 380, aim: 250 },
  { scene: 'penney/graph', must: 380, aim: 250 },
  { scene: 'monty/bayes', must: 450, aim: 300 },
  { scene: 'bridge/solve', must: 600, aim: 450 },
];

/**
 * @param {import("./run.mjs").Site} site
 * @returns {Promise<import("./run.mjs").Row[]>}
 */
export default async function measure(site) {
  const rows = [];
  for (const { scene, must, aim } of BUDGETS) {
    const { code } = await firstVisit(site, scene);
    rows.push(weight(`What \`${scene}\` downloads, gzipped, fonts aside`, code, must, aim));
  }
  const { fonts } = await firstVisit(site, 'penney/conway?step=last&lang=ru');
  rows.push(weight('The fonts of a Russian scene with formulas', fonts, 120, 120));

  const times = [];
  for (let count = 0; count < VISITS; count++) times.push((await firstVisit(site, '')).milliseconds);
  const seconds = median(times) / 1000;
  rows.push({
    measure: 'Until the first scene is usable, at 4× CPU slowdown and 10 Mbit/s',
    value: `${seconds.toFixed(2)} s`,
    must: '1.0 s',
    aim: '0.6 s',
    ok: seconds <= 1,
  });
  return rows;
}

/** @type {(measure: string, bytes: number, must: number, aim: number) => import("./run.mjs").Row} */
const weight = (measure, bytes, must, aim) => ({
  measure,
  value: `${(bytes / 1000).toFixed(0)} kB`,
  must: `${must} kB`,
  aim: `${aim} kB`,
  ok: bytes <= must * 1000,
});

/**
 * @param {import("./run.mjs").Site} site
 * @param {string} link
 */
async function firstVisit({ browser, url }, link) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.addInitScript(() => {
    // A task queued from a frame callback runs once that frame is painted.
    const look = () => {
      if (document.querySelector('[data-scene][aria-busy=false]')) setTimeout(() => performance.mark('usable'));
      else requestAnimationFrame(look);
    };
    look();
  });
  await page.goto(link ? `${url}#/${link}` : url, { waitUntil: 'networkidle' });
  await page.waitForFunction(() => performance.getEntriesByName('usable').length);
  const visit = await page.evaluate(() => {
    const files = performance.getEntries().filter((entry) => entry instanceof PerformanceResourceTiming);
    /** @param {PerformanceResourceTiming[]} some */
    const bytes = (some) => some.reduce((sum, file) => sum + file.encodedBodySize, 0);
    const fonts = bytes(files.filter((file) => file.name.endsWith('.woff2')));
    return { code: bytes(files) - fonts, fonts, milliseconds: performance.getEntriesByName('usable')[0].startTime };
  });
  await page.close();
  return visit;
}
