import { expect, test } from './support/app.mjs';

test.use({ reducedMotion: 'reduce' });

test('a preset asks first, and then tells', async ({ app, page }) => {
  await app.open('penney/race?step=1');
  await app.inSheet(() => page.getByRole('combobox', { name: 'Surprises' }).selectOption('ABRACADABRA'));
  await expect(app.role('say')).toContainText('monkey');
  expect(await app.results()).toEqual({});
  await app.field('Your answer').fill('26^11');
  await app.answer('Check');
  await expect(app.role('verdict')).toContainText('Overlapping itself');
  await app.expectResults({ 'wait:1': `${26 ** 11 + 26 ** 4 + 26}` });
});

test('a guess waits for the games, and the same seed gives the same score', async ({ app, page }) => {
  await app.open('penney/race?words=HHT,THH,TTH,HTT&seed=7');
  await app.answer('All the same');
  await expect(app.role('verdict')).toHaveCount(0);
  await app.onward(2);
  await expect(app.role('verdict')).toContainText('you were right');
  await app.expectResults({ 'win:1': '1/4', 'win:4': '1/4' });
  const played = await page.locator('.won').allTextContents();
  await app.visit('penney/race?words=HHT,THH,TTH,HTT&seed=7&step=3');
  await expect(page.locator('.won')).toHaveText(played);
});

test('a link may hold more than ten thousand games', async ({ app, page }) => {
  await app.open('penney/race?words=H,T&played=10001&step=last');
  await expect(app.alert).toHaveCount(0);
  const won = await page.locator('.won').allTextContents();
  expect(Number(won[0]) + Number(won[1])).toBe(10_101);
});

test('words are added up to eight, and each fits the race', async ({ app }) => {
  await app.open('penney/race?words=HHH&explore=on');
  await app.inSheet(async () => {
    await app.press('Add a word', 7);
    await expect(app.button('Add a word')).toHaveAttribute('aria-disabled', 'true');
  });
  await app.expectResults({ 'win:8': '1/8', length: '3' });
});

test('words typed before the die is chosen all stay', async ({ app }) => {
  await app.open('penney/race?words=HHT,THH,TTH,HTT&explore=on');
  await app.inSheet(async () => {
    for (const [index, word] of ['66', '56', '11', '12'].entries()) await app.field(`Word ${index + 1}`).fill(word);
    await app.press('Die');
  });
  await expect.poll(() => app.key('words')).toBe('66,56,11,12');
  await expect(app.result('win:4')).toBeVisible();
});

test('a face is edited in its own field, with a decimal comma', async ({ app }) => {
  await app.open('penney/race?words=ab,ba&die=a:1/2,b:1/4&explore=on');
  await expect(app.alert).toContainText('add up to');
  await app.inSheet(() => app.field('Face 1').fill('a:0,75'));
  await app.expectResults({ 'win:1': '3/4' });
});
