// The largest race that Penney's sandbox allows, and how smoothly the chapter's sliders drag.
import { median } from './site.mjs';

const RUNS = 9;
// Long enough that the page does not take the keystrokes for a drag.
const PAUSE_MILLISECONDS = 500;
const DRAG_FRAMES = 60;

// Words that overlap each other at many shifts leave no zeros in the equations: the slowest case.
const WORDS = Array.from({ length: 8 }, (_, place) => `${'HT'.repeat(place + 4)}T${'HT'.repeat(16)}`.slice(0, 32));
const LARGEST = `penney/race?words=${WORDS.join(',')}`;

/** @type {[string, string][]} */
const DRAGS = [
  ['the table of 4-letter words', 'penney/table?n=4&step=last'],
  ['the table of 5-letter words', 'penney/table?n=5&step=last'],
  ['the largest race', `${LARGEST}&step=last`],
];

/**
 * @param {import("./run.mjs").Site} site
 * @returns {Promise<import("./run.mjs").Row[]>}
 */
export default async function measure({ browser, url }) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  /** @param {string} link */
  const open = async (link) => {
    await page.goto('about:blank');
    await page.goto(`${url}#/${link}`);
    await page.waitForSelector('.scene[aria-busy=false] [data-name]');
  };

  await open(`${LARGEST}&step=1`);
  await page.locator('[data-role=options]').click();
  const times = [];
  // Another coin each time, so that no answer is reused.
  for (let run = 0; run < RUNS; run++) {
    await page.waitForTimeout(PAUSE_MILLISECONDS);
    times.push(await page.evaluate(solve, `${499_999_993 + run}/999999937`));
  }
  const solved = median(times);
  const rows = [
    {
      measure: '8 words of 32 letters, nine-digit bias: from the keystroke to the answer on the page',
      value: `${solved.toFixed(0)} ms`,
      must: '250 ms',
      aim: '50 ms',
      ok: solved <= 250,
    },
  ];

  for (const [name, link] of DRAGS) {
    await open(link);
    await page.locator('[data-role=options]').click();
    const frames = (await page.evaluate(drag, DRAG_FRAMES)).sort((a, b) => a - b);
    const slow = frames[Math.floor(frames.length * 0.95)];
    rows.push({
      measure: `A frame while dragging the bias of ${name}, 95th percentile`,
      value: `${slow.toFixed(0)} ms`,
      must: '100 ms',
      aim: '17 ms',
      ok: slow <= 100,
    });
  }
  await page.close();
  return rows;
}

/**
 * In the page: types a chance of heads, and times the new answer.
 * @param {string} heads
 * @returns {Promise<number>}
 */
function solve(heads) {
  const field = /** @type {HTMLInputElement} */ (document.querySelector('.with-slider input[type=text]'));
  const answer = () => document.querySelector('[data-name="length"]')?.getAttribute('value');
  const before = answer();
  const start = performance.now();
  return new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (answer() === before) return;
      observer.disconnect();
      done(performance.now() - start);
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    field.value = heads;
    field.dispatchEvent(new Event('input', { bubbles: true }));
  });
}

/**
 * In the page: moves the slider one notch in each frame, and returns how long each frame took.
 * @param {number} count
 */
async function drag(count) {
  const slider = /** @type {HTMLInputElement} */ (document.querySelector('.with-slider input[type=range]'));
  const frames = [];
  for (let frame = 0; frame < count; frame++) {
    const start = performance.now();
    slider.value = String(20 + frame);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    await new Promise(requestAnimationFrame);
    frames.push(performance.now() - start);
  }
  return frames;
}
