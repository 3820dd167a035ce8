import { SCENES, expect, test } from './support/app.mjs';
import { axeFindings } from './support/axe.mjs';

test('Back and Forward move between scenes, and each keeps its state', async ({ app, page }) => {
  await app.open('penney/shifts?words=HTH,TTH&step=last');
  await app.onward();
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await page.goBack();
  await app.expectResults({ correlation: '000' });
  await page.goForward();
  await expect(page.locator('main')).toHaveAttribute('data-scene', 'penney/proof');
});

test('language and theme switch in place, and follow to the next scene', async ({ app, page }) => {
  await app.open('penney/shifts?step=last');
  await app.press('Русский');
  await expect(app.role('options')).toContainText('ОРРОРР');
  await app.expectResults({ correlation: '010011' });
  await app.press('Светлая или тёмная тема');
  await app.onward();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(18, 22, 30)');
});

test.describe('in a Russian browser with a dark system theme', () => {
  test.use({ locale: 'ru-RU', colorScheme: 'dark' });
  test('both are the defaults', async ({ app, page }) => {
    await app.open('penney/play');
    await expect(page).toHaveTitle(/Пари для простаков/);
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(18, 22, 30)');
  });
});

test('an unknown or overlong link lists every scene', async ({ app, page }) => {
  await app.open('penney/<b>nowhere');
  await expect(app.alert).toContainText('penney/<b>nowhere');
  const links = await page.locator('.chapter li a').evaluateAll((all) => all.map((link) => link.hash.slice(2)));
  expect(links.filter((link) => !link.startsWith('lab'))).toEqual(SCENES.filter((scene) => scene.includes('/')));
  expect(await axeFindings(page)).toEqual([]);
  await app.visit(`penney/play?lang=ru&junk=${'x'.repeat(4000)}`);
  await expect(app.alert).toContainText('4000 знаков');
});

test('a key with no field is reported, and the scene still works', async ({ app }) => {
  await app.open('penney/play?seed=lucky&colour=green&step=last');
  await expect(app.alert).toContainText('“seed” was not understood');
  await app.expectResults({ 'word:2': 'HHT' });
});

test('a dragged slider stays within Safari’s limit on history writes', async ({ app, page }) => {
  await app.open('penney/conway');
  await app.role('options').click();
  const writes = await page.getByRole('slider').evaluate((slider) => {
    let count = 0;
    const replace = history.replaceState.bind(history);
    history.replaceState = (...values) => replace(...values, (count += 1));
    for (let value = 1; value <= 99; value += 1) {
      slider.value = value;
      slider.dispatchEvent(new Event('input', { bubbles: true }));
    }
    return count;
  });
  expect(writes).toBeLessThan(30);
  await expect.poll(() => app.key('p')).toBe('99/100');
});

test('a slow load shows a line of text, and a failed one says so', async ({ page, site }) => {
  const held = [];
  await page.route('**/suckerbet_bg-*.wasm', (request) => held.push(request));
  await page.goto(`${site.url}#/monty/play`);
  await expect(page.getByText('Loading Sucker Bet…')).toBeVisible();
  await expect(page.locator('.first-screen')).toHaveCount(0);
  for (const attempt of [0, 1]) {
    await expect.poll(() => held.length).toBe(attempt + 1);
    await held[attempt].abort();
  }
  await expect(page.getByRole('alert')).toContainText('could not load');
});

test('a browser without WebAssembly is told so', async ({ app, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(`${app.url}#/penney/play?lang=ru`);
  await expect(page.getByText('нужен WebAssembly')).toBeVisible();
});

test('memory stays flat as scenes come and go', async ({ app, page }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...given) => {
      const made = await instantiate(...given);
      window.pageMemory ??= (made.instance ?? made).exports.memory;
      return made;
    };
  });
  await app.open('penney/conway');
  const sizeAfter = (changes) =>
    page.evaluate(async (changes) => {
      for (let change = 0; change < changes; change += 1) {
        location.replace(`#/penney/${change % 2 ? 'conway' : 'shifts'}?step=last`);
        await new Promise((done) => setTimeout(done, 2));
      }
      return window.pageMemory.buffer.byteLength;
    }, changes);
  const settled = await sizeAfter(30);
  expect((await sizeAfter(160)) - settled).toBeLessThan(160 * 1000);
});
