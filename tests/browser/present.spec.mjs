import { App, expect, test } from './support/app.mjs';
import { PROJECTOR, faultsOf } from './support/frame.mjs';

async function click(app, ...keys) {
  for (const key of keys) {
    await app.page.keyboard.press(key);
    await app.settled();
  }
}

/** Presses PageDown until `last` is reached, and lists the scenes that it met. */
async function clickThrough(app, last) {
  const met = [await app.scene()];
  for (let press = 0; met.at(-1) !== last; press += 1) {
    expect(press, `stuck in ${met.at(-1)}`).toBeLessThan(250);
    expect.soft(await faultsOf(app.page), app.page.url()).toEqual([]);
    await click(app, 'PageDown');
    if (met.at(-1) !== (await app.scene())) met.push(await app.scene());
  }
  return met;
}

test.use({ viewport: PROJECTOR, reducedMotion: 'reduce' });

const PLANS = {
  penney: 'play series graph shifts conway end',
  conway: 'play graph shifts proof conway wait end',
  monty: 'play bayes unknown end',
  bridge: 'deal layouts lines choice end',
};
for (const [plan, names] of Object.entries(PLANS)) {
  test(`PageDown alone walks the ${plan} plan to its summing up`, async ({ app }) => {
    const scenes = names.split(' ').map((name) => `${plan.replace('conway', 'penney')}/${name}`);
    await app.open(`${scenes[0]}?mode=present&seed=3&plan=${plan}`);
    expect(await clickThrough(app, scenes.at(-1))).toEqual(scenes);
  });
}

test('one button enters, the keys step both ways, and Escape and F5 leave and come back', async ({ app, page }) => {
  await app.open('penney/conway');
  await app.press('Present');
  await expect(page.locator('.header')).toBeHidden();
  await click(app, 'Space', 'ArrowRight', 'PageDown', 'ArrowDown', 'ArrowLeft', 'ArrowUp');
  expect(await app.step()).toBe('overlap-1');
  await click(app, 'PageUp', 'PageUp', 'PageUp');
  await app.expectResults({ 'lead:1': '8' });
  await click(app, 'Escape');
  await expect(page.locator('.header')).toBeVisible();
  await click(app, 'F5');
  await expect(page.locator('.header')).toBeHidden();
});

test('a focused control keeps its keys, but PageDown always steps', async ({ app, page }) => {
  await app.open('penney/conway?mode=present');
  await app.role('options').click();
  await app.field('A').focus();
  await click(app, 'End', 'Space', 'ArrowLeft');
  await expect(app.field('A')).toHaveValue('HTH ');
  await page.getByRole('slider').press('ArrowRight');
  await expect(app.field('Chance of heads')).toHaveValue('51/100');
  await click(app, 'PageDown');
  await expect(app.role('sheet')).toHaveCount(0);
  expect(await app.step()).toBe('overlap-0');
});

test('a show of hands, hidden at first, is set beside the truth', async ({ app, page }) => {
  await app.open('penney/conway?mode=present&step=subtract');
  await app.press('Hands up');
  await app.field('HTH').fill('6');
  await app.field('Neither').fill('many');
  await expect(app.alert).toContainText('whole number');
  await app.field('Neither').fill('31');
  await app.field('HHT').fill('9');
  await expect(page.locator('.hands li')).toHaveText([/HTH\s*6/, /Neither\s*31/, /^HHT\s*9/]);
  await page.getByLabel('Show the counts').uncheck();
  await expect(page.locator('.hands')).toHaveCount(0);
  await click(app, 'PageDown');
  await expect(page.locator('.hands li')).toHaveText([/^HTH\s*6/, /^Neither\s*31/, /✓\s*HHT\s*9/]);
  expect(await faultsOf(page)).toEqual([]);
});

test('when a part fails to load, the keys retry, go back and leave', async ({ page, site }) => {
  const app = new App(page, site.url);
  await app.open('penney/play?mode=present');
  const fail = (route) => route.abort();
  await page.route('**/*.wasm', fail);
  await app.visit('bridge/deal?mode=present');
  await expect(app.alert).toContainText('could not load');
  await click(app, 'Escape');
  await expect(page.locator('.header')).toBeVisible();
  await click(app, 'F5', 'PageUp');
  expect(page.url()).toContain('monty/end');
  await page.unroute('**/*.wasm', fail);
  await click(app, 'PageDown');
  await expect(page.locator('main')).toHaveAttribute('data-scene', 'monty/end');
});

test('the screen blanks and the keys are listed, on either layout', async ({ app, page }) => {
  await app.open('penney/graph?mode=present');
  const type = (key, code) => page.locator('body').dispatchEvent('keydown', { key, code, bubbles: true });
  for (const [key, code] of [
    ['.', 'Period'],
    ['b', 'KeyB'],
    ['ю', 'Period'],
    ['и', 'KeyB'],
    ['.', 'Slash'],
  ]) {
    await type(key, code);
    await expect(page.locator('.blackout')).toBeVisible();
    await type(key, code);
    await expect(page.locator('.blackout')).toBeHidden();
  }
  await type('?', 'Digit7');
  await expect(page.getByRole('dialog')).toContainText('blank the screen');
});
