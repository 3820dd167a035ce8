// How soon a slow phone can use the first scene, against a page that holds Leptos and one button.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { TARGET } from '../scripts/site/assemble.mjs';
import { median, serveGzipped } from './site.mjs';

const VISITS = 5;
const SLOWDOWN = 4;
const NETWORK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };

/**
 * @param {import("./run.mjs").Site} site
 * @returns {Promise<import("./run.mjs").Row[]>}
 */
export default async function measure({ browser, url }) {
  const folder = path.join(TARGET, 'bare');
  execFileSync('bash', ['bench/build-bare.sh', folder], { stdio: 'inherit' });
  const bareSite = await serveGzipped(folder);
  const ours = [];
  const bare = [];
  try {
    // In turn, so that a busy moment slows both.
    for (let visit = 0; visit < VISITS; visit++) {
      ours.push(await secondsUntilUsable(browser, url));
      bare.push(await secondsUntilUsable(browser, bareSite.url));
    }
  } finally {
    bareSite.close();
  }
  const [time, baseline] = [ours, bare].map(median);
  return [
    {
      measure: 'Until the first scene is usable, at 4× CPU slowdown and 10 Mbit/s, against a bare Leptos page',
      value: `${(time / baseline).toFixed(1)}× (${time.toFixed(2)} s against ${baseline.toFixed(2)} s)`,
      must: '',
      aim: '',
      ok: true,
    },
  ];
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 */
async function secondsUntilUsable(browser, url) {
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
  await page.goto(url, { waitUntil: 'networkidle' });
  const mark = await page.waitForFunction(() => performance.getEntriesByName('usable')[0]?.startTime);
  const milliseconds = await mark.jsonValue();
  await page.close();
  return milliseconds / 1000;
}
