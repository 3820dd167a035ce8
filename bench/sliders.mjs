// How smoothly a slider drags, in every scene that has one and in the heaviest figures.
import { readManifest } from '../scripts/site/manifest.mjs';
import { LARGEST } from './race.mjs';
import { median } from './site.mjs';

const MOVES = 300;
/** Of the 60 that a screen shows. A slider spends the rest on drawing a heavy figure now and then. */
const LEAST_RATE = 55;

/** @type {[string, string][]} */
const HEAVY = [
  ['the table of 4-letter words', 'penney/table?n=4'],
  ['the table of 5-letter words', 'penney/table?n=5'],
  ['the graph with every arrow', 'penney/graph?arrows=all'],
  ['the graph of 5-letter words', 'penney/graph?n=5'],
  ['the same, with one word’s rivals', 'penney/graph?n=5&pick=HTHHT'],
  ['the largest race', LARGEST],
];

/**
 * @param {import("./run.mjs").Site} site
 * @returns {Promise<import("./run.mjs").Row[]>}
 */
export default async function measure({ browser, url }) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  /** The scene's first slider is on its stage, or else in its sheet. @param {string} link */
  const dragIn = async (link) => {
    await page.goto('about:blank');
    await page.goto(`${url}#/${link}${link.includes('?') ? '&' : '?'}step=last`);
    await page.waitForSelector('.scene[aria-busy=false]');
    const sliders = page.locator('input[type=range]');
    const options = page.locator('[data-role=options]');
    if (!(await sliders.count()) && (await options.count())) await options.click();
    await page.waitForTimeout(500);
    return (await sliders.count()) ? sliders.first().evaluate(drag, MOVES) : null;
  };
  /** @type {(measure: string, rate: number, note: string) => import("./run.mjs").Row} */
  const row = (measure, rate, note) => ({
    measure: `Frames a second while dragging a slider: ${measure}`,
    value: `${rate.toFixed(0)} (${note})`,
    must: String(LEAST_RATE),
    aim: '60',
    ok: rate >= LEAST_RATE,
  });

  const drags = [];
  for (const scene of ['penney/play', ...Object.keys(readManifest().scenes).filter((path) => path.includes('/'))]) {
    const dragged = await dragIn(scene);
    if (dragged) drags.push({ scene, ...dragged });
  }
  const [slowest] = drags.sort((a, b) => a.rate - b.rate);
  const followed = median(drags.map((dragged) => dragged.followed));
  const rows = [
    row(
      `the slowest of ${drags.length} scenes`,
      slowest.rate,
      `\`${slowest.scene}\`; the median figure is redrawn in ${followed} of ${MOVES}`,
    ),
  ];
  for (const [name, link] of HEAVY) {
    const { rate = 0, followed = 0 } = (await dragIn(link)) ?? {};
    rows.push(row(name, rate, `redrawn in ${followed} of ${MOVES}`));
  }
  await page.close();
  return rows;
}

/**
 * In the page: moves a slider to and fro, one notch in each frame.
 * @param {Element} element
 * @param {number} moves
 */
async function drag(element, moves) {
  /** Half a second, in which the browser compiles the code that a move runs. */
  const WARM_UP = 30;
  const slider = /** @type {HTMLInputElement} */ (element);
  const span = Math.min(60, Number(slider.max) - Number(slider.min));
  const highest = Math.round((Number(slider.min) + Number(slider.max) + span) / 2);
  let followed = 0;
  let hasChanged = false;
  const observer = new MutationObserver(() => (hasChanged = true));
  const stage = /** @type {Element} */ (document.querySelector('[data-role=stage]'));
  observer.observe(stage, { subtree: true, childList: true, characterData: true, attributeFilter: ['style', 'value'] });
  await new Promise(requestAnimationFrame);
  let start = 0;
  for (let move = 0; move < WARM_UP + moves; move++) {
    if (move === WARM_UP) [start, followed] = [performance.now(), 0];
    slider.value = String(highest - Math.abs((move % (2 * span)) - span));
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    await new Promise(requestAnimationFrame);
    followed += Number(hasChanged);
    hasChanged = false;
  }
  if (!slider.isConnected) throw new Error(`The slider of ${location.hash} was replaced under the finger`);
  return { rate: (1000 * moves) / (performance.now() - start), followed };
}
