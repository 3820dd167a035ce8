// Two words under other rules: counting points, a coin each, and cards.
import { expect, test } from './support/app.mjs';

test.use({ reducedMotion: 'reduce' });

test('count: the score is that of the tosses on show', async ({ app, page }) => {
  await app.open('penney/count?seed=1&step=one');
  const tosses = await page.locator('.laid-out > .strip').getAttribute('aria-label');
  const points = ['HH', 'HT'].map((word) => `${tosses.match(new RegExp(`(?=${word})`, 'g')).length}`);
  expect(tosses).toHaveLength(100);
  await expect(page.locator('.rivals-score b')).toHaveText(points);
});

test('count: a long job shows its progress, and can be cancelled', async ({ app, page }) => {
  await app.holdLongJobs();
  await app.open('penney/count?explore=on&words=HHTHHTHHTH,HTHTTHTHTT&p=499999993/999999937&within=3');
  await app.role('options').click();
  await app.field('Tosses').fill('300');
  await page.keyboard.press('Escape');
  await expect(page.locator('.job-status .track')).toBeVisible();
  await app.press('Cancel');
  await app.settled();
  expect(await app.results()).toEqual({});
  await expect(app.button('Try again')).toBeVisible();
});

test('apart: each position has its equation', async ({ app, page }) => {
  await app.open('penney/apart?words=HHT,THH&step=solved');
  await expect(page.locator('.four-ways tfoot td')).toHaveText('≈45.7%');
  const corner = page.locator('.positions button').last();
  await corner.click();
  await expect(page.locator('.four-ways tfoot td')).toContainText(await corner.textContent());
  await app.onward();
  await app.expectResults({ 'win:1': '377/825', 'win:2': '377/825' });
});

test('cards: Russian letters are read, and the card of replies prints with its rules', async ({ app, page }) => {
  await app.open('penney/cards?words=ЧЧЧ,КЧЧ&step=last');
  await app.expectResults({ 'win:2': '41113770091925/41326544412342' });
  await expect(page.locator('.reply-card li')).toHaveCount(8);
  await expect(page.locator('.reply-card li').first()).toContainText('RRR → BRR');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.reply-card')).toContainText('Most tricks wins', { useInnerText: true });
});

test('the games point to each other with the same words', async ({ app, page }) => {
  await app.open('penney/race?words=HT,HH&explore=on');
  for (const [rules, words, results] of [
    ['A coin each', 'HT,HH', { 'win:1': '65/121' }],
    ['Cards', 'RB,RR', {}],
    ['Most points', 'HT,HH', { 'mean:1': '99/4' }],
    ['First to appear', 'HT,HH', { 'win:1': '1/2' }],
  ]) {
    await page.locator('.other-rules').getByRole('link', { name: rules }).click();
    await app.settled();
    await expect.poll(() => app.key('words')).toBe(words);
    await app.expectResults(results);
  }
});
