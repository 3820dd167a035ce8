import { expect, test } from './support/app.mjs';

test('the diagram asks one row at a time, and marks each guess', async ({ app, page }) => {
  await app.open('penney/shifts?step=guess-0');
  await app.answer('Yes');
  await expect(app.role('verdict')).toHaveText('You said “Yes: 1”. Every coin has to match.');
  await app.onward();
  await app.answer('Yes');
  await expect(app.role('verdict')).toHaveText('Right.');
  await expect(app.role('say')).toContainText('TTHTT on top and TTHTT below');
  await app.press('Back');
  await expect(page.locator('.digits')).toHaveText('0');
  await app.onward(7);
  expect(await app.results()).toEqual({ correlation: '010011' });
  await app.field('Your answer').fill('3');
  await app.answer('Check');
  await expect(app.role('verdict')).toContainText('That counts the 1s');
  await app.expectResults({ k: '19/32' });
});

test('a word that stops short is asked about by the whole rule', async ({ app }) => {
  await app.open('penney/shifts?words=HTHH,HT&step=guess-0');
  await expect(app.role('say')).toContainText('right to the end of HTHH');
  await app.answer('No');
  await expect(app.role('verdict')).toHaveText('Right.');
});

test('at 32 letters on a phone the moving word stays in view', async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open(`penney/shifts?words=${'HTTH'.repeat(8)},${'THHT'.repeat(8)}&step=25`);
  await expect(page.locator('.slider .coin').first()).toBeInViewport();
});

test('the formula reduces to odds, and a card opens its diagram and comes back', async ({ app, page }) => {
  await app.open('penney/conway?words=TT,HT');
  expect(await app.results()).toEqual({});
  await app.onward(4);
  await app.expectResults({ 'k:AA': '3/2', 'k:AB': '0', 'k:BB': '1', 'k:BA': '1/2' });
  await app.press('Head start of HT');
  await app.expectResults({ correlation: '01' });
  await page.goBack();
  await app.onward(4);
  await app.expectResults({ odds: '3', 'win:2': '3/4' });
});

test('a biased coin uses the general weights, and says so', async ({ app, page }) => {
  await app.open('penney/conway?words=HTH,TTH&step=last');
  await app.role('options').click();
  await app.field('Chance of heads').fill('0,75');
  await app.expectResults({ odds: '19/45' });
  await expect(page.locator('.prose').first()).toContainText('The coin is bent');
  await expect(app.result('k:AA')).toHaveCount(0);
});

test('bad input is named, stays as typed, and leaves no stale result', async ({ app }) => {
  await app.open('penney/conway?explore=on');
  await app.role('options').click();
  for (const [typed, message] of [
    ['H?H', '“?” is not on the coin'],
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

test('a bad coin in a link leads to its field, in the reader’s language', async ({ app }) => {
  await app.open('penney/conway?p=1&lang=ru');
  await expect(app.alert).toContainText('решка не выпадет никогда');
  await app.onward();
  await expect(app.field('Вероятность орла')).toHaveValue('1');
});

test('a fraction too long to read expands, and a tiny chance is never 0%', async ({ app }) => {
  await app.open(`penney/conway?words=${'H'.repeat(32)},T${'H'.repeat(31)}&step=last`);
  const chance = app.result('win:1');
  await expect(chance.locator('.percent')).toHaveText('2.3×10⁻⁸%');
  await chance.getByRole('button').click();
  await expect(chance.getByText('= 1/4294967296')).toBeVisible();
});
