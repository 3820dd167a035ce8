// The teacher's page: homework, worksheets, quizzes and marks.
import { readFileSync } from 'node:fs';
import gift from 'gift-pegjs';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { App, expect, SINGLE_FILE_URL, test } from './support/app.mjs';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const afterHash = (url) => url.split('#/')[1];
const studentLink = (app) => app.field('Link for students').inputValue();

async function saved(app, button) {
  const download = app.page.waitForEvent('download');
  await app.press(button);
  return readFileSync(await (await download).path(), 'utf8');
}

/** Does the one exercise of a homework link, and returns the link with the answers in it. */
async function doHomework(app, link, answers) {
  await app.visit(link);
  for (const [index, answer] of answers.entries()) await app.role('blank').nth(index).fill(answer);
  await app.press('Check');
  await expect.poll(() => app.key('work')).not.toBeNull();
}

test('a new set carries the edition, and gets one link that can be embedded', async ({ app }) => {
  await app.open('teach');
  await app.press('Homework');
  expect(await studentLink(app)).toContain('edition=3&kinds=correlation');
  for (const button of ['Penney’s game', 'Restricted choice', 'Hard']) await app.press(button);
  await app.field('How many').fill('6');
  const link = 'practice?edition=3&kinds=host,unknown,story,split,exam&count=6&level=hard&seed=1&homework=on';
  expect(afterHash(await studentLink(app))).toBe(`${link}&lang=en`);
  expect(await app.field('Frame for a course page').inputValue()).toContain(
    `${link}&mode=embed`.replaceAll('&', '&amp;'),
  );
  await app.press('Show in class');
  await expect(app.page.locator('main')).toHaveAttribute('data-scene', 'practice');
  expect(['variant', 'mode', 'homework'].map((key) => app.key(key))).toEqual(['1000', 'present', null]);
});

test('a released link keeps its exercises, even with every key at its default', async ({ app }) => {
  await app.open('teach?show=homework');
  for (const tab of ['Plans', 'Homework']) await app.press(tab);
  expect(await studentLink(app)).not.toContain('edition');
  await app.visit('teach?show=homework&kinds=monty&count=6');
  await app.press('Hard');
  expect(await studentLink(app)).toContain('practice?kinds=host,unknown&count=6&level=hard');
  await app.press('Use the latest edition');
  expect(await studentLink(app)).toContain('edition=3');
});

test('a worksheet’s QR code opens its variant, which takes the key’s answer', async ({ app, page }) => {
  await app.open('teach?show=sheets&kinds=correlation&count=1&level=easy&seed=9&variants=30');
  const statements = await page.locator('.problem p').allTextContents();
  expect(new Set(statements).size).toBe(30);
  await page.addStyleTag({ content: '.online svg { width: 300px !important }' });
  const picture = PNG.sync.read(await page.locator('.online svg').last().screenshot());
  const online = jsQR(new Uint8ClampedArray(picture.data), picture.width, picture.height).data;
  expect(online).toContain('variant=30');
  await expect(page.locator('.key')).toHaveCount(0);
  await app.press('Key');
  await expect(page.locator('.key dt').last()).toHaveText('The digits, in order');
  const right = await page.locator('.key dd').last().textContent();

  await doHomework(app, `${afterHash(online)}&name=Anna`, [right]);
  await expect(page.locator('.card')).toContainText('Right.');
});

test('each variant prints on a page of its own, under a head that repeats', async ({ app, page }) => {
  await app.open('teach?show=sheets&count=4&variants=30');
  await expect(page.locator('.worksheet > thead').last()).toContainText(/Name.*variant 30/);
  const pages = (await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g);
  expect(pages).toHaveLength(30);
  await app.field('Variants').fill('31');
  await expect(app.alert).toContainText('from 1 to 30');
  await expect(page.locator('.paper')).toHaveCount(0);
});

test('the sheets and their key save as LaTeX, in the page’s language', async ({ app }) => {
  await app.open('teach?show=sheets&edition=3&kinds=cycle,exam&count=2&variants=3');
  const sheets = await saved(app, 'Save as LaTeX');
  expect(sheets.match(/^\\qr\{/gm)).toHaveLength(3);
  expect(sheets.match(/\\blank\{The chance\}/g)).toHaveLength(3);
  await app.visit('teach?show=sheets&edition=3&kinds=cycle,exam&count=2&variants=3&paper=key&lang=ru');
  expect((await saved(app, 'Сохранить в LaTeX')).match(/\\answer\{Вероятность\}/g)).toHaveLength(3);
});

test('a copy on disk warns of its links, until it is given the site’s address', async ({ page }) => {
  const app = new App(page, SINGLE_FILE_URL);
  await app.open('teach?show=sheets&count=1&variants=1');
  await expect(page.locator('.caution')).toContainText('only on this computer');
  await expect(page.locator('.online')).toHaveCount(0);
  await app.field('The site’s address').fill('our school');
  await expect(app.alert).toContainText('web address');
  await app.field('The site’s address').fill('school.example/bet/');
  await expect(page.locator('.online')).toHaveAttribute('href', /^https:\/\/school\.example\/bet\/#\/practice/);
  await app.press('Homework');
  expect(await studentLink(app)).toMatch(/^https:\/\/school\.example\/bet\/#\/practice/);
  await expect(page.locator('.caution')).toBeHidden();
});

test('a GIFT parser reads every question, with its right answers and its hints', async ({ app }) => {
  const worth = (question, weight) => question.choices.filter((choice) => choice.weight === weight);
  const exported = async (keys) => {
    await app.visit(`teach?show=homework&${keys}`);
    return gift.parse(await saved(app, 'Moodle GIFT')).filter(({ type }) => type !== 'Category');
  };
  await app.open('teach');
  for (const keys of ['level=easy&lang=ru', 'level=medium', 'level=hard']) {
    const questions = await exported(`edition=3&count=16&variants=3&${keys}`);
    expect(questions.length).toBeGreaterThan(50);
    for (const question of questions) {
      expect(question.type).toBe('Short');
      expect(question.stem.text).not.toMatch(/[<>\\]/);
      expect(worth(question, 100).length).toBeGreaterThan(0);
      expect(worth(question, 0).filter((trap) => !trap.feedback.text)).toEqual([]);
    }
  }
  const [odds, chance] = await exported('kinds=odds&count=1&variants=1');
  expect(odds.stem.text).toMatch(/TTH or B.+HTT/);
  expect(worth(chance, 100).map(({ text }) => text.text)).toEqual(expect.arrayContaining(['3/4', '.75', '75 %']));
  expect(worth(odds, 0).find(({ text }) => text.text === '1:3').feedback.text).toContain('the other word');
});

test('ten exercises are ten Cloze questions of equal weight in well-formed XML', async ({ app, page }) => {
  await app.open('teach?show=homework&edition=2&level=hard&variants=1');
  const questions = await page.evaluate(
    (xml) => {
      const quiz = new DOMParser().parseFromString(xml, 'application/xml');
      if (quiz.querySelector('parsererror')) throw new Error(quiz.querySelector('parsererror').textContent);
      return [...quiz.querySelectorAll('quiz > question[type=cloze] > questiontext > text')].map(
        (it) => it.textContent,
      );
    },
    await saved(app, 'Moodle XML'),
  );
  const weights = (text) => [...text.matchAll(/\{(\d+):SHORTANSWER:%100%[^{}]+\}/g)].map(([, weight]) => +weight);
  const totals = questions.map((text) => weights(text).reduce((sum, weight) => sum + weight));
  expect(totals).toEqual(Array(10).fill(totals[0]));
});

test('pasted hand-ins become a table and a CSV, and what cannot be read is named', async ({ app, page }) => {
  const homework = 'practice?kinds=odds&count=1&level=easy&seed=1&homework=on&variant=1';
  await app.open('contents');
  const mails = [];
  for (const [name, answers] of Object.entries({ Vera: ['1:3', '1/4'], Anna: ['3:1', '0.75'] })) {
    await doHomework(app, `${homework}&name=${name}`, answers);
    await app.settled();
    mails.push(`Here is my homework.\n${page.url().replace(/.{70}/g, '$&\n')}\n`);
    await app.menu('Forget my work');
    await app.press('Erase them');
  }
  const pasted = [...mails, `${app.url}#/${homework}`].join('\n');

  await app.visit('teach?show=marks');
  await expect(app.role('stage')).toContainText('This is no examination');
  await app.field('Hand-in texts or links').fill(pasted);
  await expect(page.locator('.marks tbody tr')).toHaveText([
    /^Anna\s*11\s\/\s1$/,
    /^Vera\s*Not solved: no\. 1\.10\s\/\s1a$/,
  ]);
  await expect(page.locator('.mistakes li')).toContainText('the other word');
  await expect(app.alert).toContainText(`Line ${pasted.split('\n').length}`);
  expect((await saved(app, 'CSV with “,”')).split('\r\n').slice(1, 3)).toEqual([
    '"Anna",1,1,1,"",""',
    expect.stringMatching(/^"Vera",1,0,1,"Find the odds\. That is the answer for the other word/),
  ]);

  await app.press('Plans');
  await page.reload();
  await app.press('Marks');
  await expect(app.field('Hand-in texts or links')).toHaveValue(pasted);
});
