import { expect, test } from './support/app.mjs';

test('the cycle is walked one arrow at a time', async ({ app, page }) => {
  await app.open('penney/graph');
  await app.press('Walk the cycle');
  for (const [index, duel] of ['THH beats HHT', 'TTH beats THH', 'HTT beats TTH', 'HHT beats HTT'].entries()) {
    await expect(app.caption).toContainText(duel);
    await expect(page.locator('.arrow.cycle')).toHaveCount(index + 1);
    await app.press(index < 3 ? 'Next arrow' : 'Show the answer');
  }
  await app.expectResults({ cycle: 'HHT,HTT,THH,TTH', arrows: '8' });
  await app.press('All 18 arrows');
  await expect(page.locator('.arrow')).toHaveCount(18);
});

test('a word shows its rivals, and an arrow leads to its derivation', async ({ app, page }) => {
  await app.open('penney/graph');
  await app.press('HTH');
  await expect(app.caption).toContainText('HTH beats HHH and TTT. It loses to HHT and TTH.');
  await page.getByRole('button', { name: /^TTH beats HTH/ }).click();
  await page.getByRole('link', { name: 'Why these odds?' }).click();
  expect(page.url()).toContain('penney/conway?words=HTH,TTH');
});

test('the text says when the cycle changes or goes, and when a word cannot be beaten', async ({ app }) => {
  await app.open('penney/graph?n=2&step=last');
  await expect(app.caption).toContainText('Nothing beats HT and TH');
  await app.visit('penney/graph?p=9/10&step=last');
  await expect(app.caption).toContainText('the circle is gone. Nothing beats HHH');
  expect(await app.results()).not.toHaveProperty('cycle');
  await app.visit('penney/graph?n=4&p=0.7&step=last');
  await expect(app.caption).toContainText('This coin changes the circle');
});

for (const width of [360, 1024, 1366]) {
  test(`no word or label hides another at ${width}px`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 768 });
    await app.open('penney/graph');
    for (const keys of ['n=2', 'n=3', 'arrows=all', 'p=0.7', 'pick=HHH', 'n=4', 'n=5', 'n=4&pick=HHHH']) {
      await app.visit(`penney/graph?step=last&${keys}`);
      const clashes = await page.evaluate(() => {
        const items = [...document.querySelectorAll('.pill, .odds span')];
        const shared = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]);
        const clash = (a, b) => shared(a, b, 'left', 'right') > 2 && shared(a, b, 'top', 'bottom') > 2;
        const boxes = items.map((item) => item.getBoundingClientRect());
        return items
          .filter((_, i) => boxes.some((box, j) => j < i && clash(box, boxes[i])))
          .map((item) => item.textContent);
      });
      expect(clashes, keys).toEqual([]);
    }
  });
}
