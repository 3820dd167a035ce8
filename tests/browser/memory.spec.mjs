// The record on the device, and what one scene hands to the next.
import { readFileSync } from 'node:fs';
import { App, expect, test } from './support/app.mjs';
import { hostPage } from './support/host.mjs';

test.use({ reducedMotion: 'reduce' });

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Leaves `penney/conway` one step in, and comes back to it through the contents. */
async function leaveAndReturn(app) {
  await app.onward();
  await app.menu('All scenes');
  await app.page.getByRole('link', { name: 'Four overlaps' }).click();
  await expect(app.page.locator('main')).toHaveAttribute('data-step', 'overlap-0');
}

test('the words and the coin are handed on, even past a scene that has no coin', async ({ app }) => {
  await app.open('penney/graph?words=TTT,HTT&p=3/5&step=last');
  await app.onward();
  await expect(app.role('options')).toContainText('TTT against HTT');
  await app.menu('Next:');
  await expect(app.role('options')).toContainText('TTT against HTT · heads 60%');
});

test('Back and the big button find a scene as it was left, unless the words have changed', async ({ app }) => {
  await app.open('penney/graph?words=HHT,THH&step=last');
  await app.onward();
  const first = await app.step();
  await app.onward(2);
  await app.press('Back', 3);
  await expect.poll(() => [app.key('words'), app.key('step')]).toEqual(['HHT,THH', 'last']);
  await app.onward(3);
  const left = await app.step();
  expect(left).not.toBe(first);
  await app.page.getByRole('link', { name: 'Sucker Bet' }).click();
  await app.page.getByRole('link', { name: 'The strongest word' }).click();
  await app.onward();
  expect([await app.scene(), await app.step()]).toEqual(['penney/shifts', left]);

  await app.visit('penney/graph?words=TTT,HTT&step=last');
  await app.onward();
  expect(await app.step()).toBe(first);
  await expect(app.role('options')).toContainText('TTT against HTT');
});

test('a clicker finds real wins as they were, and the lecture leaves no trace', async ({ app, page }) => {
  await app.open('penney/play?mode=present&words=HHH&desks=12:70&step=last');
  const figure = await app.role('stage').innerText();
  for (const key of ['PageDown', 'PageUp']) {
    await page.keyboard.press(key);
    await app.settled();
  }
  expect(await app.role('stage').innerText()).toBe(figure);
  expect(app.key('desks')).toBe('12:70');
  expect(await stored(page)).toEqual({});
});

test('a link shows just its own inputs, and the earlier work is a press away', async ({ app, page }) => {
  await app.open('penney/conway?words=TT,HT');
  await app.onward(2);
  await app.open('penney/conway');
  expect(await app.step()).toBe('itself');
  await expect(page.getByRole('link', { name: 'Continue where I was' })).toBeVisible();
  await app.onward();
  await app.menu('My earlier work');
  await app.expectResults({ 'k:AB': '0' });
});

test('the bare address opens on the first bet, and shows where the reader was', async ({ app, page }) => {
  await app.open('penney/conway');
  await app.onward();
  await app.open('');
  expect(await app.scene()).toBe('penney/play');
  await page.getByRole('link', { name: 'Continue: Four overlaps' }).click();
  await expect(page.locator('main')).toHaveAttribute('data-step', 'overlap-0');
});

test('the ending recalls the first guess, and the contents show the progress', async ({ app, page }) => {
  await app.open('penney/conway?step=share');
  for (const guess of ['1/2', '2/3']) {
    await app.field('Your answer').fill(guess);
    await app.answer('Check');
    await app.press('Back');
  }
  await app.onward(2);
  await expect(page.locator('.guesses tbody :is(th, td)')).toHaveText([/HHT beat HTH/, /✗\s1\/2/, '2/3']);
  await app.menu('All scenes');
  await expect(page.locator('.finished a')).toHaveText('Four overlaps give the odds');
  await app.menu('Forget my work');
  await app.press('Erase them');
  await expect(page.locator('.finished')).toHaveCount(0);
  expect(await stored(page)).toEqual({});
});

test('two tabs lose nothing', async ({ app, page, context }) => {
  const other = new App(await context.newPage(), app.url);
  await app.open('penney/conway');
  await other.open('penney/shifts');
  for (const tab of [app, other, app]) await tab.onward();
  await expect
    .poll(async () => (await stored(page)).suckerbet)
    .toMatch(/conway\?step=overlap-1[^]*shifts\?step=guess-0/);
});

const SAMPLE = readFileSync('src/lesson/record/version-1.txt', 'utf8');

test('a record of version 1 opens', async ({ app, page }) => {
  await app.open('contents');
  await page.evaluate((record) => localStorage.setItem('suckerbet', record), SAMPLE);
  await app.open('contents');
  await expect(page.locator('.finished a')).toHaveText('A bet that looks fair');
});

test('the record of the second release opens whole', async ({ app, page }) => {
  const record = readFileSync('src/lesson/record/second-release.txt', 'utf8');
  await app.open('contents');
  await page.evaluate((text) => localStorage.setItem('suckerbet', text), record);
  await app.open('contents');
  await expect(page.locator('.finished a').first()).toHaveText('Four overlaps give the odds');
  await app.visit('penney/end');
  await expect(page.locator('.guesses tbody :is(th, td)')).toHaveText([/THH beat HHT/, /✓\s3\/4/, '3/4']);
  await app.visit('teach?show=lesson');
  await expect(app.field('Question for scene 1')).toHaveValue('Who wins, and why?');
  await app.visit('practice?edition=2&kinds=odds,wait,host,story&count=4&level=medium&seed=3&homework=on&step=last');
  await expect(app.role('say')).toContainText('Continue as Student A?');
  await app.press('Continue');
  await app.expectResults({ solved: '4', exercises: '4' });
  expect(Object.keys(await stored(page))).toEqual(['suckerbet']);
});

for (const [kind, record] of [
  ['damaged', SAMPLE.slice(0, 100)],
  ['newer', SAMPLE.replace('record 1', 'record 2')],
]) {
  test(`a ${kind} record is set aside, and the app works on`, async ({ app, page }) => {
    await app.open('contents');
    await page.evaluate((text) => localStorage.setItem('suckerbet', text), record);
    await app.open('penney/conway');
    await leaveAndReturn(app);
    expect(await stored(page)).toEqual({ suckerbet: record, 'suckerbet-2': expect.stringContaining('overlap-0') });
    await app.menu('Forget my work');
    await app.press('Erase them');
    expect(await stored(page)).toEqual({ suckerbet: record, 'suckerbet-2': 'suckerbet record 1\nend\t0\n' });
  });
}

test('one bad line hides no homework, and is owned up to', async ({ app, page }) => {
  const record = readFileSync('src/lesson/record/second-release.txt', 'utf8').replace('finished', 'finis');
  await app.open('contents');
  await page.evaluate((text) => localStorage.setItem('suckerbet', text), record);
  await app.open('practice?edition=2&kinds=odds,wait,host,story&count=4&level=medium&seed=3&homework=on');
  await expect(app.alert).toContainText('could not be read');
  await app.press('Continue');
  await app.expectResults({ solved: '4' });
});

const refuse = {
  full: () => (Storage.prototype.setItem = () => JSON.parse('full')),
  forbidden: () => Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('forbidden') }),
};
for (const [kind, script] of Object.entries(refuse)) {
  test(`where storage is ${kind}, the record lasts for the visit`, async ({ app, page }) => {
    await page.addInitScript(script);
    await app.open('penney/conway');
    await leaveAndReturn(app);
  });

  test(`where storage is ${kind}, nothing is said to be kept on the device`, async ({ app, page }) => {
    await page.addInitScript(script);
    await app.open('practice?homework=on');
    await expect(app.alert).toContainText('cannot save your answers');
    await expect(page.locator('main')).not.toContainText('on this device');
    await app.visit('teach?show=lesson&draft=monty/play||');
    await expect(page.locator('.panel')).toContainText('does not keep the draft');
  });
}

test('an embedded figure writes no record', async ({ app }) => {
  const [figure] = await hostPage(app, `<iframe src="${app.url}#/penney/conway?mode=embed" height="720"></iframe>`);
  await figure.onward();
  expect(await stored(figure.page)).toEqual({});
});
