import { gzipSync } from 'node:zlib';
import { SCENES, expect, test } from './support/app.mjs';

const DOWNLOAD_BUDGET = 600_000;

test('Back and Forward move between scenes, and each keeps its state', async ({ app, page }) => {
  await app.open('penney/shifts');
  await app.field('X').fill('HTH');
  await app.press('Next shift', 3);
  await page.getByRole('link', { name: 'Conway’s formula' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await page.goBack();
  await app.expectResults({ correlation: '000' });
  await page.goForward();
  await expect(page.locator('main')).toHaveAttribute('data-scene', 'penney/conway');
});

test('language and theme switch in place, and follow to the next scene', async ({ app, page }) => {
  await app.open('penney/shifts?step=6');
  await app.press('Русский');
  await expect(app.field('X')).toHaveValue('ОРРОРР');
  await app.expectResults({ correlation: '010011' });
  await app.press('Светлая или тёмная тема');
  await page.locator('.pager .next').click();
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
  const links = await page.locator('.chapter-list a').evaluateAll((all) => all.map((link) => link.hash.slice(2)));
  expect(links).toEqual(SCENES);
  await app.visit(`penney/play?lang=ru&junk=${'x'.repeat(4000)}`);
  await expect(app.alert).toContainText('4000 знаков');
});

test('a key with no field is reported, and the scene still works', async ({ app }) => {
  await app.open('penney/play?seed=lucky&colour=green');
  await expect(app.alert).toContainText('“seed” was not understood');
  await app.expectResults({ 'word:2': 'HHT' });
});

test('a dragged slider stays within Safari’s limit on history writes', async ({ app, page }) => {
  await app.open('penney/conway');
  await app.press('Options');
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
  await page.goto(site.url);
  await expect(page.getByText('Loading Sucker Bet…')).toBeVisible();
  await expect.poll(() => held.length).toBe(1);
  await held[0].abort();
  await expect(page.getByRole('alert')).toContainText('could not load');
});

test('a browser without WebAssembly is told so', async ({ app, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(`${app.url}#/penney/play?lang=ru`);
  await expect(page.getByText('нужен WebAssembly')).toBeVisible();
});

test('the first scene’s download is within its budget', async ({ app, page }) => {
  const bodies = [];
  page.on('response', (response) => bodies.push(page.request.get(response.url()).then((copy) => copy.body())));
  await app.open('penney/play');
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  expect(sizes.length).toBeGreaterThanOrEqual(3);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(DOWNLOAD_BUDGET);
});

test('with reduced motion nothing is animated', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open('penney/play');
  await app.press('Toss');
  await expect(page.locator('.flying')).toHaveCSS('animation-name', 'none');
});

test('a screen reader hears the result of fast play, not each game', async ({ app, page }) => {
  await app.open('penney/play?seed=7');
  await page.evaluate(() => {
    window.heard = [];
    const status = document.querySelector('.figure [role=status]');
    const listen = () => window.heard.push(status.textContent);
    new MutationObserver(listen).observe(status, { subtree: true, childList: true, characterData: true });
  });
  await app.press('Play 100');
  await expect(page.locator('.share-of-wins')).toContainText('100 games');
  await expect(page.locator('.figure [role=status]').first()).toContainText('The score is');
  expect((await page.evaluate(() => window.heard)).length).toBeLessThan(5);
});
