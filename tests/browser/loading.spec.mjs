// Downloads that are slow, silent or wrong; fonts; and older browsers.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { serve } from '../../scripts/serve.mjs';
import { readManifest } from '../../scripts/site/manifest.mjs';
import { App, expect, SCENES, SINGLE_FILE_URL, SITE, test } from './support/app.mjs';
import { cutShort } from './support/host.mjs';

const { files, parts, scenes } = readManifest(SITE);
const FIRST_MODULE = files['suckerbet_bg.wasm'];
const MONTY = parts[scenes['monty/bayes']].map((name) => files[name]);
const BAYES = '[data-scene="monty/bayes"][aria-busy=false]';

/** Leaves requests for a file unanswered, and lists them. */
async function hold(page, name) {
  const held = [];
  await page.route(`**/${name}`, (route) => held.push(route));
  return held;
}

test('a deep link fetches its parts beside the first module, and each only once', async ({ page, site }) => {
  const asked = [];
  page.on('request', (request) => /\.(css|wasm)$/.test(request.url()) && asked.push(request.url().split('/').pop()));
  const held = await hold(page, FIRST_MODULE);
  await page.goto(`${site.url}#/monty/bayes`);
  await expect.poll(() => asked).toEqual([FIRST_MODULE, ...MONTY]);
  await held[0].continue();
  await page.locator(BAYES).waitFor();
  expect(asked).toEqual([FIRST_MODULE, ...MONTY]);
});

for (const [what, name] of [
  ['the first module', FIRST_MODULE],
  ['a part', MONTY[0]],
]) {
  test(`when ${what} never comes, the page says so and can try again`, async ({ page }) => {
    let isSilent = true;
    const site = await serve(SITE, { intercept: (asked) => isSilent && asked === name });
    await page.clock.install();
    await page.goto(`${site.url}#/monty/bayes`);
    if (name !== FIRST_MODULE) await page.locator('main[aria-busy=true]').waitFor();
    await expect(async () => {
      await page.clock.fastForward(20_000);
      await expect(page.getByRole('alert')).toContainText('load', { timeout: 1000 });
    }).toPass({ timeout: 15_000 });
    isSilent = false;
    await page.getByRole('button', { name: 'Try again' }).click();
    await page.locator(BAYES).waitFor();
    site.close();
  });
}

for (const [what, name] of [
  ['the first module', FIRST_MODULE],
  ['a part', MONTY[0]],
  ['a style sheet', files['monty.css']],
]) {
  test(`${what} that came cut short, to be cached for ever, is fetched again`, async ({ page }) => {
    let isCut = true;
    const site = await serve(SITE, {
      intercept: (asked, response) => isCut && asked === name && cutShort(name, response),
    });
    await page.goto(`${site.url}#/monty/bayes`);
    await expect(page.getByRole('alert')).toContainText('load');
    isCut = false;
    await page.getByRole('button', { name: 'Try again' }).click();
    await page.locator(BAYES).waitFor();
    site.close();
  });
}

test('a scene opened alone gets all the styles that it uses', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const scene of [...SCENES, 'contents']) {
    await app.open(`${scene}?step=last&seed=1`);
    const styles = () =>
      page.locator('main *').evaluateAll((all) =>
        all.map((element) => {
          const { display, color, backgroundColor, fontSize, padding } = getComputedStyle(element);
          return [element.getAttribute('class'), display, color, backgroundColor, fontSize, padding].join();
        }),
      );
    const alone = await styles();
    await page.locator('style[data-file]:empty').evaluateAll(async (places) => {
      for (const place of places) place.append(new TextDecoder().decode(await window.fetchFile(place.dataset.file)));
    });
    expect(await styles(), scene).toEqual(alone);
  }
});

test('a menu that cannot be fetched says so, and can be tried again', async ({ page, site }) => {
  const app = new App(page, site.url);
  await page.route(`**/${files[parts.extras[0]]}`, (route) => route.abort());
  await app.open('penney/play');
  await app.press('Menu');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('load');
  await page.unrouteAll();
  await app.press('Try again');
  await expect(app.button('Forget my work')).toBeVisible();
});

test('so does a show of hands', async ({ page, site }) => {
  const app = new App(page, site.url);
  await page.route(`**/${files[parts.extras[0]]}`, (route) => route.abort());
  await app.open('penney/table?step=column&mode=present');
  const retry = app.button('“Hands up” did not load. Try again');
  await expect(retry).toBeVisible();
  await page.unrouteAll();
  await retry.click();
  await expect(app.button('Hands up')).toBeVisible();
});

test('a slow download is not given up while bytes still come', async ({ page }) => {
  let response;
  const site = await serve(SITE, {
    intercept(name, reply) {
      if (name === FIRST_MODULE) response = reply;
      return name === FIRST_MODULE;
    },
  });
  await page.clock.install();
  await page.goto(site.url);
  await expect.poll(() => Boolean(response)).toBe(true);
  response.writeHead(200, { 'content-type': 'application/wasm' });
  const bytes = readFileSync(`${SITE}/${FIRST_MODULE}`);
  for (let third = 0; third < 3; third += 1) {
    response.write(bytes.subarray(third * 10_000, (third + 1) * 10_000));
    await page.waitForTimeout(500);
    await page.clock.fastForward(8000);
  }
  response.end(bytes.subarray(30_000));
  await page.locator('[data-scene="penney/play"][aria-busy=false]').waitFor();
  site.close();
});

test('the app works while its fonts are still on their way', async ({ page, site }) => {
  const held = await hold(page, '*.woff2');
  await page.goto(`${site.url}#/monty/bayes`, { waitUntil: 'commit' });
  await expect(page.locator(BAYES)).toBeVisible();
  expect(held.length).toBeGreaterThan(0);
});

test('all the fonts together weigh at most 120 kB', () => {
  const sizes = readdirSync(SITE)
    .filter((name) => name.endsWith('.woff2'))
    .map((name) => statSync(`${SITE}/${name}`).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(120_000);
});

for (const copy of ['the site', 'the single file']) {
  test(`${copy} sets a Russian scene in its own fonts alone`, async ({ page, site }) => {
    const url = copy === 'the site' ? site.url : SINGLE_FILE_URL;
    await new App(page, url).open('penney/conway?step=last&lang=ru');
    await page.evaluate(() => document.fonts.ready);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('DOM.enable');
    await devtools.send('CSS.enable');
    const { root } = await devtools.send('DOM.getDocument');
    const { nodeIds } = await devtools.send('DOM.querySelectorAll', {
      nodeId: root.nodeId,
      selector: '[data-scene] *',
    });
    const used = await Promise.all(nodeIds.map((nodeId) => devtools.send('CSS.getPlatformFontsForNode', { nodeId })));
    const families = new Set(used.flatMap(({ fonts }) => fonts.map((font) => font.familyName)));
    expect([...families]).toEqual(expect.arrayContaining(['Bet Serif', 'Bet Sans']));
    expect([...families].filter((family) => !family.startsWith('Bet '))).toEqual([]);
  });
}

test('both themes work without light-dark() or nested rules', async ({ app, page }) => {
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await app.open('penney/play');
  const light = await paper();
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = await paper();
  expect(dark).not.toBe(light);
  await app.open('penney/play?theme=light');
  expect(await paper()).toBe(light);
  await page.emulateMedia({ colorScheme: 'light' });
  await app.open('penney/play?theme=dark');
  expect(await paper()).toBe(dark);

  const styles = (await page.locator('style').allTextContents()).join('');
  expect(styles).not.toMatch(/light-dark\(|&/);
});

test('a browser without :has() is told what it lacks, and may go on', async ({ app, page }) => {
  const notice = page.getByText('lacks the CSS selector :has()');
  await app.open('penney/play');
  await expect(notice).toBeHidden();
  await page.addInitScript(() => (CSS.supports = () => false));
  await app.open('penney/play');
  await expect(notice).toBeVisible();
  await page.locator('.old-browser button').click();
  await expect(notice).toBeHidden();
});

for (const [lang, viewport] of [
  ['ru', { width: 360, height: 640 }],
  ['en', { width: 1366, height: 768 }],
]) {
  test(`in ${lang} the first screen is painted before the module, and does not jump`, async ({ page, site }) => {
    const look = () =>
      page.locator('h1, .hustler, .coin, .stage .hint, .card-words').evaluateAll((parts) =>
        parts.map((part) => {
          const { x, y, width, height } = part.getBoundingClientRect();
          return [part.innerText.trim(), ...[x, y, width, height].map(Math.round)];
        }),
      );
    await page.setViewportSize(viewport);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const held = await hold(page, FIRST_MODULE);
    await page.goto(`${site.url}#/?lang=${lang}`);
    await expect(page.locator('.first-screen .hustler svg')).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    const painted = await look();
    await held[0].continue();
    await page.locator('[data-scene]').waitFor();
    await expect.poll(look).toEqual(painted);
  });
}
