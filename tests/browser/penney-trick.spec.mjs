import { expect, test } from './support/app.mjs';

test.use({ reducedMotion: 'reduce' });

test('the reader finds the overlap, and how often it decides the game', async ({ app, page }) => {
  await app.open('penney/trick');
  await app.answer('At the end');
  await expect(app.role('verdict')).toContainText('The end is TH');
  await app.answer('HHT');
  await expect(app.role('verdict')).toHaveText('Right.');
  await app.onward();
  await expect(page.locator('.case b')).toHaveText([/^1\D*2$/, /^1\D*4$/, /^1\D*4$/]);
  await app.onward(2);
  await expect(page.locator('.openings > .second')).toHaveCount(7);
});

test('the reader picks second, is put right, and plays the rematch', async ({ app, page }) => {
  await app.open('penney/trick?seed=3&step=reply');
  await expect(app.role('say')).toContainText('with THH');
  await app.press('HTH');
  await expect(app.role('verdict')).toContainText('the recipe gives TTH');
  await app.press('Pick again');
  await app.press('TTH');
  await expect(app.role('verdict')).toHaveText('Right.');
  while ((await app.step()) !== 'secret') await app.onward();
  await app.expectResults({ reply: 'HHT', 'win:2': '2/3' });
  await app.onward();
  await expect(page.locator('main')).not.toHaveAttribute('data-scene', 'penney/trick');
  await expect.poll(() => app.key('words')).toBe('HTH,HHT');
});
