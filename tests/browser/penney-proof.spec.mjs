import { expect, test } from './support/app.mjs';

test('every game of one word ends with the same purses', async ({ app, page }) => {
  await app.open('penney/proof?seed=1&step=alone');
  for (let game = 0; game < 3; game += 1) {
    await expect(page.locator('.gambler:not(.bust)')).toHaveText(['16', '4']);
    await app.press('Another game');
    await app.settled();
  }
  await app.onward();
  await app.field('Your answer').fill('16');
  await app.press('Check');
  await expect(app.role('verdict')).toContainText('one purse');
  await app.expectResults({ 'wait:1': '20', 'wait:2': '18' });
});

test('a game is played toss by toss, to the end that a link opens on', async ({ app }) => {
  await app.open('penney/proof?seed=3&step=alone');
  const ending = await app.role('say').textContent();
  await app.visit('penney/proof?seed=3&step=toss-3');
  await app.press('Play to the end');
  await app.press('Skip ahead');
  await expect(app.role('say')).toHaveText(ending);
});

test('a rounded purse is marked, and a bent coin shows', async ({ app, page }) => {
  await app.open('penney/proof?words=HHHHHHH,THHHHHH&p=3/10&seed=1&step=alone');
  await expect(page.locator('.gambler.jackpot')).toHaveText('≈4572');
  await expect(app.role('options')).toContainText('heads 30%');
});

test('a game too long to play is named, and the answer still exact', async ({ app }) => {
  const words = `words=${'H'.repeat(30)},${'T'.repeat(30)}`;
  await app.open(`penney/proof?${words}&step=alone`);
  await expect(app.role('say')).toContainText('too long to play');
  await app.visit(`penney/proof?${words}&step=last`);
  await app.expectResults({ 'wait:1': `${2 ** 31 - 2}`, length: `${2 ** 30 - 1}` });
  await app.press('A surprise');
  await app.expectResults({ 'wait:1': '20', 'wait:2': '18', length: '90/7' });
});
