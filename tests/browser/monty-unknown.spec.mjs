import { expect, test } from './support/app.mjs';

test.use({ reducedMotion: 'reduce' });

test('the average and the update give opposite advice, for any hunch that adds up', async ({ app, page }) => {
  await app.open('monty/unknown?step=last');
  await expect(page.locator('.methods > .muted')).toContainText('40% Stay.');
  await app.expectResults({ 'car:2': '6/11', 'host:classic': '9/11', advice: 'switch' });
  await page.getByRole('slider', { name: /Angel/ }).fill('50');
  await expect.poll(() => app.key('hosts')).toBe('classic:3/10,devil:1/5,angel:1/2');
  await app.inSheet(async () => {
    await app.field('Devil').fill('0');
    await expect(app.alert).toContainText('add up to');
    await app.field('Ignorant').fill('0,2');
  });
  await app.expectResults({ 'host:devil': '0', 'host:ignorant': '4/23' });
});

test('the clues lead to the mystery host, and stepping back keeps them', async ({ app, page }) => {
  await app.open('monty/unknown?seed=3&moves=x40&step=name');
  await app.press('Back', 2);
  await app.onward();
  await expect(page.locator('.beliefs li')).toHaveCount(5);
  const beliefs = (await page.locator('.beliefs li').allInnerTexts()).map((it) => parseFloat(it.replace(/^\D+/, '')));
  await app.onward();
  await expect(app.role('say')).toContainText('40 rounds');
  await expect(page.locator('.line-up')).not.toContainText('%');
  await app
    .role('answer')
    .nth(beliefs.indexOf(Math.max(...beliefs)))
    .click();
  await expect(app.role('verdict')).toHaveText('Right.');
  await app.press('New host');
  await expect.poll(() => [app.key('case'), app.key('moves')]).toEqual(['1', null]);
  await app.menu(/again/);
  await expect.poll(() => app.key('case')).toBeNull();
});
