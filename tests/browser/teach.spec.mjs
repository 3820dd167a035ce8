import { readFileSync } from 'node:fs';
import gift from 'gift-pegjs';
import { expect, test } from './support/app.mjs';

const PLANS = {
  penney: ['play', 'series', 'graph', 'shifts', 'conway'],
  monty: ['play', 'bayes', 'unknown'],
  bridge: ['deal', 'layouts', 'lines', 'choice'],
};

const afterHash = (url) => url.split('#/')[1];

for (const [chapter, scenes] of Object.entries(PLANS)) {
  test(`the ${chapter} plan fills 45 minutes, and its clicker visits only its scenes`, async ({ app, page }) => {
    test.slow();
    await app.open(`teach?chapter=${chapter}`);
    const spans = (await page.locator('.section-list .tag').allTextContents()).slice(1).map((tag) => tag.split('–'));
    expect(spans).toHaveLength(scenes.length + 1);
    expect(spans.map(([from]) => from)).toEqual(['0', ...spans.slice(0, -1).map(([, to]) => to)]);
    expect(spans.at(-1)[1]).toBe('45');

    await app.open(afterHash(await app.field('Link to the lesson').inputValue()));
    const visited = new Set();
    for (let press = 0; press < 90; press += 1) {
      visited.add(await page.locator('main').getAttribute('data-scene'));
      await page.keyboard.press('PageDown');
      await app.settled();
    }
    expect([...visited]).toEqual(scenes.map((scene) => `${chapter}/${scene}`));
  });
}

test('a plan shows one part on screen, and all of them on paper', async ({ app, page }) => {
  await app.open('teach?chapter=monty&step=2');
  await expect(page.locator('.sections section:visible')).toHaveCount(1);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.sections section:visible')).toHaveCount(5);
});

test('a teacher picks a set, and gets one link that can be embedded', async ({ app, page }) => {
  await app.open('teach?show=homework');
  await app.press('Penney’s game');
  await app.press('Restricted choice');
  await app.press('Hard');
  await app.field('How many').fill('6');
  const link = 'practice?kinds=host,unknown,split&count=6&level=hard&seed=1&homework=on&lang=en';
  expect(afterHash(await app.field('Link for students').inputValue())).toBe(link);
  expect(await app.field('Frame for a course page').inputValue()).toContain(
    `${link}&mode=embed`.replaceAll('&', '&amp;'),
  );
  await app.press('Open it');
  await expect(page.locator('.exercise-tabs button')).toHaveCount(7);
});

test('a worksheet and its key match the same variant online', async ({ app, page }) => {
  await app.open('teach?show=sheets&kinds=correlation&count=1&level=easy&seed=9&variants=30');
  const statements = await page.locator('.problem').allTextContents();
  expect(new Set(statements).size).toBe(30);
  const online = await page.locator('.online').last().textContent();
  await expect(page.locator('.key')).toHaveCount(0);
  await app.press('Key');
  const right = await page.locator('.answers').last().textContent();

  await app.open(afterHash(online));
  expect(statements.at(-1)).toContain(await page.locator('.statement').textContent());
  await app.field('Digits of the correlation').fill(right);
  await app.press('Check');
  await expect(app.caption).toContainText('Right.');
});

test('each variant prints on a page of its own', async ({ app, page }) => {
  await app.open('teach?show=sheets&count=6&variants=30');
  const pages = (await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g);
  expect(pages).toHaveLength(30);
  await app.field('Variants').fill('31');
  await expect(app.alert).toContainText('from 1 to 30');
  await expect(page.locator('.paper')).toHaveCount(0);
});

async function exported(app, keys) {
  await app.open(`teach?show=homework&${keys}`);
  const download = app.page.waitForEvent('download');
  await app.press('Moodle GIFT');
  const entries = gift.parse(readFileSync(await (await download).path(), 'utf8'));
  return entries.filter(({ type }) => type !== 'Category');
}

const worth = (question, weight) => question.choices.filter((choice) => choice.weight === weight);

for (const keys of ['level=easy&lang=ru', 'level=medium', 'level=hard']) {
  test(`a GIFT parser reads every question of ${keys}`, async ({ app }) => {
    const questions = await exported(app, `variants=3&${keys}`);
    expect(questions.length).toBeGreaterThan(50);
    for (const question of questions) {
      expect(question.type).toBe('Short');
      expect(question.stem.text).not.toMatch(/[<>\\]/);
      expect(worth(question, 100).length).toBeGreaterThan(0);
      for (const trap of worth(question, 0)) expect(trap.feedback.text).not.toBe('');
    }
  });
}

test('the GIFT file holds the right answers, and hints for wrong ones', async ({ app }) => {
  const [odds, chance] = await exported(app, 'kinds=odds&count=1&variants=1');
  const texts = (choices) => choices.map(({ text }) => text.text);
  expect(odds.stem.text).toContain('A = TTH or B = HTT');
  expect(texts(worth(odds, 100))).toContain('3:1');
  expect(texts(worth(chance, 100))).toEqual(['3/4', '3 / 4', '0.75', '0,75', '75%']);
  expect(worth(odds, 0).find(({ text }) => text.text === '1:3').feedback.text).toContain('the other word');
});

test('the credits compute the figures that they correct', async ({ app, page }) => {
  await app.open('teach?show=credits&step=last');
  await expect(page.locator('section.current')).toContainText('layout 1 has the chance 0.05%, and layout 9 has 0.45%');
});
