import { expect, test } from './support/app.mjs';

test.use({ reducedMotion: 'reduce' });

test('the tree frames each series as it grows, and gives no result away', async ({ app, page }) => {
  await app.open('penney/series?words=HTH,HHT');
  await expect(page.locator('.toss-tree rect')).toHaveCount(0);
  await app.onward();
  await expect(page.locator('.toss-tree rect')).toHaveCount(2);
  await app.answer('The same');
  expect(await app.results()).toEqual({});
});

test('the sums follow the number of tosses allowed', async ({ app }) => {
  await app.open('penney/series?within=5&step=last');
  await app.expectResults({ 'by:1': '1/4', 'by:2': '11/16', undecided: '1/16' });
  await app.inSheet(() => app.field('Tosses allowed').fill('200'));
  await app.expectResults({ undecided: `1/${2n ** 199n}` });
  await app.inSheet(() => app.field('Tosses allowed').fill('201'));
  await expect(app.alert).toContainText('200');
  expect(await app.results()).toEqual({});
});

test('one word leads to its wait', async ({ app }) => {
  await app.open('penney/series?words=HH&p=3/5');
  await app.alert.getByRole('link').click();
  await app.settled();
  await expect(app.role('options')).toContainText('HH · heads 60%');
});
