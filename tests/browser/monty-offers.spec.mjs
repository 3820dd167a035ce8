import { expect, test } from './support/app.mjs';
import { door, openDoors } from './support/doors.mjs';

test.use({ reducedMotion: 'reduce' });

test('the host shows one goat before each offer, and the cars only at the end', async ({ app, page }) => {
  await app.open('monty/offers?doors=6&cars=2&seed=1');
  await door(page, 3).click();
  await expect(openDoors(page)).toHaveCount(1);
  await app.answer('Stay');
  await expect(openDoors(page)).toHaveCount(2);
  await expect(page.locator('.door.car')).toHaveCount(0);
  await app.answer('Switch');
  await expect(page.locator('.door.car')).toHaveCount(2);
});

test('a plan turns at a tap', async ({ app }) => {
  await app.open('monty/offers?step=last');
  await app.expectResults({ win: '5/8', best: '3/4' });
  await app.press('1 Switch');
  await app.expectResults({ win: '3/4' });
});
