import { expect, test } from './support/app.mjs';

test.use({ reducedMotion: 'reduce' });

test('a reply is ranked, and its coins turn at any length', async ({ app, page }) => {
  await app.open('penney/reply?words=HHH&try=TTH');
  await app.onward();
  await expect(app.role('say')).toContainText('place 2 of 7');
  await page.getByRole('button', { name: /^Coin 2/ }).click();
  await expect(app.role('say')).toContainText('No reply does better');

  await app.visit('penney/reply?words=HHHHHHH');
  await page.getByRole('button', { name: /^Coin 7/ }).click();
  await expect.poll(() => app.key('try')).toBe('TTTTTTH');
});

test('on a bent coin the best reply comes from a search', async ({ app }) => {
  await app.open('penney/reply?words=HHTH&p=1/3&step=last');
  await app.expectResults({ reply: 'TTTH', 'win:2': '116/135' });
});

test('rounded odds are marked, and only a bent coin limits the length', async ({ app, page }) => {
  await app.open('penney/reply?words=HHHHHHHHHH&step=last');
  await expect(page.locator('.reply-results')).toContainText(/≈2\s:\s1/);
  const word = 'H'.repeat(32);
  await app.visit(`penney/reply?words=${word}&step=last`);
  await app.expectResults({ reply: `T${word.slice(1)}` });
  await app.visit(`penney/reply?words=${word}&p=3/5&step=last`);
  await expect(app.alert).toContainText('12 letters');
  expect(await app.results()).toEqual({});
});
