// What a first visit downloads. The machine's speed has no part in it, so `make test-dist` checks it.

/** Gzipped kilobytes until the scene works, fonts aside. */
const BUDGETS = [
  { scene: 'penney/play', must: 340, aim: 200 },
  { scene: 'penney/shifts', must: 420, aim: 250 },
  { scene: 'penney/graph', must: 420, aim: 250 },
  { scene: 'monty/bayes', must: 470, aim: 300 },
  { scene: 'bridge/solve', must: 620, aim: 450 },
  { scene: 'lab', must: 650, aim: 650 },
];

const LONG_QUESTION = 'lab?draw=[1,-1]&until=sum=3000%20or%20sum=-1000&ask=sum=3000';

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
  const { code } = await firstVisit(site, LONG_QUESTION);
  rows.push(weight('What `lab` downloads for a question so long that it needs a worker', code));
  const { fonts } = await firstVisit(site, 'penney/conway?step=last&lang=ru');
  rows.push(weight('The fonts of a Russian scene with formulas', fonts, 120, 120));
  return rows;
}

/** @type {(measure: string, bytes: number, must?: number, aim?: number) => import("./run.mjs").Row} */
const weight = (measure, bytes, must, aim) => ({
  measure,
  value: `${(bytes / 1000).toFixed(0)} kB`,
  must: must ? `${must} kB` : '',
  aim: aim ? `${aim} kB` : '',
  ok: bytes <= (must ?? Infinity) * 1000,
});

/**
 * @param {import("./run.mjs").Site} site
 * @param {string} link
 */
async function firstVisit({ browser, url }, link) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  await page.goto(`${url}#/${link}`, { waitUntil: 'networkidle' });
  await page.waitForSelector('[data-scene][aria-busy=false]');
  const visit = await page.evaluate(() => {
    const files = performance.getEntries().filter((entry) => entry instanceof PerformanceResourceTiming);
    /** @param {PerformanceResourceTiming[]} some */
    const bytes = (some) => some.reduce((sum, file) => sum + file.encodedBodySize, 0);
    const fonts = bytes(files.filter((file) => file.name.endsWith('.woff2')));
    return { code: bytes(files) - fonts, fonts };
  });
  await page.close();
  return visit;
}
