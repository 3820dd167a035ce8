// The card, the sheet and the steps, as every scene has them.
import { expect, test } from './support/app.mjs';
import { PHONE } from './support/frame.mjs';

test.use({ viewport: PHONE, reducedMotion: 'reduce' });

test('new words open the questions again, with an Undo, and a slider does not', async ({ app, page }) => {
  await app.open('penney/conway?step=subtract');
  await app.answer('HHT');
  await app.inSheet(() => page.getByRole('slider').press('ArrowRight'));
  expect(await app.step()).toBe('odds');
  await expect(app.role('options')).toContainText('heads 51%');
  await app.inSheet(() => app.field('A').fill('TTT'));
  await expect(app.role('ask')).toBeVisible();
  expect(await app.results()).toEqual({});
  await app.press('Undo');
  await app.inSheet(() => page.getByRole('slider').press('ArrowLeft'));
  await expect(app.role('verdict')).toHaveText('Right.');
  await expect(app.role('options')).toContainText('HTH against HHT');
});

test('“Just show me” stays at the end as the inputs change', async ({ app }) => {
  await app.open('penney/conway');
  await app.menu('Just show me');
  await app.inSheet(() => app.field('A').fill('TTT'));
  await app.expectResults({ 'win:2': '7/10' });
  await app.menu('Start again');
  await expect(app.role('ask')).toBeVisible();
});

test('a double click is one action', async ({ app }) => {
  await app.open('penney/conway');
  await app.role('answer').last().dblclick();
  expect(await app.step()).toBe('overlap-0');
  await app.role('onward').dblclick();
  expect(await app.step()).toBe('overlap-1');
});

test('the focus stays on the card after an answer by keyboard', async ({ app }) => {
  await app.open('penney/shifts?step=guess-2');
  await app.role('answer').first().press('Enter');
  await expect(app.role('onward')).toBeFocused();
});

test('an answer that is no number is named, and stays as typed', async ({ app }) => {
  await app.open('penney/conway?step=share');
  await app.field('Your answer').fill('9^9^9');
  await app.field('Your answer').press('Enter');
  await expect(app.alert).toContainText('too large');
  await app.field('Your answer').fill('1 - 1/3');
  await app.answer('Check');
  await expect(app.role('verdict')).toHaveText('Right.');
});

test('a step that does not exist is reported, and the scene starts', async ({ app }) => {
  await app.open('penney/conway?step=nowhere');
  await expect(app.alert).toContainText('no such step');
  expect(await app.step()).toBe('itself');
});

test('at 400% zoom the page scrolls, and nothing covers the figure', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 200 });
  await app.open('penney/conway?step=last');
  const stage = await app.role('stage').boundingBox();
  const card = await page.locator('.card').boundingBox();
  expect(stage.height).toBeGreaterThan(200);
  expect(card.y).toBeGreaterThanOrEqual(stage.y + stage.height);
});
