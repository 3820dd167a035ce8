// Before the app starts and after it stops: the first screen's settings, security policies, a crash.
import { readFileSync } from 'node:fs';
import { serve } from '../../scripts/serve.mjs';
import { LASTING_POLICY } from '../../scripts/site/policy.mjs';
import { App, expect, SITE, test } from './support/app.mjs';
import { JOB } from './support/walk.mjs';

test.use({ reducedMotion: 'reduce' });

const settings = (page) => page.locator('html').evaluate((root) => `${root.lang} ${root.dataset.theme ?? 'auto'}`);

for (const [languages, stored, link, expected] of [
  [['uk', 'ru'], {}, '', 'ru auto'],
  [['de', 'en-US', 'ru'], {}, '', 'en auto'],
  [['rue'], {}, '', 'en auto'],
  [['en'], {}, '?theme=Dark&amp;lang=RU-ru', 'ru dark'],
  [['ru'], {}, '?lang=de', 'ru auto'],
  [['en'], { lang: 'ru', theme: 'dark' }, '', 'ru dark'],
  [['ru'], { lang: 'ru', theme: 'dark' }, '?lang=en&theme=light', 'en light'],
]) {
  const title = `${languages}, ${JSON.stringify(stored)} and “${link}”`;
  test(`the first screen and the app agree on ${title}`, async ({ app, page }) => {
    await page.addInitScript(
      ([value, stored]) => {
        Object.defineProperty(navigator, 'languages', { value });
        for (const key in stored) localStorage.setItem(`suckerbet-${key}`, stored[key]);
      },
      [languages, stored],
    );
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/suckerbet_bg*.wasm', (route) => released.then(() => route.continue()));
    await page.goto(`${app.url}#/${link}`);
    expect(await settings(page)).toBe(expected);
    release();
    await app.settled();
    expect(await settings(page)).toBe(expected);
  });
}

/** Serves the site with a policy in every answer. */
function serveUnder(policy) {
  return serve(SITE, { intercept: (_, response) => !response.setHeader('content-security-policy', policy) });
}

test('the manual gives the policy that is tested', () => {
  expect(readFileSync('docs/hosting.md', 'utf8')).toContain(LASTING_POLICY);
});

for (const [kind, file] of [
  ['lasting', ''],
  ['strict', ''],
  ['strict', 'suckerbet.html'],
]) {
  test(`${file || 'the site'} works under the ${kind} policy`, async ({ app, page }) => {
    const strict = readFileSync(`${SITE}/content-security-policy.txt`, 'utf8').trim();
    const site = await serveUnder(kind === 'strict' ? strict : LASTING_POLICY);
    await new App(page, site.url + file).open(JOB.link);
    await app.expectResults({ 'wins:1': JOB.wins });
    expect(page.workers().length).toBeGreaterThan(0);
    await app.press('Share');
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'PNG' }).click();
    await download;
    site.close();
  });
}

for (const policy of [
  "default-src 'self'",
  "script-src 'self'",
  "script-src 'unsafe-inline'",
  "style-src 'self'",
  "connect-src 'none'",
]) {
  test(`under ${policy} the page blames the policy, and says nothing else`, async ({ page }) => {
    const site = await serveUnder(policy);
    await page.goto(site.url);
    await expect(page.getByRole('alert')).toContainText('Content-Security-Policy');
    expect((await page.locator('body').innerText()).trim()).toBe((await page.getByRole('alert').innerText()).trim());
    site.close();
  });
}

test.describe('with scripts turned off', () => {
  test.use({ javaScriptEnabled: false });

  test('the page asks for them, and blames no policy', async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.locator('noscript p')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});

/** Whether the page keeps F5 from the browser. */
const takesF5 = (page) =>
  page.evaluate(
    () => !document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'F5', bubbles: true, cancelable: true })),
  );

test('F5 reloads again once the clicker has been put down', async ({ app, page }) => {
  await app.open('penney/conway?mode=present');
  await page.keyboard.press('Escape');
  await expect(page.locator('.header')).toBeVisible();
  await page.locator('h1').click();
  expect(await takesF5(page)).toBe(false);
});

test('after a crash, F5 and a button both reload the same link', async ({ app, page }) => {
  await app.open('penney/conway?step=last&mode=present');
  expect(await takesF5(page)).toBe(true);
  // As the app's panic hook does.
  await page.evaluate(() => (document.documentElement.dataset.boot = 'crashed'));
  expect(await takesF5(page)).toBe(false);
  await app.press('Reload');
  await app.expectResults({ 'win:2': '2/3' });
  await expect(app.role('stage')).toBeVisible();
});
