import { readFileSync } from 'node:fs';
import { expect, test } from './support/app.mjs';

const score = async (app) => (await app.page.locator('.wins b').allTextContents()).map(Number);
const games = async (app) => (await score(app)).reduce((sum, wins) => sum + wins);
const tape = async (app) => (await app.page.locator('.tosses .coin').allTextContents()).join('');

test('the bare address opens the game, with the odds hidden until asked for', async ({ app, page }) => {
  await page.goto(app.url);
  await app.expectResults({ 'word:1': 'HTH', 'word:2': 'HHT' });
  await expect(app.result('win:2')).toHaveCount(0);
  await app.press('Show the exact odds');
  await app.expectResults({ 'win:1': '1/3', 'win:2': '2/3' });
  await expect(app.caption).toContainText('wins 2 of every 3');
});

test('tapping or typing a word changes the reply', async ({ app, page }) => {
  await app.open('penney/play');
  await page.getByRole('button', { name: /^Coin 2/ }).click();
  await app.expectResults({ 'word:1': 'HHH', 'word:2': 'THH' });
  await expect(page.getByRole('button', { name: /^Coin 2/ })).toBeFocused();
  await app.field('Word: You').fill('о-р-о-о');
  await app.expectResults({ 'word:1': 'HTHH', 'word:2': 'THTH' });
  await expect(app.field('Word: You')).toHaveValue('о-р-о-о');
  await expect.poll(() => app.key('words')).toBe('HTHH');
});

test('the computer owns up when it only ties or loses', async ({ app, page }) => {
  await app.open('penney/play?words=HT');
  await expect(page.locator('.remark')).toHaveText('Even my best reply only ties.');
  await app.visit('penney/play?words=HHH&p=9/10');
  await expect(page.locator('.remark')).toHaveText('Even my best reply loses to yours.');
});

test('a game is tossed, finished and scored, and Reset clears it', async ({ app, page }) => {
  await app.open('penney/play?seed=7&speed=5');
  await app.press('Toss');
  await expect.poll(() => tape(app)).toMatch(/^[HT]$/);
  await app.press('Finish game');
  await expect.poll(() => games(app)).toBe(1);
  const lit = (await page.locator('.tosses .winning').allTextContents()).join('');
  expect(await score(app)).toEqual({ HTH: [1, 0], HHT: [0, 1] }[lit]);
  await app.press('Play 100');
  await expect.poll(() => games(app)).toBe(101);
  await expect(page.locator('.chart circle')).toHaveCount(2);
  await app.press('Reset');
  await expect.poll(() => score(app)).toEqual([0, 0]);
});

test('Pause holds a run, a reload keeps its score, and Resume completes it', async ({ app, page }) => {
  await app.open('penney/play?speed=1');
  await app.press('Play 100');
  await expect.poll(() => games(app)).toBeGreaterThan(2);
  await app.press('Pause');
  const held = await score(app);
  await page.waitForTimeout(400);
  expect(await score(app)).toEqual(held);
  const link = page.url();
  await app.press('Resume');
  await expect.poll(() => games(app)).toBe(100);
  await app.open(link.split('#/')[1]);
  expect(await score(app)).toEqual(held);
});

test('a seed gives the same tosses as it does natively', async ({ app }) => {
  const lines = readFileSync('tests/seeded-tosses.txt', 'utf8').trim().split('\n').slice(1);
  expect(lines.length).toBeGreaterThan(0);
  await app.page.setViewportSize({ width: 1600, height: 900 });
  for (const [seed, heads, words, tosses] of lines.map((line) => line.split(' '))) {
    await app.open(`penney/play?seed=${seed}&p=${heads}&words=${words}&games=3`);
    await expect(app.page.locator('.tosses')).toHaveAttribute('aria-label', new RegExp(`^${tosses.length} tosses`));
    const shown = await tape(app);
    expect(shown.length).toBeGreaterThan(9);
    expect(tosses.slice(-shown.length)).toBe(shown);
  }
});

test('a real coin is entered toss by toss, undone, and joined by the desks', async ({ app }) => {
  await app.open('penney/play');
  await app.press('Options');
  await app.page.getByLabel('Use a real coin').check();
  for (const side of ['Heads', 'Tails', 'Heads']) await app.press(side);
  await app.expectResults({ winner: '1', 'ended-at': '3' });
  await app.press('Undo');
  await app.expectResults({ winner: 'none' });
  for (const side of ['Tails', 'Heads', 'Heads', 'Tails', 'Heads']) await app.press(side);
  expect([await score(app), await tape(app)]).toEqual([[0, 1], 'H']);
  await app.field('word 1').fill('4');
  await app.field('word 2').fill('9');
  await app.press('Add');
  await expect.poll(() => score(app)).toEqual([4, 10]);
});

test('a game too long to play says how long, and still shows its odds', async ({ app }) => {
  await app.open(`penney/play?words=${'H'.repeat(30)}&step=last`);
  await expect(app.alert).toContainText('10⁹ tosses');
  await app.expectResults({ 'win:1': `1/${2 ** 30}` });
});

test('leaving in mid-animation leaves nothing running', async ({ app, page }) => {
  await app.open('penney/play');
  await app.press('Play 100');
  await app.visit('penney/shifts');
  await app.press('Play all');
  await app.visit('penney/conway');
  await page.waitForTimeout(2000);
  expect(page.url()).toMatch(/#\/penney\/conway$/);
});
