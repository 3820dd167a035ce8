// The front page's topics and search. What a word finds is tested natively.
import { SCENES, expect, test } from './support/app.mjs';
import { axeFindings } from './support/axe.mjs';
import { PHONE } from './support/frame.mjs';

test.use({ viewport: PHONE, reducedMotion: 'reduce' });

test('every scene of a chapter says its topic', async ({ app, page }) => {
  await app.open('contents');
  const topics = await page.locator('.chapter-list li small').allTextContents();
  expect(topics.filter(Boolean)).toHaveLength(SCENES.filter((scene) => scene.includes('/')).length);
  expect(await axeFindings(page)).toEqual([]);
});

test('a search stays in the link, and its best result opens', async ({ app, page }) => {
  await app.open('contents?lang=ru');
  await page.getByRole('searchbox').pressSequentially('первого туза');
  await expect.poll(() => app.key('find')).toBe('первого туза');
  await app.role('found').first().click();
  await app.expectResults({ mean: '53/5' });

  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('первого туза');
  expect(await axeFindings(page)).toEqual([]);
  await page.getByRole('searchbox').fill('zzzzz');
  await expect(app.role('found')).toHaveCount(0);
  await expect(page.getByRole('link', { name: 'Открыть лабораторию' })).toBeVisible();
});
