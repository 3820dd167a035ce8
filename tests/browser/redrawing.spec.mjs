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

for (const scene of ['penney/proof', 'penney/states']) {
  test(`a drag in its sheet keeps the boxes of ${scene}, and renews their numbers`, async ({ app, page }) => {
    await app.open(`${scene}?seed=1&step=last`);
    await app.role('stage').evaluate((stage) => {
      window.rewritten = 0;
      const note = ({ target }) =>
        (window.rewritten += target.matches('.casino, .gambler, .cells, .state, .state-arrow'));
      new MutationObserver((changes) => changes.forEach(note)).observe(stage, { subtree: true, attributes: true });
    });
    await app.inSheet(() => app.drag([45, 40, 35, 30, 25]));
    await expect.poll(() => app.key('p')).toBe('1/4');
    await expectAsFreshlyLoaded(app, page);
    expect(await page.evaluate(() => window.rewritten)).toBe(0);
  });
}

/** In the page: moves the slider a notch at a time, and counts what each move changes. */
async function changesOfMoves(slider, values) {
  const counts = [];
  const note = ({ target }) => {
    const part = target.closest('th, td, .wash, .pill');
    if (part) counts.at(-1)[part.matches('th, td') ? part.localName : part.classList[0]] += 1;
  };
  const observer = new MutationObserver((changes) => changes.forEach(note));
  observer.observe(slider.closest('[data-role=stage]'), { subtree: true, attributes: true, childList: true });
  for (const value of values) {
    counts.push({ th: 0, td: 0, wash: 0, pill: 0 });
    slider.value = value;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    // Views follow in microtasks. Waiting for no timer keeps the thumb from coming to rest.
    for (let turn = 0; turn < 200; turn += 1) await Promise.resolve();
  }
  observer.disconnect();
  return counts.at(-1);
}

test('a drag leaves alone what it does not change', async ({ app, page }) => {
  const lastMove = () => page.getByRole('slider').evaluate(changesOfMoves, [45, 44, 43]);
  await app.open('penney/table?step=last');
  const changes = await lastMove();
  expect(changes.td).toBeGreaterThan(0);
  expect(changes.th).toBe(0);
  await app.visit('penney/graph?step=last');
  expect((await lastMove()).pill).toBe(0);
});

test('a large table shows its colours alone until the thumb rests', async ({ app, page }) => {
  await app.open('penney/table?n=4&step=last');
  const changes = await page.getByRole('slider').evaluate(changesOfMoves, [35, 30, 25]);
  expect(changes.wash).toBeGreaterThan(0);
  expect(changes.td + changes.th).toBe(0);
  await expect(app.result('cell:THHH:HHHH')).toHaveAttribute('value', '255/256');
  await expect(page.locator('.wash')).toHaveCount(0);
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
