import { execFileSync } from 'node:child_process';
import { expect, test } from './support/app.mjs';

const count = async (app, name) => Number(await app.result(name).getAttribute('value'));

test('nothing is played until asked, and then exactly what was asked', async ({ app }) => {
  await app.open('penney/simulate?seed=1');
  await app.expectResults({ games: '0', 'wins:1': '0', 'wins:2': '0', 'win:2': '3/4', length: '13/2' });
  await app.field('Games').fill('1 234 567');
  await app.press('Play 1,234,567 games');
  await expect(app.button('Play again')).toBeVisible({ timeout: 20_000 });
  expect((await count(app, 'wins:1')) + (await count(app, 'wins:2'))).toBe(1_234_567);
  await expect(app.caption).toContainText('its exact chance');
});

for (const [keys, chances] of [
  ['words=HHT,THH&p=3/5', [9 / 25, 16 / 25]],
  ['words=66,12&die=6', [6 / 13, 7 / 13]],
  ['words=a,b,c&die=a:1/2,b:1/3,c:1/6', [1 / 2, 1 / 3, 1 / 6]],
  ['words=HTH', [1]],
]) {
  test(`a link with ${keys} runs at once and agrees with theory`, async ({ app }) => {
    await app.open(`penney/simulate?${keys}&games=10^7&seed=2`);
    await app.expectResults({ games: '10000000' });
    for (const [word, chance] of chances.entries())
      expect((await count(app, `wins:${word + 1}`)) / 1e7).toBeCloseTo(chance, 2);
  });
}

test('a clicker plays on from stop to stop, and back to the same score', async ({ app, page }) => {
  await app.open('penney/simulate?seed=3&mode=present');
  await page.keyboard.press('PageDown');
  await app.expectResults({ games: '10' });
  const afterTen = await app.results();
  await page.keyboard.press('PageDown');
  await app.expectResults({ games: '1000' });
  await page.keyboard.press('PageUp');
  await app.expectResults(afterTen);
});

test('a run can be paused, resumed and stopped, and its link repeats it', async ({ app, page }) => {
  await app.open('penney/simulate?seed=4');
  await app.visit('penney/simulate?seed=4&games=1e12&step=4');
  await app.press('Play 1 trillion games');
  await expect(page.locator('.meter')).toContainText('left');
  await app.press('Pause');
  await app.settled();
  const paused = await count(app, 'games');
  await page.waitForTimeout(300);
  expect(await count(app, 'games')).toBe(paused);

  await app.press('Resume');
  await expect.poll(() => count(app, 'games')).toBeGreaterThan(paused);
  await app.press('Stop');
  await app.settled();
  const stopped = await app.results();
  await expect.poll(() => app.key('stopped')).toBe(stopped.games);
  await page.reload();
  await app.settled();
  expect(await app.results()).toEqual(stopped);
});

test('changing a word clears the old score', async ({ app }) => {
  await app.open('penney/simulate?games=1000');
  await app.field('Word 1').fill('HHH');
  await app.expectResults({ games: '0', 'win:2': '7/8' });
});

test('words and a die can be chosen on the page', async ({ app, page }) => {
  await app.open('penney/simulate');
  await app.press('Options');
  await app.press('A–Z');
  await page.locator('.race-words > .button').first().click();
  await expect(app.result('win:3')).toBeVisible();
  await expect(app.alert).toHaveCount(0);
});

test('a run that is too long is refused, with the exact answer still shown', async ({ app }) => {
  await app.open('penney/simulate?words=ABRACADABRA&die=A-Z&games=10');
  await expect(app.alert).toContainText('3.67×10¹⁶ tosses, and the limit is 10¹³');
  await app.expectResults({ games: '0', length: '3670344487444778' });
  await app.open('penney/simulate?games=1e13');
  await expect(app.alert).toContainText('1,000,000,000,000');
});

test('the Python program plays the race on screen', async ({ app, page }) => {
  await app.open('penney/simulate?words=HT,TT&p=3/5&seed=5');
  await app.press('Options');
  const input = await page.getByLabel('The same race in Python').inputValue();
  const [word, share] = execFileSync('python3', { input, encoding: 'utf8' }).split(/\s/);
  expect(word).toBe('HT');
  expect(Number(share)).toBeCloseTo(21 / 25, 2);
});
