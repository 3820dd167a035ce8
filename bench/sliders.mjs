// How often a figure is redrawn while its slider is dragged, as a share of an idle page's frames.
import { readManifest } from '../scripts/site/manifest.mjs';
import { LARGEST } from './race.mjs';
import { SITE, median } from './site.mjs';

/** In which the browser compiles the code that a move runs. */
const WARM_UP_MILLISECONDS = 500;
const COUNTED_MILLISECONDS = 2000;
const LEAST_BY_DEFAULT = 0.8;

/** A name, a link and the least share. @type {[string, string, number?][]} */
const HEAVY = [
  ['the table of 4-letter words', 'penney/table?n=4', 0.5],
  ['the table of 5-letter words', 'penney/table?n=5', 0.33],
  ['the graph with every arrow', 'penney/graph?arrows=all', 0.5],
  ['the graph of 4-letter words', 'penney/graph?n=4', 0.5],
  ['the graph of 5-letter words', 'penney/graph?n=5', 0.33],
  ['the same, with one word’s rivals', 'penney/graph?n=5&pick=HTHHT', 0.33],
  ['the largest race', LARGEST],
];

/**
 * @param {import("./run.mjs").Site} site
 * @returns {Promise<import("./run.mjs").Row[]>}
 */
export default async function measure({ browser, url }) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const idleFrames = await page.evaluate(countFrames, COUNTED_MILLISECONDS);
  /** The scene's first slider is on its stage, or else in its sheet. @param {string} link */
  const shareIn = async (link) => {
    await page.goto('about:blank');
    await page.goto(`${url}#/${link}${link.includes('?') ? '&' : '?'}step=last`);
    await page.waitForSelector('.scene[aria-busy=false]');
    const sliders = page.locator('input[type=range]');
    const options = page.locator('[data-role=options]');
    if (!(await sliders.count()) && (await options.count())) await options.click();
    await page.waitForTimeout(500);
    if (!(await sliders.count())) return null;
    await sliders.first().evaluate(countRedraws, WARM_UP_MILLISECONDS);
    return (await sliders.first().evaluate(countRedraws, COUNTED_MILLISECONDS)) / idleFrames;
  };
  /** @type {(figure: string, share: number, least?: number) => import("./run.mjs").Row} */
  const row = (figure, share, least) => ({
    measure: `Redraws while dragging, of an idle page’s frames: ${figure}`,
    value: share.toFixed(2),
    must: String(least ?? ''),
    aim: '1',
    ok: share >= (least ?? 0),
  });

  const drags = [];
  for (const scene of ['penney/play', ...Object.keys(readManifest(SITE).scenes).filter((path) => path.includes('/'))]) {
    const share = await shareIn(scene);
    if (share !== null) drags.push({ scene, share });
  }
  drags.sort((a, b) => a.share - b.share);
  const slowest = drags.filter(({ share }, rank) => rank === 0 || share < LEAST_BY_DEFAULT);
  const rows = [
    row(`the median of ${drags.length} scenes`, median(drags.map(({ share }) => share)), LEAST_BY_DEFAULT),
    ...slowest.map(({ scene, share }) => row(`the slowest, \`${scene}\``, share, LEAST_BY_DEFAULT)),
  ];
  for (const [name, link, least] of HEAVY) rows.push(row(name, (await shareIn(link)) ?? 0, least));
  await page.close();
  return rows;
}

/** In the page. @param {number} milliseconds */
async function countFrames(milliseconds) {
  let frames = 0;
  await new Promise(requestAnimationFrame);
  for (const end = performance.now() + milliseconds; performance.now() < end; frames++) {
    await new Promise(requestAnimationFrame);
  }
  return frames;
}

/**
 * In the page: moves a slider to and fro, one notch a frame, and counts the frames in which the
 * figure changes.
 * @param {Element} element
 * @param {number} milliseconds
 */
async function countRedraws(element, milliseconds) {
  const slider = /** @type {HTMLInputElement} */ (element);
  const span = Math.min(60, Number(slider.max) - Number(slider.min));
  const highest = Math.round((Number(slider.min) + Number(slider.max) + span) / 2);
  const control = slider.closest('.with-slider') ?? slider;
  let redraws = 0;
  let hasChanged = false;
  // The stage's own children come and go with each job, whether or not its answer is ever drawn.
  const observer = new MutationObserver((changes) => {
    hasChanged ||= changes.some(({ target }) => target !== stage && !control.contains(target));
  });
  const stage = /** @type {Element} */ (document.querySelector('.stage'));
  observer.observe(stage, { subtree: true, childList: true, characterData: true, attributes: true });
  await new Promise(requestAnimationFrame);
  for (let move = 0, end = performance.now() + milliseconds; performance.now() < end; move++) {
    slider.value = String(highest - Math.abs((move % (2 * span)) - span));
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    await new Promise(requestAnimationFrame);
    redraws += Number(hasChanged);
    hasChanged = false;
  }
  observer.disconnect();
  if (!slider.isConnected) throw new Error(`The slider of ${location.hash} was replaced under the finger`);
  return redraws;
}
