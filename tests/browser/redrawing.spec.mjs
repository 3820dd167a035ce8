// A figure is redrawn in place, and only where it changed. It must end as a fresh load draws it.
import { App, SCENES, expect, test } from './support/app.mjs';

test.use({ reducedMotion: 'reduce' });

/** What the stage says to the eye and to a screen reader, and its results. */
async function figure(app) {
  // A status speaks only of changes, so a fresh load has none.
  await app.page.addStyleTag({ content: '[role=status] { display: none }' });
  const stage = app.role('stage');
  return { text: await stage.innerText(), spoken: await stage.ariaSnapshot(), results: await app.results() };
}

async function expectAsFreshlyLoaded(app, page) {
  const fresh = new App(await page.context().newPage(), app.url);
  await fresh.open(page.url().split('#/')[1]);
  const expected = await figure(fresh);
  await fresh.page.close();
  await expect.poll(() => figure(app), page.url()).toEqual(expected);
}

for (const link of ['table?n=3', 'table?n=4', 'table?n=5', 'graph?arrows=all', 'graph?n=5', 'graph?n=5&pick=HTHHT']) {
  test(`after a drag, penney/${link} has every number of the new coin`, async ({ app, page }) => {
    await app.open(`penney/${link}&step=last`);
    await app.drag([45, 40, 35, 30, 29, 28, 27, 26, 25]);
    await expect.poll(() => app.key('p')).toBe('1/4');
    await expectAsFreshlyLoaded(app, page);
  });
}

test('a table that falls behind shows colours alone until the thumb rests', async ({ app, page }) => {
  await app.open('penney/table?n=4&step=last');
  await page.evaluate(() => {
    const slowDown = () => {
      window.hasDroppedNumbers ||= document.querySelector('.strained .colours-only') !== null;
      for (const end = performance.now() + 100; performance.now() < end;);
    };
    addEventListener('input', slowDown);
  });
  await app.drag([45, 40, 35, 30, 25], { isLetGo: false });
  expect(await page.evaluate(() => window.hasDroppedNumbers)).toBe(true);
  await expect(app.result('cell:THHH:HHHH')).toHaveAttribute('value', '255/256');
  await expect(app.result('cell:THHH:HHHH')).toBeVisible();
});

test('a drag leaves alone what it does not change', async ({ app, page }) => {
  await app.open('penney/table?n=4&step=last');
  await page.evaluate(() => {
    window.touches = { TH: 0, TD: 0 };
    const note = ({ target }) => (window.touches[(target.closest?.('th, td') ?? {}).tagName] += 1);
    const observer = new MutationObserver((changes) => changes.forEach(note));
    observer.observe(document.querySelector('[data-role=stage]'), { subtree: true, attributes: true, childList: true });
  });
  await app.drag([45, 40, 35]);
  const touches = await page.evaluate(() => window.touches);
  expect(touches.TD).toBeGreaterThan(0);
  expect(touches.TH).toBe(0);
});

// The simulator shows its speed, which is never the same twice.
for (const scene of SCENES.filter((path) => path.includes('/') && path !== 'penney/simulate')) {
  test(`${scene} changes its language in place`, async ({ app, page }) => {
    await app.open(`${scene}?seed=1&step=last`);
    await app.press('Русский');
    await expect.poll(() => app.key('lang')).toBe('ru');
    await expectAsFreshlyLoaded(app, page);
  });
}
