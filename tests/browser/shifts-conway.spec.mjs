import { expect, test } from './support/app.mjs';

test('the digit follows a drag and the arrow keys, and no text is selected', async ({ app, page }) => {
  await app.open('penney/shifts?words=HTH,HHT&step=total');
  await app.expectResults({ correlation: '001', k: '1/4' });
  const slide = app.role('slide');
  const { x, y, width, height } = await slide.locator('.cells').boundingBox();
  await page.mouse.move(x + 10, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 10 - width / 3, y + height / 2, { steps: 3 });
  await expect(slide).toHaveAttribute('aria-valuenow', '1');
  await expect(page.locator('.lane .digit')).toHaveText('0');
  await page.mouse.up();
  expect(await page.evaluate(() => getSelection().toString())).toBe('');
  await slide.press('ArrowRight');
  await expect(page.locator('.lane .digit')).toHaveText('1');
  expect(await app.step()).toBe('total');
});

test('at 32 letters on a phone the moving word stays in view', async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open(`penney/shifts?words=${'HTTH'.repeat(8)},${'THHT'.repeat(8)}&step=25`);
  await expect(app.role('slide').locator('.coin').first()).toBeInViewport();
});

test('the formula reduces to odds, and a card opens its diagram and comes back', async ({ app, page }) => {
  await app.open('penney/conway?words=TT,HT');
  expect(await app.results()).toEqual({});
  await app.onward(4);
  await app.expectResults({ 'k:AA': '3/2', 'k:AB': '0', 'k:BB': '1', 'k:BA': '1/2' });
  await app.press('TT under HT');
  await app.expectResults({ correlation: '01' });
  await page.goBack();
  await app.onward(7);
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
