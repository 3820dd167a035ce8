import { expect, test } from './support/app.mjs';

test.use({ reducedMotion: 'reduce' });

test('the equations put the mean into each box', async ({ app, page }) => {
  await app.open('penney/wait?step=solve-0');
  await app.press('To the answer');
  await expect(page.locator('.state-value')).toHaveText(['6', '4', '0']);
});

test('invented tosses are kept, and set against a real coin', async ({ app, page }) => {
  await app.open(`penney/wait?step=invent&invented=${'HHT'.repeat(12)}HT`);
  await app.answer('Heads');
  const tails = await app.button('Tails').boundingBox();
  for (let tap = 0; tap < 4; tap += 1) await page.mouse.click(tails.x + 20, tails.y + 20);
  await expect.poll(() => app.key('invented')).toHaveLength(40);
  await app.press('Test me');
  await expect(page.locator('.in-streak')).toHaveCount(2);
  await app.press('Start over');
  await expect.poll(() => app.key('invented')).toBeNull();
  await app.press('Undo');
  await expect.poll(() => app.key('invented')).toHaveLength(40);
});

test('any words end the wait, even one inside another, up to the limit of tosses', async ({ app }) => {
  await app.open('penney/wait?words=HH,THH&within=3&p=3/5&step=last');
  await app.expectResults({ wait: '40/9', variance: '790/81', seen: '63/125' });
  await app.inSheet(() => app.field('Number of tosses').fill('1001'));
  await expect(app.alert).toContainText('1000');
});
