import { expect, test } from './support/app.mjs';

test.use({ reducedMotion: 'reduce' });

test('the tree shows the branch that one word takes from the other', async ({ app, page }) => {
  await app.open('penney/series?words=HTH,HHT');
  await expect(page.locator('.toss-tree rect')).toHaveCount(0);
  await app.onward();
  await expect(page.locator('.toss-tree rect')).toHaveCount(2);
  await app.answer('The same');
  await expect(app.role('verdict')).toContainText('You said');
  await expect(app.role('say')).toContainText('HHTH never happens: that game ended at HHT');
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

test('the scene says which method gives the exact chances', async ({ app, page }) => {
  await app.open('penney/series?step=limit');
  await expect(app.role('say')).toContainText('geometric series');
  await app.visit('penney/series?words=HTH,HHT&p=3/5&step=limit');
  await expect(page.locator('.series-limits')).toContainText('≤');
  await app.visit('penney/series?words=HTH,HHT&p=3/5&step=last');
  await expect(app.role('say')).toContainText('Conway’s formula');
  await expect(app.role('options')).toContainText('heads 60%');
  await expect(app.role('stage').getByRole('link')).toHaveAttribute('href', /conway\?words=HTH,HHT&p=3\/5/);
});

test('taking neighbouring windows for independent gets its own reply', async ({ app }) => {
  await app.open('penney/series?words=HTH,HHT&step=ask-windows');
  await app.field('Your answer').fill('1/8');
  await app.press('Check');
  await expect(app.role('verdict')).toContainText('all new coins');
});

test('one word leads to its wait', async ({ app }) => {
  await app.open('penney/series?words=HH&p=3/5');
  await app.alert.getByRole('link').click();
  await app.settled();
  await expect(app.role('options')).toContainText('HH · heads 60%');
  await app.visit('penney/states?words=HTH');
  await expect(app.alert.getByRole('link')).toHaveAttribute('href', /penney\/wait\?words=HTH/);
});
