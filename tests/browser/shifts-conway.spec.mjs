import { expect, test } from './support/app.mjs';

test('the diagram steps forwards and back, and marks a guess', async ({ app, page }) => {
  await app.open('penney/shifts');
  await app.press('1');
  await expect(app.caption).toContainText('Look again.');
  await app.press('1');
  await expect(app.caption).toContainText('Right. TTHTT = TTHTT');
  await app.press('Back');
  await expect(page.locator('.digits')).toHaveText('0');
  await app.press('Next shift', 5);
  expect(await app.results()).toEqual({ correlation: '010011' });
  await app.press('Polynomial');
  await app.press('Put in ½');
  await app.expectResults({ k: '19/32' });
});

test('swapped words play by themselves to their own correlation', async ({ app }) => {
  await app.open('penney/shifts?words=HTH,THH');
  await app.press('Swap');
  await app.press('Play all');
  await app.expectResults({ correlation: '001', k: '1/4' });
});

test('at 32 letters on a phone the moving word stays in view', async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open(`penney/shifts?words=${'HTTH'.repeat(8)},${'THHT'.repeat(8)}&step=25`);
  await expect(page.locator('.slider .coin').first()).toBeInViewport();
});

test('the formula reduces to odds, and a card opens its diagram and comes back', async ({ app, page }) => {
  await app.open('penney/conway?words=TT,HT');
  expect(await app.results()).toEqual({});
  await app.press('Next number', 4);
  await app.expectResults({ 'k:AA': '3/2', 'k:AB': '0', 'k:BB': '1', 'k:BA': '1/2' });
  await page.getByRole('link', { name: 'See the shifts' }).last().click();
  await expect(app.field('X')).toHaveValue('HT');
  await page.goBack();
  for (const step of ['Subtract', 'Divide', 'To chances']) await app.press(step);
  await app.expectResults({ odds: '3', 'win:2': '3/4' });
});

test('a biased coin uses the general weights, and says so', async ({ app, page }) => {
  await app.open('penney/conway?words=HTH,TTH&step=last');
  await app.press('Options');
  await app.field('Chance of heads').fill('0,75');
  await app.expectResults({ odds: '19/45' });
  await expect(page.locator('.change')).toContainText('The coin is biased');
  await expect(app.result('k:AA')).toHaveCount(0);
});

test('bad input is named, stays as typed, and leaves no stale result', async ({ app }) => {
  await app.open('penney/conway?step=last');
  for (const [typed, message] of [
    ['H?H', '“?” is not on the coin'],
    ['H,T', 'is not on the coin'],
    ['', 'Type a word'],
    ['оор', 'Both words are HHT'],
    ['HH', 'HH is inside HHT'],
    ['H'.repeat(33), 'the limit is 32'],
    ['H'.repeat(5000), 'at most 1000 characters'],
  ]) {
    await app.field('A').fill(typed);
    await expect(app.alert).toContainText(message);
    await expect(app.field('A')).toHaveValue(typed);
    expect(await app.results()).toEqual({});
  }
  await app.field('A').fill('TTT');
  await app.expectResults({ 'win:2': '7/10' });
});

test('a bad coin in a link opens the options, in the reader’s language', async ({ app }) => {
  await app.open('penney/conway?p=1&lang=ru');
  await expect(app.alert).toContainText('решка не выпадет никогда');
  await expect(app.field('Вероятность орла')).toHaveValue('1');
});

test('a fraction too long to read expands, and a tiny chance is never 0%', async ({ app }) => {
  await app.open(`penney/conway?words=${'H'.repeat(32)},T${'H'.repeat(31)}&step=last`);
  const chance = app.result('win:1');
  await expect(chance.locator('.percent')).toHaveText('2.3×10⁻⁸%');
  await chance.getByRole('button').click();
  await expect(chance.getByText('= 1/4294967296')).toBeVisible();
});

test('a scene offers the words last chosen', async ({ app }) => {
  await app.open('penney/play');
  await app.field('Word: You').fill('TTT');
  await app.visit('penney/conway?step=last');
  await app.press('Use my words: TTT, HTT');
  await app.expectResults({ odds: '7' });
});
