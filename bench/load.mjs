// The first visit: what it downloads, and how soon a slow phone can use it.
import { median } from './site.mjs';

const VISITS = 5;
const SLOWDOWN = 4;
const NETWORK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };

/**
 * @param {import("./run.mjs").Site} site
 * @returns {Promise<import("./run.mjs").Row[]>}
 */
export default async function measure(site) {
  const visits = [];
  for (let count = 0; count < VISITS; count++) visits.push(await firstVisit(site));
  const kilobytes = Math.max(...visits.map((visit) => visit.bytes)) / 1000;
  const seconds = median(visits.map((visit) => visit.milliseconds)) / 1000;
  return [
    {
      measure: 'All that the first scene downloads, gzipped',
      value: `${kilobytes.toFixed(0)} kB`,
      must: '600 kB',
      aim: '250 kB',
      ok: kilobytes <= 600,
    },
    {
      measure: 'Until the first scene is usable, at 4× CPU slowdown and 10 Mbit/s',
      value: `${seconds.toFixed(2)} s`,
      must: '1.5 s',
      aim: '0.8 s',
      ok: seconds <= 1.5,
    },
  ];
}

/** @param {import("./run.mjs").Site} site */
async function firstVisit({ browser, url }) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.addInitScript(() => {
    // A task queued from a frame callback runs once that frame is painted.
    const look = () => {
      if (document.querySelector('.scene[aria-busy=false] .primary')) setTimeout(() => performance.mark('usable'));
      else requestAnimationFrame(look);
    };
    look();
  });
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.waitForFunction(() => performance.getEntriesByName('usable').length);
  const visit = await page.evaluate(() => {
    const files = performance.getEntries().filter((entry) => entry instanceof PerformanceResourceTiming);
    const bytes = files.reduce((sum, file) => sum + file.encodedBodySize, 0);
    return { bytes, milliseconds: performance.getEntriesByName('usable')[0].startTime };
  });
  await page.close();
  return visit;
}
