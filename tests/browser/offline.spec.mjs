// The service worker, and deploys. Each test has a host of its own, which it may change or shut down.
import { appendFileSync, cpSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { serve } from '../../scripts/serve.mjs';
import { PIECES, assemble } from '../../scripts/site/assemble.mjs';
import { readManifest } from '../../scripts/site/manifest.mjs';
import { App, expect, SCENES, test as base } from './support/app.mjs';
import { cutShort, hostPage } from './support/host.mjs';
import { JOB, walk } from './support/walk.mjs';

const BAYES = 'monty/bayes?step=last';

/** The manifest of each build that has been made, by its mark. */
const manifests = new Map();

/** The folder of a build whose every module ends with `mark`, one letter. Each is made once. */
async function build(mark) {
  const folder = path.join(base.info().project.outputDir, `build-${process.pid}-${mark}`);
  if (manifests.has(mark)) return folder;
  const pieces = `${folder}-pieces`;
  cpSync(PIECES, pieces, { recursive: true });
  for (const name of readdirSync(pieces).filter((name) => name.endsWith('.wasm'))) {
    // A custom section, which a module may end with and a pack ignores.
    appendFileSync(path.join(pieces, name), `\x00\x06\x04mark${mark}`);
  }
  await assemble(pieces, folder);
  manifests.set(mark, readManifest(folder));
  return folder;
}

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  host: async ({}, use, info) => {
    const host = { folder: info.outputPath('site'), requests: [], takesOver: () => false };
    host.deploy = async (mark) => {
      const built = await build(mark);
      rmSync(host.folder, { force: true });
      symlinkSync(built, host.folder);
      host.manifest = manifests.get(mark);
    };
    await host.deploy('A');
    const server = await serve(host.folder, {
      intercept(name, response) {
        host.requests.push(name);
        return host.takesOver(name, response);
      },
    });
    await use(Object.assign(host, server));
    server.close();
  },
});
test.use({ serviceWorkers: 'allow' });

/** The marks of the builds whose modules a tab has fetched. */
async function marks({ page }) {
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const modules = fetched.filter((url) => url.endsWith('.wasm')).map((url) => path.basename(url));
  const used = [...manifests].filter(([, { files }]) => Object.values(files).some((file) => modules.includes(file)));
  return used.map(([mark]) => mark).join('');
}

/** How many whole builds the browser holds. */
const savedBuilds = (app) =>
  app.page.evaluate(async () => {
    const pages = (await caches.keys()).map((cacheName) => caches.match('index.html', { cacheName }));
    return (await Promise.all(pages)).filter(Boolean).length;
  });

async function openTab(context, host, link = 'penney/play') {
  const app = new App(await context.newPage(), host.url);
  await app.open(link);
  return app;
}

async function firstVisit(context, host) {
  const app = await openTab(context, host);
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
  return app;
}

test('after one visit, every scene and job works with the host gone', async ({ context, host }) => {
  const app = await firstVisit(context, host);
  host.close();
  const refused = [];
  app.page.on('requestfailed', (request) => refused.push(request.url()));
  expect((await app.page.evaluate(walk, [BAYES])).faults).toEqual([]);

  await app.page.goto(`${host.url}?from=a-letter`);
  const { faults, results } = await app.page.evaluate(walk, [...SCENES, 'bridge/solve?step=last&lang=ru', JOB.link]);
  expect(faults).toEqual([]);
  expect(results[JOB.link]['wins:1']).toBe(JOB.wins);
  expect(refused).toEqual([]);
});

test('on a network that never answers, the saved copy opens', async ({ context, host }) => {
  await firstVisit(context, host);
  host.takesOver = () => true;
  expect(await marks(await openTab(context, host, BAYES))).toBe('A');
});

test('with the host gone, the single file can still be downloaded, and it works', async ({ context, host }, info) => {
  const app = await firstVisit(context, host);
  host.close();
  await app.press('Share');
  const download = app.page.waitForEvent('download');
  await app.page.locator('dialog a[href="suckerbet.html"]').click();
  await (await download).saveAs(info.outputPath('copy.html'));
  await app.page.goto(pathToFileURL(info.outputPath('copy.html')).href);
  const { faults, results } = await app.page.evaluate(walk, [BAYES, JOB.link]);
  expect(faults).toEqual([]);
  expect(results[JOB.link]['wins:1']).toBe(JOB.wins);
});

test('a file that the browser holds cut short does not keep the site from being saved', async ({ context, host }) => {
  const jobs = host.manifest.files['jobs-simd.wasm'];
  host.takesOver = (name, response) => name === jobs && cutShort(name, response, host.folder);
  const page = await context.newPage();
  await page.goto(`${host.url}fonts-license.txt`);
  await page.evaluate(async (name) => void (await (await fetch(name)).blob()), jobs);
  host.takesOver = () => false;
  const app = await firstVisit(context, host);
  host.close();
  expect((await app.page.evaluate(walk, [JOB.link])).results[JOB.link]['wins:1']).toBe(JOB.wins);
});

test('the app can be installed', async ({ context, host }) => {
  const { page } = await firstVisit(context, host);
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data);
  expect(display).toBe('standalone');
  expect((await page.request.get(host.url + icons[0].src)).headers()['content-type']).toBe('image/png');
});

test('a deploy reaches the next visit, and leaves an open tab whole', async ({ context, host }) => {
  const oldTab = await firstVisit(context, host);
  await host.deploy('B');
  const newTab = await openTab(context, host, BAYES);
  expect(await marks(newTab)).toBe('B');
  await expect.poll(() => savedBuilds(newTab)).toBe(2);

  expect((await oldTab.page.evaluate(walk, [BAYES, JOB.link])).faults).toEqual([]);
  expect(await marks(oldTab)).toBe('A');

  host.close();
  await oldTab.open('bridge/deal');
  expect(await marks(oldTab)).toBe('B');

  await oldTab.page.close();
  await newTab.page.close();
  await expect(async () => {
    const tab = await openTab(context, host);
    const count = await savedBuilds(tab);
    await tab.page.close();
    expect(count).toBe(1);
  }).toPass({ timeout: 30_000 });
});

test('a deploy that is only half saved leaves the old copy working', async ({ context, host }) => {
  const app = await firstVisit(context, host);
  await host.deploy('B');
  const stuck = host.manifest.files['suckerbet_bg.wasm'];
  host.takesOver = (name) => name === stuck;
  await app.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await expect.poll(() => host.requests).toContain(stuck);
  host.close();
  await app.open(BAYES);
  expect(await marks(app)).toBe('A');
});

test('an embedded figure fetches only its own parts, and saves nothing', async ({ page, host }) => {
  const frame = `<iframe src="${host.url}#/monty/bayes?mode=embed" width="600" height="600"></iframe>`;
  const [figure] = await hostPage(new App(page, host.url), frame);
  await figure.settled();
  // Longer than a page of its own waits before it registers the worker.
  await page.waitForTimeout(2500);
  const { files, parts, scenes } = host.manifest;
  const needed = ['suckerbet_bg.wasm', ...parts[scenes['monty/bayes']]].map((name) => files[name]);
  expect(host.requests.filter((name) => !name.endsWith('.woff2')).sort()).toEqual(['index.html', ...needed].sort());
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a tab whose parts are gone moves to the new build, at the same link', async ({ context, host }) => {
    const app = await openTab(context, host);
    await host.deploy('B');
    await app.page.evaluate(() => (location.hash = '#/monty/bayes?doors=5'));
    await app.page.locator('[data-scene="monty/bayes"][aria-busy=false]').waitFor();
    expect(await marks(app)).toBe('B');
    expect(app.key('doors')).toBe('5');
  });
});
