import { copyFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { App, SCENES, SINGLE_FILE, expect, test } from './support/app.mjs';
import { hostPage } from './support/host.mjs';

const frame = (source, attributes = '') =>
  `<iframe src="${source}" width="600" height="300" style="border:0" ${attributes}></iframe>`;

// What Canvas and H5P's resizer each do on their side.
const RESIZERS = {
  Canvas: `typeof data === 'string' && JSON.parse(data).subject === 'lti.frameResize' && JSON.parse(data).height`,
  H5P: `data.context === 'h5p' && data.action === 'resize' && data.scrollHeight`,
};

for (const [system, height] of Object.entries(RESIZERS)) {
  test(`a host that listens as ${system} does keeps its frame fitted`, async ({ app, page }) => {
    const listener = `<script>addEventListener('message', ({ data }) => {
      if (${height}) document.querySelector('iframe').height = ${height};
    })</script>`;
    const [scene] = await hostPage(app, listener + frame(`${app.url}#/penney/conway?mode=embed`));
    const slack = () => scene.page.evaluate(() => Math.abs(innerHeight - document.querySelector('.app').offsetHeight));
    const frameHeight = async () => Number(await page.locator('iframe').getAttribute('height'));
    await expect.poll(slack).toBeLessThan(2);
    const lesson = await frameHeight();
    await scene.visit('penney/conway?mode=embed&figure=on');
    await expect.poll(frameHeight).toBeLessThan(lesson - 100);
    await expect(scene.role('say')).toHaveCount(0);
    await scene.expectResults({ odds: '2' });
    await scene.visit('penney/conway?mode=embed');
    await expect.poll(frameHeight).toBe(lesson);
  });
}

test('several frames leave the host’s focus, scroll and history alone', async ({ app, page }) => {
  const frames = ['play?mode=embed', 'conway?mode=embed&text=on', 'shifts?mode=embed&step=5'];
  const html = frames.map((link) => frame(`${app.url}#/penney/${link}`)).join('');
  const [play, conway] = await hostPage(app, `<input autofocus><div style="height:2000px"></div>${html}`);
  await expect(page.locator('input')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expect(play.page.locator('.prose').first()).toBeHidden();
  await expect(conway.page.locator('.prose').first()).toBeVisible();

  const entries = await page.evaluate(() => history.length);
  await conway.onward();
  await conway.press('HTH under itself');
  await conway.page.getByRole('link', { name: 'Back to' }).click();
  await conway.expectResults({ 'k:AA': '5/4' });
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await expect(conway.page.getByRole('link', { name: 'Full lesson' })).toHaveAttribute(
    'href',
    '#/penney/conway?step=overlap-0',
  );
});

test('a dialog opens in the part of its frame that is in sight', async ({ app, page }) => {
  await page.setViewportSize({ width: 800, height: 400 });
  const tall = frame(`${app.url}#/penney/conway?mode=embed`).replace('height="300"', 'height="720"');
  const [scene] = await hostPage(app, `${tall}<div style="height:3000px"></div>`);
  for (const [scrolled, button] of [
    [0, scene.role('options')],
    [350, scene.page.locator('.embed-footer button').last()],
  ]) {
    await page.evaluate((top) => scrollTo(0, top), scrolled);
    await button.dispatchEvent('click');
    const { y, height } = await scene.page.getByRole('dialog').boundingBox();
    expect(y).toBeGreaterThanOrEqual(0);
    expect(y + height).toBeLessThanOrEqual(400);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
    await scene.press('Close');
  }
});

test('the toss alone shows tosses', async ({ app, page }) => {
  await app.open('penney/play?mode=embed&figure=on&seed=1');
  await expect(page.locator('.toss')).toBeVisible();
  await expect(page.locator('.tosses .coin').first()).toBeVisible();
  for (const width of [360, 700]) {
    await page.setViewportSize({ width, height: 720 });
    await expect(app.button('Play 100')).toBeInViewport({ ratio: 1 });
  }
});

test('a frame pauses while off screen', async ({ app, page }) => {
  const [play] = await hostPage(
    app,
    `${frame(`${app.url}#/penney/play?mode=embed&speed=1&step=last`)}<div style="height:3000px"></div>`,
  );
  const played = () => play.role('stage').textContent();
  await play.press('Play 100');
  await page.evaluate(() => scrollTo(0, 2500));
  await page.waitForTimeout(1000);
  const held = await played();
  await page.waitForTimeout(700);
  expect(await played()).toBe(held);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(played).not.toBe(held);
});

for (const file of ['', 'suckerbet.html']) {
  test(`${file || 'the site'} runs every scene in a sandbox, where storage is blocked`, async ({ app }) => {
    const [scene] = await hostPage(
      app,
      frame(`${app.url}${file}#/penney/conway?mode=embed`, 'sandbox="allow-scripts"'),
    );
    await expect(scene.page.evaluate(() => localStorage.length)).rejects.toThrow();
    await scene.onward();
    await scene.expectResults({ 'k:AA': '5/4' });
    for (const path of SCENES) {
      await scene.visit(`${path}?mode=embed&step=last`);
      await expect(scene.alert).toHaveCount(0);
    }
  });
}

test('the single file runs every scene from disk, alone and offline', async ({ app, page, context }, info) => {
  copyFileSync(SINGLE_FILE, info.outputPath('copy.html'));
  await context.setOffline(true);
  const fromDisk = new App(page, pathToFileURL(info.outputPath('copy.html')).href);
  await fromDisk.open('penney/race?words=66,56&die=6&step=last');
  await fromDisk.expectResults({ 'win:2': '7/12' });
  for (const path of SCENES) {
    await fromDisk.visit(`${path}?step=last`);
    await expect(app.alert).toHaveCount(0);
  }
  await app.press('Share');
  await expect(page.getByRole('dialog')).toContainText('only on this computer');
});
