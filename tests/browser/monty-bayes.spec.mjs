import { expect, test } from './support/app.mjs';
import { door } from './support/doors.mjs';

test.use({ reducedMotion: 'reduce' });

test('the posterior waits for the reader’s share, and an area gets its own reply', async ({ app }) => {
  await app.open('monty/bayes?step=cut');
  expect(await app.results()).toEqual({});
  await app.field('Your answer').fill('1/3');
  await app.answer('Check');
  await expect(app.role('verdict')).toContainText('share of all games');
  await app.expectResults({ 'car:1': '1/3', 'car:2': '2/3', advice: 'switch' });
});

test('bias moves the answer from 1 to 1/2', async ({ app, page }) => {
  await app.open('monty/bayes?host=biased&step=last');
  for (const [percent, answer] of Object.entries({ 0: '1', 75: '4/7', 100: '1/2' })) {
    await page.getByRole('slider', { name: /Bias/ }).fill(percent);
    await app.expectResults({ 'car:2': answer });
  }
});

test('a host written in a table keeps his rule, and the open door, under a new pick', async ({ app, page }) => {
  await app.open('monty/bayes?host=custom');
  await app.inSheet(async () => {
    await app.field('Car behind 2: opens 3').fill('0,25');
    await expect(app.alert).toContainText('door 2');
    await app.field('Car behind 2: no offer').fill('3/4');
  });
  await door(page, 2).click();
  await expect(door(page, 3)).toContainText('a goat');
  await app.onward(6);
  await app.expectResults({ 'car:2': '2/3', advice: 'stay' });
});

test('among many doors each has its result, and those that matter have the room', async ({ app, page }) => {
  await app.open('monty/bayes?doors=100&pick=7&opened=51-100&step=last');
  const results = await app.results();
  expect(Object.keys(results)).toHaveLength(51);
  expect(results).toMatchObject({ 'car:7': '1/100', 'car:1': '99/4900', 'car:50': '99/4900' });
  await app.visit('monty/bayes?doors=100&step=split');
  expect((await page.locator('.first .strip').boundingBox()).width).toBeGreaterThan(100);
});

test('the check counts just the games that match', async ({ app, page }) => {
  await app.open('monty/bayes?step=check&seed=1');
  await expect(page.locator('.rectangle circle')).toHaveCount(600);
  const kept = await page.locator('.rectangle circle:not(.thrown)').count();
  await expect(app.role('say')).toContainText(`${kept} went like yours`);
  expect(Math.abs(kept - 300)).toBeLessThan(60);
});

test('what cannot happen gets an explanation and no number', async ({ app }) => {
  await app.open('monty/bayes?host=devil&prior=0,1/2,1/2&step=last');
  await expect(app.alert).toContainText('prior is 0');
  expect(await app.results()).toEqual({});
});
