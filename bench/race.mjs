// The largest race that Penney's sandbox allows.
import { median } from './site.mjs';

const RUNS = 9;
// Long enough for the last answer to be painted.
const PAUSE_MILLISECONDS = 500;

// Words that overlap each other at many shifts leave no zeros in the equations: the slowest case.
const WORDS = Array.from({ length: 8 }, (_, place) => `${'HT'.repeat(place + 4)}T${'HT'.repeat(16)}`.slice(0, 32));
export const LARGEST = `penney/race?words=${WORDS.join(',')}`;

/**
 * @param {import("./run.mjs").Site} site
 * @returns {Promise<import("./run.mjs").Row[]>}
 */
export default async function measure({ browser, url }) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${url}#/${LARGEST}&step=1`);
  await page.waitForSelector('.scene[aria-busy=false] [data-name]');
  await page.locator('[data-role=options]').click();
  const times = [];
  // Another coin each time, so that no answer is reused.
  for (let run = 0; run < RUNS; run++) {
    await page.waitForTimeout(PAUSE_MILLISECONDS);
    times.push(await page.evaluate(solve, `${499_999_993 + run}/999999937`));
  }
  const solved = median(times);
  await page.close();
  return [
    {
      measure: '8 words of 32 letters, nine-digit bias: from the keystroke to the answer on the page',
      value: `${solved.toFixed(0)} ms`,
      must: '250 ms',
      aim: '50 ms',
      ok: solved <= 250,
    },
  ];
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
