import { readFileSync } from 'node:fs';
import { expect, test } from './support/app.mjs';

test.use({ reducedMotion: 'reduce' });

test('arrows appear as they are found, until the circle closes', async ({ app, page }) => {
  const drawn = page.locator('.arrow.drawn');
  await app.open('penney/graph?words=HTH,HHT');
  await app.press('HTH');
  await expect(drawn).toHaveCount(0);
  expect(await app.results()).toEqual({});

  for (const [index, word] of ['HHT', 'HHH', 'TTT', 'HHH', 'HHT'].entries()) {
    await expect(page.locator('.arrow.cycle')).toHaveCount(0);
    await app.press(word);
    await expect(drawn).toHaveCount(index + 1);
  }
  await expect(page.locator('.arrow.cycle')).toHaveCount(4);

  await app.onward(4);
  await app.expectResults({ cycle: 'HHT,HTT,THH,TTH', arrows: '8' });
  await app.onward();
  await expect.poll(() => app.key('words')).toBe('HTH,HHT');
});

test('a word shows its rivals, and an arrow leads to its derivation', async ({ app, page }) => {
  await app.open('penney/graph?step=last');
  await app.press('HTH');
  await expect(app.role('say')).toContainText('HTH beats HHH and TTT. It loses to HHT and TTH.');
  await page.getByRole('button', { name: /^TTH beats HTH/ }).click();
  await page.getByRole('link', { name: 'Why these odds?' }).click();
  expect(page.url()).toContain('penney/conway?words=HTH,TTH');
});

test('embedded, it opens with its arrows, and the slider redraws them', async ({ app, page }) => {
  await app.open('penney/graph?mode=embed');
  await expect(page.locator('.arrow.drawn')).toHaveCount(8);
  await page.getByRole('slider').fill('90');
  await expect(page.locator('.arrow.drawn')).toHaveCount(7);
  await app.visit('penney/graph?mode=embed&arrows=all');
  await app.expectResults({ arrows: '18' });
});

test('the CSV has the inputs, and just the arrows that are shown', async ({ app, page }) => {
  await app.open('penney/graph?p=3/5&step=last');
  await app.menu(/Share/);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: /CSV/ }).first().click();
  const rows = readFileSync(await (await download).path(), 'utf8')
    .trim()
    .split('\r\n')
    .slice(1);
  expect(rows).toHaveLength(8);
  expect(rows[0]).toContain('3,3⁄5,0.6,"HHH","THH"');
});
