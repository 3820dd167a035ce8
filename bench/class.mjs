// Whether the projector stays smooth while a hall answers and plays. The relay is the real one, and
// this script speaks for the phones.
import { setTimeout as sleep } from 'node:timers/promises';
import { startRelay } from '../scripts/relay.mjs';
import { SITE } from './site.mjs';

const PHONES = 300;
const GAMES = 10;
/** Each phone finishes a game this often, which is as fast as a thumb can go. */
const GAME_MILLISECONDS = 1000;
const MOST_FREEZE_MILLISECONDS = 200;

/**
 * @param {import("./run.mjs").Site} site
 * @returns {Promise<import("./run.mjs").Row[]>}
 */
export default async function measure({ browser }) {
  const relay = await startRelay(SITE);
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, serviceWorkers: 'block' });
  try {
    const site = `http://127.0.0.1:${relay.port}/`;
    await page.goto(`${site}#/penney/play?mode=present&step=guess&seed=1`);
    await page.click('[data-role=live]');
    const link = await page.getAttribute('dialog [data-role=join]', 'href');
    await page.keyboard.press('Escape');
    const hall = new Hall(`${site}live/${link?.match(/room=(\w+)/)?.[1]}/phone`);
    /** @param {string} name */
    const allCounted = (name) => page.waitForSelector(`[data-name=${name}][value="${PHONES}"]`);

    const question = await hall.task('Answer');
    await allCounted('joined');
    const answering = await watchFrames(page, async () => {
      await hall.send(question, (phone) => (phone % 3 ? 'even' : '2'));
      await allCounted('answered');
    });

    await page.goto(page.url().replace('step=guess', 'step=pool'));
    const game = await hall.task('Play');
    await page.waitForSelector('.scene[aria-busy=false] .pool');
    const playing = await watchFrames(page, async () => {
      const wins = Array(PHONES).fill(0);
      for (let played = 1; played <= GAMES; played++) {
        const score = (/** @type {number} */ phone) => {
          wins[phone] += Number(Math.random() < 1 / 3);
          return `${wins[phone]}:${played - wins[phone]}`;
        };
        await hall.send(game, score, GAME_MILLISECONDS);
      }
      await page.getByText(/of 3.?000 games/).waitFor();
    });
    return [...rows('answer at once', answering), ...rows('play', playing)];
  } finally {
    await page.close();
    await relay.stop();
  }
}

class Hall {
  revision = 0;

  /** @param {string} address */
  constructor(address) {
    this.address = address;
  }

  /** @param {number} id @param {[number, string][]} answers */
  async post(id, answers) {
    const state = { id, revision: this.revision, answers: JSON.stringify(answers) };
    const reply = await fetch(this.address, { method: 'POST', body: JSON.stringify({ state }) });
    return /** @type {{ show: string }} */ (await reply.json());
  }

  /** Joins, and waits for the projector to set a task of this kind. Returns its vote. @param {string} kind */
  async task(kind) {
    await Promise.all(Array.from({ length: PHONES }, (_, id) => this.post(id, [])));
    for (let tries = 0; tries < 100; tries++) {
      const vote = JSON.parse((await this.post(0, [])).show).task[kind];
      if (vote) return vote;
      await sleep(100);
    }
    throw new Error(`The projector set no task "${kind}"`);
  }

  /**
   * @param {number} vote
   * @param {(phone: number) => string} answerOf
   * @param {number} [milliseconds] over which the phones are spread
   */
  send(vote, answerOf, milliseconds = 0) {
    this.revision++;
    const phones = Array.from({ length: PHONES }, async (_, id) => {
      await sleep((milliseconds * id) / PHONES);
      await this.post(id, [[vote, answerOf(id)]]);
    });
    return Promise.all(phones);
  }
}

/**
 * The milliseconds between the page's frames while `work` runs.
 * @param {import("playwright-core").Page} page
 * @param {() => Promise<void>} work
 */
async function watchFrames(page, work) {
  const watch = await page.evaluateHandle(() => {
    const watch = { times: [performance.now()], isOn: true };
    const note = () => {
      watch.times.push(performance.now());
      if (watch.isOn) requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
    return watch;
  });
  await work();
  const times = await watch.evaluate((watch) => Object.assign(watch, { isOn: false }).times);
  return times.slice(1).map((time, index) => time - times[index]);
}

/** @type {(doing: string, gaps: number[]) => import("./run.mjs").Row[]} */
function rows(doing, gaps) {
  const longest = Math.max(...gaps);
  const seconds = gaps.reduce((sum, gap) => sum + gap) / 1000;
  return [
    {
      measure: `The projector’s longest frame while ${PHONES} phones ${doing}`,
      value: `${longest.toFixed(0)} ms`,
      must: `${MOST_FREEZE_MILLISECONDS} ms`,
      aim: '50 ms',
      ok: longest <= MOST_FREEZE_MILLISECONDS,
    },
    {
      measure: `Its frames a second, over those ${seconds.toFixed(1)} s`,
      value: (gaps.length / seconds).toFixed(0),
      must: '',
      aim: '60',
      ok: true,
    },
  ];
}
