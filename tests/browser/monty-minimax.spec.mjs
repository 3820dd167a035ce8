import { expect, test } from './support/app.mjs';

test('owing the offer turns the guarantee round', async ({ app, page }) => {
  await app.open('monty/minimax?step=last');
  await page.getByRole('slider').fill('100');
  await app.expectResults({ guarantee: '0' });
  await app.press('He must offer');
  await app.expectResults({ guarantee: '2/3' });
});

test('on a phone the names stand in the order of their lines', async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open('monty/minimax?step=1');
  const names = await page.locator('.chart-label').evaluateAll((labels) => {
    const top = (label) => label.getBoundingClientRect().top;
    return labels.sort((a, b) => top(a) - top(b)).map((label) => label.textContent.trim());
  });
  expect(names).toEqual(['Angel', 'Classic', 'Ignorant', 'Devil']);
});
