import { expect, test } from './support/app.mjs';

test.use({ reducedMotion: 'reduce' });

test('the guess is marked after play, and the equations give the mean', async ({ app, page }) => {
  await app.open('penney/wait?seed=1');
  await app.answer('The same');
  await expect(app.role('verdict')).toHaveCount(0);
  await app.onward();
  await expect(app.role('verdict')).toContainText('HH takes longer');
  await app.onward(4);
  await app.press('To the answer');
  await expect(page.locator('.state-value')).toHaveText(['6', '4', '0']);
  await expect(app.role('say')).toContainText('expected value');
});

test('invented tosses are kept, and set against a real coin', async ({ app, page }) => {
  await app.open(`penney/wait?step=invent&invented=${'HHT'.repeat(12)}HT`);
  await app.answer('Heads');
  await app.answer('Tails');
  await app.press('Test me');
  await expect(app.role('say')).toContainText('Your longest streak is 2');
  await expect(page.locator('.in-streak')).toHaveCount(2);
  await app.press('Back');
  await app.press('Start over');
  await expect.poll(() => app.key('invented')).toBeNull();
  await app.press('Undo');
  await expect.poll(() => app.key('invented')).toHaveLength(40);
});

test('five heads in a row are asked about on a fair coin, whatever the inputs', async ({ app }) => {
  await app.open('penney/wait?words=66&die=6&step=five');
  await app.role('answer').click();
  await expect(app.role('verdict')).toContainText('almost anywhere');
  await expect(app.role('say')).toContainText('81%');
});

test('any words end the wait, even one inside another, up to the limit of tosses', async ({ app }) => {
  await app.open('penney/wait?words=HH,THH&within=3&p=3/5&step=last');
  await app.expectResults({ wait: '40/9', variance: '790/81', seen: '63/125' });
  await app.inSheet(() => app.field('Number of tosses').fill('1001'));
  await expect(app.alert).toContainText('1000');
});
