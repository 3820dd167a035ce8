// Jobs give the same answer wherever they run, and fail with a message when they cannot.
import { App, SINGLE_FILE_URL, expect, test } from './support/app.mjs';

// The native test `a_seed_keeps_its_counts` holds the same figures.
const LINK = 'penney/simulate?words=HHT,THH&games=1200000&seed=1969';
const COUNTS = { 'wins:1': '300177', 'wins:2': '899823' };

const MODULES = /jobs(-simd)?-\w+\.wasm/;

for (const cores of [1, 5]) {
  test(`${cores} warm workers give the counts of the native core`, async ({ app, page }) => {
    await page.addInitScript((value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value }), cores);
    let started = 0;
    page.on('worker', () => (started += 1));
    const fetched = [];
    page.on('request', (request) => fetched.push(...(request.url().match(/jobs(?:-simd)?(?=[-.])/) ?? [])));
    await app.open(LINK);
    await app.expectResults(COUNTS);
    expect(started).toBe(cores);
    expect(fetched).toEqual(['jobs-simd']);
  });
}

// The quick build has no module without SIMD.
test('a browser without SIMD gets the same counts', { tag: '@dist' }, async ({ app, page }) => {
  await page.addInitScript(() => {
    const validate = WebAssembly.validate;
    // The only tiny module that the page validates is its probe for SIMD.
    WebAssembly.validate = (bytes) => bytes.length > 100 && validate(bytes);
  });
  const fetched = page.waitForRequest(MODULES);
  await app.open(LINK);
  expect((await fetched).url()).not.toContain('simd');
  await app.expectResults(COUNTS);
});

test('a SIMD module that gets a known answer wrong is not used', { tag: '@dist' }, async ({ app, page }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...request) => {
      const result = await instantiate(...request);
      const exports = result.instance?.exports;
      if (!exports?.answer) return result;
      // An answer begins with the number of words, and then the first one's wins.
      const answer = () => {
        new Uint8Array(exports.memory.buffer)[exports.answer() + 1] ^= 1;
        return exports.answer();
      };
      return { instance: { exports: { ...exports, answer } } };
    };
  });
  const fetched = [];
  page.on('request', (request) => MODULES.test(request.url()) && fetched.push(request.url().includes('simd')));
  await app.open(LINK);
  await app.expectResults(COUNTS);
  expect(fetched).toEqual([true, false]);
});

test('where a policy forbids workers, jobs run on the page and can be stopped', async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.route(site.url, async (route) => {
    const headers = { 'content-type': 'text/html', 'content-security-policy': "worker-src 'none'" };
    await route.fulfill({ response: await route.fetch(), headers });
  });
  const app = new App(page, site.url);
  await app.open(LINK);
  await app.expectResults(COUNTS);
  await app.role('options').click();
  await app.field('Games').fill('1e12');
  await page.keyboard.press('Escape');
  await expect(page.locator('.counter')).toContainText('left', { timeout: 20_000 });
  await app.press('Pause');
  await app.settled();
});

test('the single file runs jobs in workers, from disk and in a sandboxed frame', async ({ page, site }) => {
  const app = new App(page, SINGLE_FILE_URL);
  await app.open(LINK);
  await app.expectResults(COUNTS);
  expect(page.workers().length).toBeGreaterThan(0);

  await page.route(`${site.url}course.html`, (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<iframe sandbox="allow-scripts" src="suckerbet.html#/${LINK}"></iframe>`,
    }),
  );
  await page.goto(`${site.url}course.html`);
  await new App(page.frameLocator('iframe')).expectResults(COUNTS);
});

test('a failed download says so, and can be tried again', async ({ page, site }) => {
  await page.route(MODULES, (route) => route.fulfill({ status: 404, body: 'Not found' }));
  const app = new App(page, site.url);
  await app.open(LINK);
  await expect(app.alert).toContainText('could not load');
  await page.unroute(MODULES);
  await app.press('Try again');
  await app.expectResults(COUNTS);
});

test('a job that breaks its worker says so', async ({ page, site }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    // The first message is the module, and the rest are requests.
    Worker.prototype.postMessage = function (message) {
      post.call(this, this.hasModule ? new Uint8Array() : message);
      this.hasModule = true;
    };
  });
  const app = new App(page, site.url);
  await app.open(LINK);
  await expect(app.alert).toContainText('calculation stopped');
});

test('leaving a scene frees the cores for the next job', async ({ app, page }) => {
  // The first game alone would take minutes.
  await page.goto(`${app.url}#/penney/simulate?words=ABRACADA&die=A-Z&games=40&seed=1`);
  await expect(app.button('Pause')).toBeVisible();
  await app.visit(LINK);
  await app.expectResults(COUNTS);
});
