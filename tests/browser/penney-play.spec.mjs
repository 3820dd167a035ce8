import { readFileSync } from 'node:fs';
import { expect, test } from './support/app.mjs';

test.use({ reducedMotion: 'reduce' });

const tape = async (app) => (await app.page.locator('.tosses .coin').allTextContents()).join('');
const bar = async (app) => (await app.page.locator('.share-bar .track > span').allTextContents()).map(Number);
const pips = (app) =>
  app.page.locator('.pips').evaluateAll((rows) => rows.map((row) => row.querySelectorAll('.won').length));
const expectGames = (app, games) => expect(app.page.locator('.shares > .hint')).toHaveText(games);

test('the bare address leads from one choice, through a match, to the exact chance', async ({ app, page }) => {
  await page.goto(app.url);
  await app.settled();
  expect(await app.results()).toEqual({ 'word:1': 'HTH' });
  await page.getByRole('button', { name: /^Coin 2/ }).click();
  await expect(page.getByRole('button', { name: /^Coin 2/ })).toBeFocused();
  await app.press('I pick HHH');
  await app.answer('even');
  while (Math.max(...(await pips(app))) < 5) await app.onward();
  await app.onward();
  await page.getByRole('button', { name: /^Coin 3/ }).click();
  expect([await app.step(), await app.results()]).toEqual(['again', { 'word:1': 'HHT', 'word:2': 'THH' }]);
  await app.onward();
  await expectGames(app, '100 games');
  await app.onward();
  await app.expectResults({ 'win:1': '1/4', 'win:2': '3/4' });
  await expect(app.role('verdict')).toContainText('It does look so');
  await expect(app.role('onward')).toHaveText('How did you do that?');
  await app.onward();
  await expect.poll(() => app.key('words')).toBe('HHT');
});

test('going back from the trick finds the fox, and not two people', async ({ app, page }) => {
  await app.open('penney/trick?words=TTH');
  await app.press('Back');
  await app.expectResults({ 'word:1': 'TTH', 'word:2': 'HTT' });
  await expect(page.locator('.speaker')).toBeVisible();
});

test('the fox can be sent away', async ({ app, page }) => {
  await app.open('penney/play?step=last');
  await app.inSheet(() => page.getByLabel('The fox tells the story').uncheck());
  await expect.poll(() => app.key('fox')).toBe('off');
  await expect(page.locator('.speaker')).toHaveCount(0);
});

test('a dare shows no answer, and its score can be sent back', async ({ app, page }) => {
  await app.open('penney/end?step=dare');
  const dare = await app.role('stage').getByRole('textbox').inputValue();
  expect(dare).toMatch(/#\/penney\/play\?challenge=on&lang=en$/);
  await app.visit('penney/play?challenge=on&seed=3');
  expect(await app.results()).toEqual({ 'word:1': 'HTH' });
  while (!(await app.button('Send the score').count())) await app.onward();
  await app.press('Send the score');
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(/challenge=back/);
});

test('a word field says how it read what was typed', async ({ app, page }) => {
  await app.open('penney/play');
  await app.role('options').click();
  const note = page.locator('.typed-word .note');
  await app.field('You').fill('о-р-о-о');
  await expect(note).toHaveText('Read as HTHH.');
  await expect(app.field('You')).toHaveValue('о-р-о-о');
  await app.field('You').fill('110');
  await expect(note).toContainText('Read as TTH. Here 0 is heads and 1 is tails. If your 1 is heads, type HHT.');
  await app.field('You').fill('RBR');
  await expect(note.getByRole('link')).toHaveAttribute('href', '#/penney/cards');
  await app.field('You').fill('hht');
  await expect(note).toBeHidden();
});

test('a hundred games are added to one that was finished toss by toss', async ({ app }) => {
  await app.open('penney/play?seed=5&step=last');
  do await app.press('Toss');
  while ((await app.page.locator('.tosses .winning').count()) === 0);
  await expectGames(app, '101 games');
  await app.press('Play 100');
  await expectGames(app, '201 games');
});

test('a seed gives the same tosses as it does natively', async ({ app }) => {
  const lines = readFileSync('tests/seeded-tosses.txt', 'utf8').trim().split('\n').slice(1);
  expect(lines.length).toBeGreaterThan(0);
  await app.open('penney/play');
  for (const [seed, heads, words, tosses] of lines.map((line) => line.split(' '))) {
    await app.visit(`penney/play?seed=${seed}&p=${heads}&words=${words}&games=3`);
    await expect(app.page.locator('.tosses')).toHaveAttribute('aria-label', new RegExp(`^${tosses.length} tosses`));
    const shown = await tape(app);
    expect(shown.length).toBeGreaterThan(7);
    expect(tosses.slice(-shown.length)).toBe(shown);
  }
  await app.visit('penney/play?seed=7&step=2');
  expect(await tape(app)).toHaveLength(2);
});

test('real tosses make all the games that they spell, and nothing wipes them for good', async ({ app, page }) => {
  await app.open('penney/play');
  await app.inSheet(async () => {
    await page.getByLabel('Use a real coin').check();
    await app.field('Its tosses').fill('HHT THH TTHH HTHH');
    await page.getByLabel('Two people choose').check();
  });
  await app.expectResults({ winner: '2', 'ended-at': '3' });
  await expect(page.locator('.who > span')).toHaveText(['0 wins', '3 wins']);
  await app.press('Tails');
  await expect(page.locator('.who > span')).toHaveText(['0 wins', '4 wins']);
  await app.press('Erase one');
  expect(await tape(app)).toBe('HH');
  await app.inSheet(() => page.getByLabel('Use a real coin').uncheck());
  await app.press('Undo');
  expect(await tape(app)).toBe('HH');
});

test('a class pools its games one by one or pasted, and Undo takes back the last action', async ({ app, page }) => {
  await app.open('penney/play?mode=present&step=pool');
  await app.field('Wins: HTH').fill('12');
  await app.field('Wins: HHT').fill('70');
  await app.press('Add');
  await app.press('Paste…');
  await page.getByRole('dialog').locator('textarea').fill('Pair;HTH;HHT\nAnn;3;7\n\nBo;4;6');
  await page.getByRole('dialog').getByRole('button', { name: /^Add/ }).click();
  await expect.poll(() => bar(app)).toEqual([19, 83]);
  await expect(page.locator('.pool-dots > span')).toHaveCount(3);
  await app.press('Undo');
  await app.onward();
  expect(await bar(app)).toEqual([12, 70]);
  await expect(page.locator('.pool-dots > i')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(page.locator('main')).toHaveAttribute('data-scene', 'penney/trick');
  await page.keyboard.press('PageUp');
  await expect.poll(() => bar(app)).toEqual([12, 70]);
});

test('long games show true progress, or are refused with their odds', async ({ app, page }) => {
  await app.open(`penney/play?words=${'H'.repeat(30)}&step=last&games=1`);
  await expect(app.role('stage')).toContainText('10⁹ tosses');
  await app.expectResults({ 'win:1': `1/${2 ** 30}` });
  await page.evaluate(() => {
    location.hash = `#/penney/play?words=${'H'.repeat(18)}T,${'T'.repeat(18)}H&games=100000&step=last`;
  });
  await expectGames(app, /^\d+ of 3\d\d games$/);
  await expect(app.role('stage')).toContainText('play stops at game');
});

test('a coin in flight keeps the score back, and leaving stops the play', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await app.open('penney/play?words=H,T&step=match&speed=1');
  await app.press('Toss');
  await expect(page.locator('.throw.flying')).toBeVisible();
  expect(await pips(app)).toEqual([0, 0]);
  await expect(page.locator('.pips .won')).toHaveCount(1);
  await app.role('onward').click();
  await app.visit('penney/conway');
  await page.waitForTimeout(1000);
  expect(page.url()).toMatch(/#\/penney\/conway$/);
});
