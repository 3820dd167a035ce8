import { readFileSync } from 'node:fs';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { SCENES, expect, test } from './support/app.mjs';
import { axeFindings } from './support/axe.mjs';
import { expectResultsIn, rowsOf } from './support/csv.mjs';
import { PHONE } from './support/frame.mjs';
import { hostPage } from './support/host.mjs';
import { WITHOUT_CONTROLS, shareThatDiffers } from './support/pictures.mjs';

async function saved(app, button) {
  const download = app.page.waitForEvent('download');
  await app.press(button);
  return readFileSync(await (await download).path());
}

test('the link leaks no answer by default, and its QR code decodes to it', async ({ app, page }) => {
  await page.goto(`${app.url}?fbclid=abc&utm_source=x#/penney/play?words=THH&step=last&games=120&theme=dark`);
  await app.press('Share');
  const link = `${app.url}#/penney/play?words=THH&theme=dark&lang=en`;
  await expect(app.field('Link')).toHaveValue(link);
  expect(await axeFindings(page)).toEqual([]);
  await page.locator('.qr').click();
  const picture = PNG.sync.read(await page.locator('.qr-large > button svg').screenshot());
  expect(picture.width).toBeGreaterThan(700);
  expect(jsQR(new Uint8ClampedArray(picture.data), picture.width, picture.height).data).toBe(link);
});

test('a projector shows the QR code at once, and Escape shrinks only the large one', async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.open('penney/graph?mode=present');
  await app.press('Share');
  await expect(page.locator('.qr')).toBeInViewport({ ratio: 1 });
  await page.locator('.qr').click();
  await expect(page.locator('.qr-large > button svg')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');
  await expect(page.locator('.qr-large')).toBeHidden();
  await expect(page.locator('.qr')).toBeVisible();
  expect(app.key('mode')).toBe('present');
});

test('a phone leads with the share sheet, and an ending sends the chapter’s start', async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await page.addInitScript(() => (navigator.share = async (data) => (window.sent = data)));
  await app.open('monty/end?step=last&host=devil&theme=dark');
  await app.menu('Share');
  await expect(app.button('Send the link…')).toBeInViewport({ ratio: 1 });
  await expect(app.button('At this step')).toHaveCount(0);
  await app.press('Send the link…');
  expect(await page.evaluate(() => window.sent.url)).toBe(`${app.url}#/monty/play?theme=dark&lang=en`);
  await app.press('The figure alone');
  await expect(app.field('Frame for a course page')).toHaveValue(/monty\/play\?[^"]*figure=on&amp;mode=embed/);
});

test('pasted frames show the same state and size themselves, and work with no script', async ({ app, page }) => {
  await app.open('penney/play?words=HTHH&p=3/5&games=30&step=last');
  const results = await app.results();
  await app.press('Share');
  await app.press('At this step');
  const snippet = await app.field('Frame for a course page').inputValue();
  await page.getByLabel('The frame alone').check();
  const bare = await app.field('Frame for a course page').inputValue();
  expect(snippet).toContain(bare);
  expect(bare).toContain('allow="clipboard-write"');

  await page.setViewportSize(PHONE);
  const frames = await hostPage(app, snippet + snippet.replace(/penney\/play[^"]*&amp;mode/, 'monty/play?mode'));
  await frames[0].settled();
  await expect(page.locator('iframe').first()).toHaveAttribute('title', 'A bet that looks fair · Sucker Bet');
  expect(await frames[0].results()).toEqual(results);
  for (const [index, { page: frame }] of frames.entries()) {
    await page.locator('iframe').nth(index).scrollIntoViewIfNeeded();
    const slack = () => frame.evaluate(() => Math.abs(innerHeight - document.querySelector('.app').offsetHeight));
    await expect.poll(slack).toBeLessThan(2);
  }

  const [alone] = await hostPage(app, bare);
  const buttonEnd = await alone.role('onward').evaluate((button) => button.getBoundingClientRect().bottom);
  expect(buttonEnd).toBeLessThan(Number(await page.locator('iframe').getAttribute('height')));
});

test('a blocked clipboard leaves the text selected', async ({ app, page }) => {
  await page.addInitScript(() =>
    Object.assign(navigator.clipboard ?? {}, { writeText: () => Promise.reject(new Error('blocked')) }),
  );
  await app.open('penney/graph');
  await app.press('Share');
  await app.button('Copy').first().click();
  await expect(page.getByText('press Ctrl+C')).toBeVisible();
  expect(await app.field('Link').evaluate((area) => area.selectionEnd - area.selectionStart)).toBeGreaterThan(30);
});

test('CSV suits both Excels, with no date or formula in it', async ({ app }) => {
  await app.open('penney/conway?words=TT,HT&lang=ru');
  await app.press('Поделиться');
  const lines = async (button) => String(await saved(app, button)).split('\r\n');
  const russian = await lines('CSV, дроби как 0,5');
  expect(russian[0]).toBe('\ufeff"пара";"корреляция";"значение";"значение (десятичная дробь)"');
  expect(russian[1]).toBe(`"AA";"11";3⁄2;1,5`);
  expect((await lines('CSV, дроби как 0.5'))[4]).toBe(`"BA","\u200b01",1⁄2,0.5`);
});

test('a derivation is offered as LaTeX, and the diagrams as TikZ', async ({ app }) => {
  await app.open('penney/conway?step=last');
  await app.press('Share');
  await expect(app.field('Copy as LaTeX')).toHaveValue(/HTH against HHT[^]*\{K\}_\{AA\}=1\+\\frac\{1\}\{4\}/);
  await app.visit('penney/proof?step=last');
  await app.press('Share');
  await expect(app.field('Copy as LaTeX')).toHaveValue(/When THTH wins[^]*Lead: 20 \$.*-\$ 10 = 10/);
  const arrowsIn = { shifts: 0, graph: 8, states: 6 };
  for (const [scene, arrows] of Object.entries(arrowsIn)) {
    await app.visit(`penney/${scene}?step=last`);
    await app.press('Share');
    const tikz = await app.field('Copy as TikZ').inputValue();
    expect(tikz.match(/\\node/g).length).toBeGreaterThan(4);
    expect(tikz.match(/\\draw/g) ?? [], scene).toHaveLength(arrows);
  }
});

test('LaTeX keeps neighbours apart, and leaves out hidden labels', async ({ app }) => {
  const latexOf = async (link) => {
    await app.open(link);
    await app.press('Share');
    return app.field('Copy as LaTeX').inputValue();
  };
  expect(await latexOf('monty/play?step=last&seed=1')).toMatch(/\\%\)? (\\quad )?\d+ of \d+/);
  expect(await latexOf('practice?kinds=table&step=exercise-1')).toMatch(/^ +HH & — &[ &]+\\\\$/m);
});

test('a picture holds what a phone scrolls or turns, and leaves the page as it was', async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open('penney/table?n=5&step=last');
  const scroller = page.locator('.stage .scroll');
  await scroller.evaluate((element) => element.scrollTo(50, 60));
  await app.menu('Share');
  const svg = String(await saved(app, 'Figure as SVG'));
  const [left, top, width, height] = /viewBox="([^"]+)"/.exec(svg)[1].split(' ').map(Number);
  const lastHeadings = [...svg.matchAll(/(rotate\(90[^<]*)?<text x="([\d.]+)" y="([\d.]+)"[^>]*>TTTTT</g)];
  expect(lastHeadings.map(([, turn]) => Boolean(turn))).toEqual([true, false]);
  expect(Number(lastHeadings[0][2])).toBeLessThan(left + width);
  expect(Number(lastHeadings[1][3])).toBeLessThan(top + height);
  expect(await scroller.evaluate((element) => [element.scrollLeft, element.scrollTop])).toEqual([50, 60]);
});

const LAB_WORKINGS = [
  'lab?draw=coin&until=n=3&ask=count(H)=2',
  'lab?draw=coin&until=ends(HTH)&ask=last=H',
  'lab?until=n=2&given=sum=8&ask=count(6)>0',
];

for (const scene of [...SCENES, ...LAB_WORKINGS]) {
  test(`${scene} exports the picture on screen, its results as CSV and sound LaTeX, and prints without buttons`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await app.open(`${scene}${scene.includes('?') ? '&' : '?'}step=last&seed=1`);
    const onScreen = await page.locator('.stage').screenshot({ style: WITHOUT_CONTROLS });
    const [results, shown] = [await app.results(), await page.locator('.stage').innerText()];
    await app.press('Share');
    const svg = String(await saved(app, 'Figure as SVG'));
    expect(svg).not.toMatch(/foreignObject|var\(|class=|<script|NaN/);
    expect(svg).toContain(await page.getByRole('heading', { level: 1, includeHidden: true }).innerText());
    const png = await saved(app, 'Figure as PNG');
    expect(PNG.sync.read(png).width).toBeGreaterThanOrEqual(1920);
    expect(shareThatDiffers(onScreen, png, Number(/width="(\d+)"/.exec(svg)[1]))).toBeLessThan(0.03);

    if (await app.button('CSV, decimals as 0.5').count()) {
      const rows = rowsOf(String(await saved(app, 'CSV, decimals as 0.5')));
      expect(rows.flat().filter((cell) => /^([=+@']|\d+\/\d+$)/.test(cell))).toEqual([]);
      expectResultsIn(scene, rows, results, shown);
    }
    for (const source of await page.getByRole('textbox', { name: /LaTeX|TikZ/ }).all()) {
      expect(await source.inputValue()).not.toMatch(/\[U\+|[^\n -~¡-žЀ-џ–—‘’“”„•№]/);
    }
    await page.emulateMedia({ media: 'print' });
    await expect(app.role('onward')).toBeHidden();
    await expect(page.getByRole('dialog')).toBeHidden();
  });
}
