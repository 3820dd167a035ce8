import { expect, test } from './support/app.mjs';

test('the reader finds a gambler, and levels the seesaw by hand', async ({ app, page }) => {
  await app.open('penney/proof?words=HTH,HHT&step=find');
  await app.press('Row 3');
  await expect(app.role('verdict')).toHaveText('Right.');
  await expect(page.locator('.gambler:not(.bust) .purse')).toHaveText(['1', '1/4']);
  await app.visit('penney/proof?words=HTH,HHT&step=fair');
  await app.answer('HHT');
  await expect(app.role('verdict')).toContainText('You said');
  await app.press('Add a win of HTH');
  await expect(app.role('verdict')).toHaveCount(0);
  await app.press('Add a win of HHT');
  await expect(page.locator('.seesaw')).not.toHaveClass(/level/);
  await app.press('Add a win of HHT');
  await expect(page.locator('.seesaw')).toHaveClass(/level/);
  await expect(page.locator('.pan.second i')).toHaveCount(2);
});

test('every game of one word ends with the same purses', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open('penney/proof?seed=1&step=alone');
  for (let game = 0; game < 3; game += 1) {
    await expect(page.locator('.gambler:not(.bust) .purse')).toHaveText(['16', '4']);
    await app.press('Another game');
    await app.settled();
  }
  await app.onward(2);
  await app.expectResults({ 'wait:1': '20', 'wait:2': '18' });
});

test('a game is played toss by toss, to what its link opens on', async ({ app }) => {
  await app.open('penney/proof?seed=3&step=team&tossed=3');
  const floor = await app.role('stage').textContent();
  await app.visit('penney/proof?seed=3&step=team');
  await app.onward(3);
  await expect(app.role('stage')).toHaveText(floor);
});

test('a rounded purse is marked, and a bent coin shows', async ({ app, page }) => {
  await app.open('penney/proof?words=HHHHHHH,THHHHHH&p=3/10&seed=1&step=alone');
  await expect(page.locator('.gambler .purse').first()).toHaveText('≈4572');
  await expect(app.role('options')).toContainText('heads 30%');
});

test('a game too long to play still has its exact answer', async ({ app }) => {
  await app.open(`penney/proof?words=${'H'.repeat(30)},${'T'.repeat(30)}&step=last&plan=conway`);
  await app.expectResults({ 'wait:1': `${2 ** 31 - 2}`, length: `${2 ** 30 - 1}` });
  await app.press('A surprise');
  await app.expectResults({ 'wait:1': '20', 'wait:2': '18', length: '90/7' });
});
