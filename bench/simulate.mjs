// The simulator, timed through its scene, against a JavaScript loop and against its own generator.
import { median } from './site.mjs';

/** @typedef {import("./run.mjs").Site} Site */

const ROUNDS = 3;
const SCENE = '#/penney/simulate?lang=en&seed=1';

/** Races with no target, timed to show that they are quick too. */
const OTHERS = [
  ['Four words on a fair coin', 'words=HHH,HTT,THTH,TTTTT&games=2e9'],
  ['Two words of 20 letters', 'words=HTHHTTHTHHHTHTTTHHTH,HHHHHHHHHHHHTTTTTTTT&games=4e4'],
  ['Three words on a six-sided die', 'die=6&words=66,25,134&games=2e8'],
  ['Two words on 26 letters', 'die=A-Z&words=CAT,DOG&games=4e5'],
];

/**
 * @param {Site} site
 * @returns {Promise<import("./run.mjs").Row[]>}
 */
export default async function measure(site) {
  /** @type {Record<string, number>[]} */
  const rounds = [];
  // Each round takes every figure, so that a ratio's two sides meet the same machine.
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push({
      baseline: await onBlankPage(site, baseline),
      fair: (await simulate(site, 'words=HHT,THH&games=4e10')).games,
      biased: (await simulate(site, 'words=HHT,THH&p=3/5&games=3e9')).games,
      bits: await onBlankPage(site, rawBits),
      tosses: (await simulate(site, 'words=HHT,THH&games=2e10', 1)).tosses,
    });
  }
  const rate = (/** @type {string} */ name) => median(rounds.map((round) => round[name]));
  const [fair, biased] = [rate('fair') / rate('baseline'), rate('biased') / rate('baseline')];
  const ofRaw = rate('tosses') / rate('bits');
  const longest = await longestTask(site);

  const rows = [
    note('Baseline: a JavaScript loop on one core', `${(rate('baseline') / 1e6).toFixed(1)} million games/s`),
    {
      measure: 'Fair coin on all cores, against the baseline',
      value: `${fair.toFixed(0)}× (${billions(rate('fair'))} games/s)`,
      must: '200×',
      aim: '500×',
      ok: fair >= 200,
    },
    {
      measure: "Tosses on one core, against the generator's raw bits",
      value: `${ofRaw.toFixed(2)} (${billions(rate('tosses'))} of ${billions(rate('bits'))}/s)`,
      must: '1/5',
      aim: '1/2',
      ok: ofRaw >= 1 / 5,
    },
    {
      measure: 'p = 3/5 on all cores, against the baseline',
      value: `${biased.toFixed(0)}× (${billions(rate('biased'))} games/s)`,
      must: '15×',
      aim: '40×',
      ok: biased >= 15,
    },
    {
      measure: 'Longest task on the page during a run',
      value: `${longest.wall.toFixed(0)} ms (${longest.cpu.toFixed(0)} ms of CPU time)`,
      must: '50 ms',
      aim: '16 ms',
      ok: longest.wall <= 50,
    },
  ];
  for (const [name, keys] of OTHERS) {
    rows.push(note(`${name}, all cores`, `${billions((await simulate(site, keys)).tosses)} tosses/s`));
  }
  return rows;
}

const billions = (/** @type {number} */ count) => `${(count / 1e9).toFixed(1)} billion`;

const note = (/** @type {string} */ measure, /** @type {string} */ value) => ({
  measure,
  value,
  must: '',
  aim: '',
  ok: true,
});

/** @param {Site} site @param {number} [cores] */
async function openScene({ browser, url }, cores) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  if (cores)
    await page.addInitScript((value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value }), cores);
  await page.goto(url + SCENE);
  await page.locator('.scene[aria-busy=false] [data-name=games]').waitFor();
  return page;
}

/**
 * Games and tosses a second, from following a link to seeing the final score.
 * @param {Site} site @param {string} keys @param {number} [cores]
 */
async function simulate(site, keys, cores) {
  const page = await openScene(site, cores);
  const rates = await page.evaluate(async (link) => {
    const result = (/** @type {string} */ name) => {
      const value = document.querySelector(`[aria-busy=false] [data-name=${name}]`)?.getAttribute('value');
      const [above, below = 1] = (value ?? '0').split('/').map(BigInt);
      return Number((above * 1000n) / BigInt(below)) / 1000;
    };
    const began = performance.now();
    location.hash = link;
    await new Promise((done, fail) => {
      new MutationObserver(() => {
        if (result('games')) done(null);
        else if (document.querySelector('.alert')) fail(new Error(`the scene refused ${link}`));
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    const seconds = (performance.now() - began) / 1000;
    return { games: result('games') / seconds, tosses: (result('games') * result('length')) / seconds };
  }, `${SCENE}&${keys}`);
  await page.close();
  return rates;
}

/**
 * In milliseconds, from the press of the button to the end of ten billion games.
 * @param {Site} site
 */
async function longestTask(site) {
  const page = await openScene(site);
  await page.evaluate((link) => void (location.hash = link), `${SCENE}&games=1e10&step=last&stopped=0`);
  await page.getByRole('button', { name: 'Resume' }).waitFor();
  await site.browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  // From inside the page, so that the driver's own polling adds no tasks.
  await page.evaluate(async () => {
    /** @type {HTMLElement} */ (document.querySelector('[data-role=onward] + button')).click();
    while (!document.querySelector('[aria-busy=false] [data-name=games][value="10000000000"]')) {
      await new Promise((later) => setTimeout(later, 200));
    }
  });
  /** @type {{ name: string, pid: number, tid: number, dur?: number, tdur?: number, args: { name?: string } }[]} */
  const events = JSON.parse(String(await site.browser.stopTracing())).traceEvents;
  await page.close();
  const pageThreads = events.filter((event) => event.args.name === 'CrRendererMain');
  const tasks = events.filter(
    ({ name, pid, tid }) =>
      name === 'RunTask' && pageThreads.some((thread) => thread.pid === pid && thread.tid === tid),
  );
  if (!tasks.length) throw new Error('the trace holds no task of the page');
  const longest = (/** @type {'dur' | 'tdur'} */ clock) =>
    tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000;
  return { wall: longest('dur'), cpu: longest('tdur') };
}

/** @param {Site} site @param {(url: string) => number | Promise<number>} rate */
async function onBlankPage({ browser, url }, rate) {
  const page = await browser.newPage();
  await page.route(url, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(url);
  const result = await page.evaluate(rate, url);
  await page.close();
  return result;
}

/** Games a second of HHT against THH, in the best of several runs. */
function baseline() {
  const GAMES = 2_000_000;
  const random = Math.random;
  const play = () => {
    let wins = 0;
    for (let game = 0; game < GAMES; game++) {
      // The last three tosses, with 0 for heads. Neither word can match before the third.
      let recent = (Number(random() < 0.5) << 1) | Number(random() < 0.5);
      do recent = ((recent << 1) | Number(random() < 0.5)) & 7;
      while (recent !== 0b001 && recent !== 0b100);
      wins += recent & 1;
    }
    return wins;
  };
  const rates = Array.from({ length: 5 }, () => {
    const began = performance.now();
    if (Math.abs(play() / GAMES - 1 / 4) > 0.01) throw new Error('the baseline plays the wrong game');
    return (GAMES * 1000) / (performance.now() - began);
  });
  return Math.max(...rates);
}

/**
 * Bits a second from the kernel's generator alone, driven as src/bin/runner describes.
 * @param {string} url
 */
async function rawBits(url) {
  const { instance } = await WebAssembly.instantiateStreaming(fetch(`${url}jobs-simd.wasm`));
  const { reserve, start, advance } = /** @type {Record<string, Function>} */ (instance.exports);
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  const name = new TextEncoder().encode('simulation/raw-bits');
  // In postcard, 2³⁵ is five empty groups of seven bits and then a 1.
  const request = [name.length, ...name, 0x80, 0x80, 0x80, 0x80, 0x80, 1];
  const rates = Array.from({ length: 2 }, () => {
    const address = reserve(request.length);
    new Uint8Array(memory.buffer).set(request, address);
    const began = performance.now();
    for (start(); advance() < 0;);
    return (2 ** 35 * 1000) / (performance.now() - began);
  });
  return Math.max(...rates);
}
