// The suit solver, timed in the module that the page's workers run, and once through its scene.
import { median } from './site.mjs';

/** @typedef {import("./run.mjs").Site} Site */
/** @typedef {{ north: string, south: string, tricks: number, losers?: number }} Problem */

/** The published holdings of tests/core/bridge/published.rs, and the hearts of the slam. */
const PUBLISHED = problems(`AT987 Q63 2 1, AT987 Q63 4, AKxx J98 4, AK98xx Jx 5, AQ98x Jx 4, A9832 JT54 4, KQT32 654 3,
  KJ43 A952 3, AJ976 K5432 5, AKQ32 54 5, AQ3 42 2, AQ2 543 2, AJ32 K954 4, AJ98 5432 2, AJT98 5432 4, AQJ T9876543 8,
  AQT98 5432 5, J92 A743 2, J92 A753 3, J987 A432 3, KJ2 A9876 5, QJ82 A93 4, QT98 A432 4`);

/** Suits whose small cards make the front explode. The last is the slowest that we know. */
const HARD = problems('KQ85 T73 2, KJ97 53 2, KJ9753 - 3, K973 J5 2, K975 J3 2');

const RANDOM_HOLDINGS = 2000;

/**
 * @param {Site} site
 * @returns {Promise<import("./run.mjs").Row[]>}
 */
export default async function measure({ browser, url }) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${url}#/bridge/solve?lang=en&step=last`);
  await page.locator('[data-name=chance]').waitFor();
  const time = (/** @type {Problem[]} */ some, /** @type {number} */ repeats) =>
    page.evaluate(solveAll, { requests: some.map(request), repeats });

  const published = await time(PUBLISHED, 20);
  const random = await time(randomProblems(), 1);
  const hard = await time(HARD, 1);
  const shown = [];
  for (const problem of PUBLISHED) shown.push(await page.evaluate(throughScene, problem));
  await page.close();

  const [middle, slowest] = [median(published), Math.max(...published)];
  const inTime = random.filter((taken) => taken <= 1000).length / random.length;
  return [
    row('Suit solver: median over the published holdings', ms(middle), '10 ms', '1 ms', middle <= 10),
    row('Suit solver: the slowest of them', ms(slowest), '250 ms', '50 ms', slowest <= 250),
    row(
      `Suit solver: ${random.length} random holdings, up to 8 cards missing, within 1 s`,
      `${100 * inTime}% (slowest ${ms(Math.max(...random))})`,
      '99%',
      'all',
      inTime >= 0.99,
    ),
    ...HARD.map(({ north, south }, index) => row(`Suit solver: ${north} opposite ${south}`, ms(hard[index]))),
    row('Suit solver: median from following a link to the drawn tree', ms(median(shown))),
  ];
}

const ms = (/** @type {number} */ taken) => `${taken.toFixed(taken < 10 ? 1 : 0)} ms`;

/** @param {string} measure @param {string} value */
function row(measure, value, must = '', aim = '', ok = true) {
  return { measure, value, must, aim, ok };
}

/** @param {string} list @returns {Problem[]} */
function problems(list) {
  return list.split(',').map((item) => {
    const [north, south, tricks, losers] = item.trim().split(' ');
    return { north, south, tricks: Number(tricks), losers: losers ? Number(losers) : undefined };
  });
}

/** From 1 to 8 cards missing, the others dealt to either hand, and any number of tricks. */
function randomProblems() {
  let state = 1969;
  // The minimal standard generator of Park and Miller.
  const below = (/** @type {number} */ bound) => (state = (state * 48271) % 2147483647) % bound;
  return Array.from({ length: RANDOM_HOLDINGS }, () => {
    const cards = [...'AKQJT98765432'];
    for (let missing = 1 + below(8); missing > 0; missing--) cards.splice(below(cards.length), 1);
    const hands = ['', ''];
    for (const card of cards) hands[below(2)] += card;
    const tricks = 1 + below(Math.max(...hands.map((hand) => hand.length)));
    return { north: hands[0] || '-', south: hands[1] || '-', tricks };
  });
}

/**
 * The job `Solve` with its default budget, in postcard.
 * @param {Problem} problem
 */
function request({ north, south, tricks, losers }) {
  const text = (/** @type {string} */ ascii) => [ascii.length, ...new TextEncoder().encode(ascii)];
  /** @type {(whole: number) => number[]} */
  const varint = (whole) => (whole < 128 ? [whole] : [128 | (whole & 127), ...varint(whole >> 7)]);
  const goal = losers === undefined ? [tricks, 0] : [tricks, 1, losers];
  return [...text('bridge-solve'), ...text(north), ...text(south), ...goal, ...varint(1e8), ...varint(2e6)];
}

/**
 * The mean milliseconds for each request, or Infinity if it runs over its budget. The module is
 * driven as src/bin/runner describes.
 * @param {{ requests: number[][], repeats: number }} work
 */
async function solveAll({ requests, repeats }) {
  const { instance } = await WebAssembly.instantiateStreaming(fetch('bridge-jobs.wasm'));
  const { reserve, start, advance, answer } = /** @type {Record<string, Function>} */ (instance.exports);
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  return requests.map((bytes) => {
    const began = performance.now();
    for (let repeat = 0; repeat < repeats; repeat++) {
      const address = reserve(bytes.length);
      new Uint8Array(memory.buffer).set(bytes, address);
      for (start(); advance() < 0;);
    }
    const isSolved = new Uint8Array(memory.buffer)[answer()] === 0;
    return isSolved ? (performance.now() - began) / repeats : Infinity;
  });
}

/**
 * Milliseconds from a change of the address until the scene shows that suit's answer.
 * @param {Problem} problem
 */
async function throughScene({ north, south, tricks, losers }) {
  const began = performance.now();
  location.hash = `#/bridge/solve?lang=en&step=last&north=${north}&south=${south}&tricks=${tricks}&losers=${losers ?? ''}`;
  await new Promise((done) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector(`[aria-busy=false]:has([data-name=north][value="${north}"]) .tree`)) return;
      watcher.disconnect();
      done(null);
    });
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  return performance.now() - began;
}
