import { execFileSync } from 'node:child_process';
import { expect, test } from './support/app.mjs';

test.use({ reducedMotion: 'reduce' });

const count = async (app, name) => Number(await app.result(name).getAttribute('value'));

test('nothing is played until asked, and then exactly what was asked', async ({ app }) => {
  await app.open('penney/simulate?seed=7');
  await app.expectResults({ games: '0', 'wins:1': '0', 'win:2': '3/4', length: '13/2' });
  await app.inSheet(() => app.field('Games').fill('1 234 567'));
  await app.answer('±1%');
  await expect(app.role('verdict')).toContainText('Luck is wilder');
  await app.expectResults({ games: '10', 'wins:1': '3' });
  await app.onward();
  await app.answer('10 times');
  await expect(app.role('verdict')).toHaveText('Right.');
  await app.expectResults({ games: '1000', 'wins:1': '244' });
  await app.press('Back');
  await app.expectResults({ games: '10', 'wins:1': '3' });
  await app.onward(3);
  expect((await count(app, 'wins:1')) + (await count(app, 'wins:2'))).toBe(1_234_567);
  await expect(app.role('say')).toContainText('its exact chance');
});

test('a link with games runs at once and agrees with theory', async ({ app }) => {
  await app.open('penney/simulate');
  for (const [keys, chances] of [
    ['words=HHT,THH&p=3/5', [9 / 25, 16 / 25]],
    ['words=66,12&die=6', [6 / 13, 7 / 13]],
    ['words=a,b,c&die=a:1/2,b:1/3,c:1/6', [1 / 2, 1 / 3, 1 / 6]],
    ['words=HTH', [1]],
  ]) {
    await app.visit(`penney/simulate?${keys}&games=10^6&seed=2`);
    await app.expectResults({ games: '1000000' });
    for (const [word, chance] of chances.entries())
      expect((await count(app, `wins:${word + 1}`)) / 1e6).toBeCloseTo(chance, 2);
  }
});

test('a run can be paused and resumed, and its link repeats it', async ({ app, page }) => {
  await app.open('penney/simulate?seed=4&games=1e12&step=games-1000000000');
  await app.press('Play 1 trillion games');
  await expect(page.locator('.counter')).toContainText('left');
  await app.press('Pause');
  await app.settled();
  await expect(app.role('say')).toContainText('The run is paused');
  const paused = await app.results();
  await expect.poll(() => app.key('stopped')).toBe(paused.games);
  await page.reload();
  await app.settled();
  expect(await app.results()).toEqual(paused);
  await app.press('Resume');
  await expect.poll(() => count(app, 'games')).toBeGreaterThan(Number(paused.games));
});

test("playing again gives new games, unless the seed is the reader's", async ({ app, page }) => {
  await app.open('penney/simulate?games=1000');
  await page.reload();
  await app.settled();
  const drawn = app.key('seed');
  await app.press('Again');
  await expect.poll(() => app.key('seed')).not.toBe(drawn);
  await app.inSheet(() => app.field('Seed').fill('7'));
  await app.press('Again');
  await app.expectResults({ games: '1000', 'wins:1': '244' });
  expect(app.key('seed')).toBe('7');
});

test('a new word at the last step is played at once, from a clean score', async ({ app }) => {
  await app.open('penney/simulate?games=1000');
  await app.inSheet(() => app.field('Word 1').fill('HHH'));
  await app.expectResults({ games: '1000', 'win:2': '7/8' });
  expect(await count(app, 'wins:2')).toBeGreaterThan(820);
});

test('a run that is too long is refused, with the exact answer still shown', async ({ app }) => {
  await app.open('penney/simulate?words=ABRACADABRA&die=A-Z&games=10');
  await expect(app.alert).toContainText('3.67×10¹⁶ tosses, and the limit is 10¹³');
  await app.expectResults({ games: '0', length: '3670344487444778' });
});

test('the Python program plays the race on screen', async ({ app, page }) => {
  await app.open('penney/simulate?words=HT,TT&p=3/5&seed=5');
  await app.role('options').click();
  const input = await page.getByLabel('The same race in Python').inputValue();
  const [word, share] = execFileSync('python3', { input, encoding: 'utf8' }).split(/\s/);
  expect(word).toBe('HT');
  expect(Number(share)).toBeCloseTo(21 / 25, 2);
});
