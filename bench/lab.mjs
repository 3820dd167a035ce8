// The lab's examples, each from following its link to its answer. None needs a worker.
import { timeLink } from './questions.mjs';
import { median } from './site.mjs';

const RUNS = 3;

/**
 * @param {import("./run.mjs").Site} site
 * @returns {Promise<import("./run.mjs").Row[]>}
 */
export default async function measure({ browser, url }) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${url}#/lab?lang=en`);
  const links = [];
  for (let place = 0; ; place += 1) {
    await page.getByRole('button', { name: 'Examples' }).click();
    const example = page.locator('.lab-groups button').nth(place);
    if ((await example.count()) === 0) break;
    await example.click();
    await page.waitForSelector('.scene[aria-busy=false] [data-name]');
    // The address follows the page a moment later.
    await page.waitForFunction((last) => location.hash !== last, links.at(-1));
    links.push(new URL(page.url()).hash);
  }

  const times = [];
  for (const link of links) {
    const runs = [];
    for (let run = 0; run < RUNS; run += 1) {
      await page.evaluate(() => void (location.hash = '#/contents?lang=en'));
      await page.waitForSelector('main:not(:has([data-role=stage]))');
      runs.push((await page.evaluate(timeLink, { link, patience: 60_000 })) ?? Infinity);
    }
    times.push(median(runs));
  }
  await page.close();
  const slowest = Math.max(...times);
  const measure = `The slowest of the lab's ${links.length} examples: from following its link to the answer`;
  const value = `${slowest.toFixed(0)} ms (median ${median(times).toFixed(0)} ms)`;
  return [{ measure, value, must: '100 ms', aim: '30 ms', ok: slowest <= 100 }];
}
