// The further questions: their usual examples are instant, and their hardest can be cancelled.
import { median } from './site.mjs';

const RUNS = 5;
/** A job that is done sooner than this needs no progress. */
const PATIENCE_MILLISECONDS = 1000;
const BENT = 'p=499999993/999999937';

const USUAL = [
  'penney/wait?words=HHHHH&within=100',
  'penney/count?words=HH,HT&within=100',
  'penney/apart?words=HT,HH',
  'penney/cards?words=RBR,RRB&deck=26:26',
  'monty/offers?doors=4&cars=1&choices=switch,switch',
  'monty/stories?story=test&rate=1/100&hit=19/20&alarm=1/20',
];

const LONG_WORDS = Array.from({ length: 8 }, (_, at) => `${'HT'.repeat(at + 4)}T${'HT'.repeat(16)}`.slice(0, 32));
const HARDEST = [
  `penney/wait?words=${LONG_WORDS.join(',')}&within=1000&${BENT}`,
  `penney/count?words=${LONG_WORDS[0]},${LONG_WORDS[7]}&within=300&${BENT}`,
  `penney/apart?words=HTHHTHTT,THTTHTHH&${BENT}`,
  'penney/cards?words=RBRRBR,BRBBRB&deck=52:52',
  `monty/offers?doors=100&cars=1&choices=${Array(98).fill('switch').join(',')}`,
  `monty/stories?story=own&prior=${Array(8).fill('1/8').join(',')}&given=${LONG_WORDS.map((_, at) => `${at + 1}/999999937`).join(',')}`,
];

/**
 * @param {import("./run.mjs").Site} site
 * @returns {Promise<import("./run.mjs").Row[]>}
 */
export default async function measure({ browser, url }) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${url}#/contents?lang=en`);
  /** @param {string} link @param {number} [patience] */
  const follow = async (link, patience = 60_000) => {
    await page.evaluate(() => void (location.hash = '#/contents?lang=en'));
    await page.waitForSelector('main:not(:has([data-role=stage]))');
    return page.evaluate(timeLink, { link: `#/${link}&lang=en&step=last`, patience });
  };
  const scene = (/** @type {string} */ link) => `\`${link.split('?')[0]}\``;

  const rows = [];
  for (const link of USUAL) {
    // The first visit fetches the scene and starts the workers.
    await follow(link);
    const times = [];
    for (let run = 0; run < RUNS; run++) times.push((await follow(link)) ?? Infinity);
    const time = median(times);
    const measure = `${scene(link)}, the usual example: from following its link to the answer`;
    rows.push({ measure, value: `${time.toFixed(0)} ms`, must: '100 ms', aim: '', ok: time <= 100 });
  }
  for (const link of HARDEST) {
    const time = await follow(link, PATIENCE_MILLISECONDS);
    const outcome = time === null ? await cancel(page) : { value: `${time.toFixed(0)} ms`, ok: true };
    rows.push({ measure: `${scene(link)}, the hardest input`, must: '1 s, or progress', aim: '', ...outcome });
  }
  await page.close();
  return rows;
}

/**
 * Cancels a job that is under way, once it has shown its progress.
 * @param {import("playwright-core").Page} page
 */
async function cancel(page) {
  const isIdle = async () => (await page.locator('.scene[aria-busy=true]').count()) === 0;
  if (!(await page.locator('.job-status .track').first().isVisible()))
    return (await isIdle()) ? { value: 'about 1 s', ok: true } : { value: 'no progress', ok: false };
  const began = performance.now();
  // From inside the page, where the job cannot end between finding the button and pressing it.
  await page.evaluate(() => {
    for (const button of document.querySelectorAll('.job-status.running button'))
      /** @type {HTMLElement} */ (button).click();
  });
  await page.waitForSelector('.scene[aria-busy=false]', { timeout: PATIENCE_MILLISECONDS });
  return { value: `progress; cancelled in ${(performance.now() - began).toFixed(0)} ms`, ok: true };
}

/**
 * In the page: the milliseconds until a link's results are there, or null if that takes too long.
 * @param {{ link: string, patience: number }} request
 * @returns {Promise<number | null>}
 */
export function timeLink({ link, patience }) {
  const began = performance.now();
  return new Promise((done, fail) => {
    const observer = new MutationObserver(() => {
      if (document.querySelector('.scene[aria-busy=false] [data-name]')) done(performance.now() - began);
      else if (document.querySelector('.stage-box > .alert')) fail(new Error(`the scene refused ${link}`));
      else return;
      observer.disconnect();
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    setTimeout(() => {
      observer.disconnect();
      done(null);
    }, patience);
    location.hash = link;
  });
}
