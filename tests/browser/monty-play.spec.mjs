import { expect, test } from './support/app.mjs';
import { door, openDoors } from './support/doors.mjs';

test.use({ reducedMotion: 'reduce' });

test('a round is played by keyboard, and the doors show what the card says', async ({ app, page }) => {
  await app.open('monty/play?seed=4');
  await door(page, 2).press('Enter');
  await expect(openDoors(page)).toHaveCount(1);
  await expect(page.locator('.door.car')).toHaveCount(0);
  await app.button('Switch').press('Enter');
  await expect(openDoors(page)).toHaveCount(3);
  const won = (await page.locator('.door.car.second').count()) === 1;
  expect((await app.role('say').innerText()).includes('The car is yours')).toBe(won);
  await app.button('Play again').press('Enter');
  await expect(openDoors(page)).toHaveCount(0);
});

test('a double click on a door or on Switch is one move, and a reload keeps it', async ({ app, page }) => {
  await app.open('monty/play?seed=1');
  await door(page, 2).dblclick();
  await expect.poll(() => app.key('moves')).toBe('2');
  await app.button('Switch').dblclick();
  await expect.poll(() => app.key('moves')).toMatch(/^2,[13]$/);
  await page.reload();
  await expect(openDoors(page)).toHaveCount(3);
});

test('the ignorant host’s half is found by setting the spoiled games aside', async ({ app, page }) => {
  await app.open('monty/play?seed=1&step=guess-stand-in');
  await app.answer('Switch');
  await expect(app.role('verdict')).toHaveCount(0);
  await expect(page.locator('.games').first().locator('.spoiled')).toHaveCount(0);
  await expect(app.role('say')).toContainText(`In ${await page.locator('.spoiled').count()} of 300`);
  await app.onward();
  await expect(app.role('verdict')).toContainText('Not with this host');
  await app.visit('monty/play?host=ignorant&step=last');
  await app.expectResults({ 'goat-stay': '1/2', 'goat-switch': '1/2', 'always-stay': '1/3', 'always-switch': '1/3' });
});

test('a face only previews a host, and the link’s own goes on to Bayes', async ({ app, page }) => {
  await app.open('monty/play?host=devil&moves=x1000&step=last');
  await app.press('Ignorant');
  await expect(page.locator('.scores')).toContainText('Ignorant');
  await app.expectResults({ 'goat-switch': '1/2', 'always-switch': '1/3' });
  await app.press('Devil');
  await expect(page.locator('.scores')).toContainText('of 1000');
  await app.press('Angel');
  await expect(page.locator('.scores')).toContainText('Angel');
  await app.onward();
  await expect(page.locator('.monty-bayes')).toContainText('Devil');
});

test('the biased host needs three doors, and choosing him brings them back', async ({ app, page }) => {
  await app.open('monty/play?host=biased&doors=5');
  await expect(app.alert).toContainText('three doors');
  await app.inSheet(() => app.press('Biased'));
  await expect(page.locator('.door')).toHaveCount(3);
});

test('a full score names its limit and stays', async ({ app, page }) => {
  await app.open('monty/play?moves=x100000&since=6&step=last');
  await app.press('Play 1000 more');
  await expect(app.alert).toContainText('100,000');
  await expect(page.locator('.scores')).toContainText('of 100,000');
});

test('a class’s games are pooled beside the exact chance', async ({ app, page }) => {
  await app.open('monty/play?desks=3:7,4:6&step=class');
  await expect(page.locator('.pool')).toContainText('35% of 20 games');
  await expect(page.locator('.pool')).toContainText('33.3%');
});
