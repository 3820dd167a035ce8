import { expect, test } from './support/app.mjs';

test.use({ reducedMotion: 'reduce', viewport: { width: 360, height: 640 } });

test('the reader finds the first value, and each rewrite adds one', async ({ app }) => {
  await app.open('penney/states?step=try-0');
  expect(await app.results()).toEqual({});
  await app.field('Your answer').fill('1/2');
  await app.press('Check');
  expect(await app.results()).toEqual({ 'from:H': '1' });
  await app.onward(3);
  await app.expectResults({ 'from:T': '1/2', 'from:start': '3/4', 'win:1': '3/4', 'win:2': '1/4' });
});

test('the token keeps its place through a reload', async ({ app, page }) => {
  await app.open('penney/states?words=HTHH,THTT&seed=5&step=walk-3');
  await app.press('Toss again', 5);
  await expect.poll(() => app.key('tossed')).toBe('5');
  const look = () => Promise.all([page.locator('.state.current').textContent(), app.role('say').textContent()]);
  const before = await look();
  await page.reload();
  await app.settled();
  expect(await look()).toEqual(before);
});

test('four letters fit a phone, and the diagram stays put from step to step', async ({ app, page }) => {
  await app.open('penney/states?words=HTHH,THTT&step=walk-3');
  const end = page.locator('.state.first');
  const place = await end.boundingBox();
  for (const step of ['best', 'ends', 'write-0', 'system', 'solve-0', 'last']) {
    await app.visit(`penney/states?words=HTHH,THTT&step=${step}`);
    await expect(end).toBeInViewport({ ratio: 1 });
    expect(await end.boundingBox(), step).toEqual(place);
  }
});

test('a big system scrolls to the state being worked on', async ({ app, page }) => {
  const words = `words=${'HT'.repeat(16)},${'TTH'.repeat(10)}`;
  await app.open(`penney/states?${words}&step=solve-0`);
  await expect(page.locator('.state.current')).toBeInViewport();
  await expect(page.locator('.chain-equations .current')).toBeInViewport();
  await app.press('To the answer');
  await expect(page.locator('[data-name^="from:"]')).toHaveCount(61);
});
