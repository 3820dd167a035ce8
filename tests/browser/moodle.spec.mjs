// Homework under a stand-in for Moodle's player. The page is the site's own, at a package's link.
import { text } from 'node:stream/consumers';
import { serve } from '../../scripts/serve.mjs';
import { solveChoice } from './homework.mjs';
import { startMoodle } from './moodle-player.mjs';
import { App, expect, SITE, test } from './support/app.mjs';

const START = '#/practice?edition=2&homework=on&course=scorm&mode=embed&seed=4';
/** Moodle's headings push a frame as tall as the window this far down. */
const HEADINGS = 300;

class Moodle {
  stored = {};
  isRefusing = false;

  async start() {
    const intercept = (name, response) => {
      if (name === 'player.html') response.setHeader('content-type', 'text/html').end(this.player);
      else if (name === 'track') this.track(response);
      else return false;
      return true;
    };
    this.server = await serve(SITE, { intercept });
  }

  player = '<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0">';

  async track(response) {
    const changes = JSON.parse(await text(response.req));
    if (!this.isRefusing) Object.assign(this.stored, Object.fromEntries(changes));
    response.writeHead(this.isRefusing ? 503 : 200).end();
  }

  get grade() {
    return [this.stored['cmi.core.lesson_status'], this.stored['cmi.core.score.raw']];
  }

  async enter(page, { mode = 'normal', keys = 'kinds=choice&count=1' } = {}) {
    await page.goto(`${this.server.url}player.html`);
    const frame = `<iframe name="sco" src="index.html${START}&${keys}"
      style="display: block; margin-top: ${HEADINGS}px; width: 100%; height: 100vh; border: 0"></iframe>`;
    const values = { ...this.stored, 'cmi.core.student_id': 's7', 'cmi.core.lesson_mode': mode };
    await page.evaluate(startMoodle, values);
    await page.evaluate((html) => (document.body.innerHTML = html), frame);
    await page.frameLocator('iframe').locator('main.scene').waitFor({ timeout: 60_000 });
    return new App(page.frame('sco'), this.server.url);
  }
}

let moodle;
test.beforeEach(() => (moodle = new Moodle()).start());
test.afterEach(() => moodle.server.close());

test('Preview and Exit leave the homework to be done', async ({ page }) => {
  const preview = await moodle.enter(page, { mode: 'browse' });
  await expect(preview.alert).toContainText('This is a preview');
  await page.evaluate(() => document.querySelector('iframe').remove());
  await expect.poll(() => moodle.grade).toEqual(['browsed', undefined]);
  await solveChoice(await moodle.enter(page));
  expect(moodle.grade).toEqual(['completed', '100']);
});

const OUTAGES = {
  'a 503': (page, isOut) => (moodle.isRefusing = isOut),
  'no network': (page, isOut) => page.context().setOffline(isOut),
  'a network that leads nowhere': (page, isOut) =>
    isOut ? page.route('**', (route) => route.abort()) : page.unroute('**'),
};
for (const [outage, set] of Object.entries(OUTAGES)) {
  test(`a last Check that meets ${outage} is not called saved, and arrives later`, async ({ page }) => {
    const sco = await moodle.enter(page);
    await expect.poll(() => moodle.grade[0]).toBe('incomplete');
    await set(page, true);
    await solveChoice(sco);
    await sco.onward();
    await expect(sco.alert).toContainText('Not saved');
    await expect(sco.role('say')).not.toContainText('saved');
    expect(moodle.grade[0]).toBe('incomplete');
    await set(page, false);
    await expect(sco.role('say')).toContainText('are saved in your course', { timeout: 30_000 });
    expect(moodle.grade).toEqual(['completed', '100']);
  });
}

test('Check is in view with the exercise, on a laptop and on a phone', async ({ page }) => {
  for (const [width, height] of [
    [1366, 650],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    const sco = await moodle.enter(page, { keys: 'kinds=unknown&count=2&level=hard&lang=ru' });
    await expect(sco.role('onward')).toBeInViewport({ ratio: 1 });
    await expect(sco.page.locator('.statement')).toBeInViewport({ ratio: 1 });
  }
});
