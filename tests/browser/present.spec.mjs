import { SCENES, expect, test } from './support/app.mjs';
import { overflows } from './support/audit.mjs';

const sceneOf = (page) => page.locator('main').getAttribute('data-scene');
const place = (page) => page.locator('.presenter .place');

/** Presses PageDown until it leads nowhere or out of `within`, and lists the scenes that it met. */
async function clickThrough(app, within) {
  const met = [];
  for (let last = ''; ;) {
    const scene = await sceneOf(app.page);
    const here = `${scene} ${await place(app.page).textContent()}`;
    if (here === last || !scene.startsWith(within)) return met;
    if (met.at(-1) !== scene) met.push(scene);
    expect(await overflows(app.page), here).toEqual([]);
    last = here;
    await app.page.keyboard.press('PageDown');
    await app.settled();
  }
}

test.use({ viewport: { width: 1024, height: 768 }, reducedMotion: 'reduce' });

for (const chapter of ['penney', 'monty', 'bridge']) {
  test(`PageDown alone walks the whole ${chapter} chapter`, async ({ app }) => {
    const scenes = SCENES.filter((scene) => scene.startsWith(chapter));
    await app.open(`${scenes[0]}?mode=present&lang=ru`);
    expect(await clickThrough(app, chapter)).toEqual(scenes);
  });
}

test('a lesson plan visits only its scenes', async ({ app }) => {
  await app.open('penney/play?mode=present&plan=penney');
  expect(await clickThrough(app, '')).toEqual(
    ['play', 'series', 'graph', 'shifts', 'conway'].map((name) => `penney/${name}`),
  );
});

test('one button enters, the keys step both ways, and Escape leaves', async ({ app, page }) => {
  await app.open('penney/conway');
  await page.getByRole('button', { name: 'Present' }).click();
  await expect(page.locator('.header')).toBeHidden();
  for (const key of ['Space', 'ArrowRight', 'PageDown', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(place(page)).toHaveText('2 of 7');
  for (let count = 0; count < 3; count += 1) await page.keyboard.press('PageUp');
  await app.expectResults({ k: '19/32' });
  await page.keyboard.press('Escape');
  await expect(page.locator('.header')).toBeVisible();
});

test('a focused control keeps its keys, but PageDown always steps', async ({ app, page }) => {
  await app.open('penney/conway?mode=present');
  await app.field('A').focus();
  for (const key of ['End', 'Space', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(app.field('A')).toHaveValue('HTH ');
  await page.keyboard.press('PageDown');
  await app.button('Options').focus();
  await page.keyboard.press('Space');
  await page.getByRole('slider').press('ArrowRight');
  await expect(app.field('Chance of heads')).toHaveValue('51/100');
  await expect(place(page)).toHaveText('1 of 7');
});

test('the screen blanks and the keys are listed, on either layout', async ({ app, page }) => {
  await app.open('penney/graph?mode=present');
  const type = (key, code) => page.locator('body').dispatchEvent('keydown', { key, code, bubbles: true });
  for (const [key, code] of [
    ['.', 'Period'],
    ['b', 'KeyB'],
    ['ю', 'Period'],
    ['и', 'KeyB'],
    ['.', 'Slash'],
  ]) {
    await type(key, code);
    await expect(page.locator('.blank')).toBeVisible();
    await type(key, code);
    await expect(page.locator('.blank')).toBeHidden();
  }
  await type('?', 'Digit7');
  await expect(page.getByRole('dialog')).toContainText('blank the screen');
});

test('a reload keeps the step, the game and the score', async ({ app, page }) => {
  await app.open('penney/play?mode=present&speed=5');
  await app.press('Play 100');
  await expect(page.locator('.share-of-wins')).toContainText('100 games');
  await app.press('Toss', 2);
  await expect(page.locator('.game-line')).toHaveText('Game 101 · 2 tosses');
  const before = await page.locator('main').innerText();
  await page.reload();
  await app.settled();
  const withoutAnnouncements = (text) =>
    [...new Set(text.split('\n'))].filter((line) => !line.includes('The score is'));
  expect(withoutAnnouncements(await page.locator('main').innerText())).toEqual(withoutAnnouncements(before));
});
