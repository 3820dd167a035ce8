import { readFileSync } from 'node:fs';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { SCENES, expect, test } from './support/app.mjs';
import { axeFindings } from './support/audit.mjs';
import { hostPage } from './support/host.mjs';

async function saved(app, button) {
  const download = app.page.waitForEvent('download');
  await app.press(button);
  return readFileSync(await (await download).path(), 'utf8');
}

test('the link leaks no answer by default, and its QR code decodes to it', async ({ app, page }) => {
  await app.open('penney/play?words=THH&step=last&games=120&theme=dark');
  await app.press('Share');
  const link = `${app.url}#/penney/play?words=THH&theme=dark&lang=en`;
  await expect(app.field('Link')).toHaveValue(link);
  expect(await axeFindings(page)).toEqual([]);
  await page.locator('.qr').click();
  const picture = PNG.sync.read(await page.locator('.qr svg').screenshot());
  expect(picture.width).toBeGreaterThan(700);
  expect(jsQR(new Uint8ClampedArray(picture.data), picture.width, picture.height).data).toBe(link);
});

test('the pasted snippet shows the same state', async ({ app, page }) => {
  await app.open('penney/play?words=HTHH&p=3/5&games=30&odds=on');
  const [results, score] = [await app.results(), await page.locator('.wins b').allTextContents()];
  await app.press('Share');
  await app.press('At this step');
  const [pasted] = await hostPage(app, await app.field('Frame for a course page').inputValue());
  await pasted.settled();
  await expect(page.locator('iframe')).toHaveAttribute('title', 'A bet that looks fair · Sucker Bet');
  expect([await pasted.results(), await pasted.page.locator('.wins b').allTextContents()]).toEqual([results, score]);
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
  const lines = async (button) => (await saved(app, button)).split('\r\n');
  const russian = await lines('CSV для русского Excel');
  expect(russian[0]).toBe('\ufeff"пара";"корреляция";"значение";"значение (десятичная дробь)"');
  expect(russian[1]).toBe(`"AA";"'11";3⁄2;1,5`);
  expect((await lines('CSV для английского Excel'))[4]).toBe(`"BA","'01",1⁄2,0.5`);
});

for (const scene of SCENES) {
  test(`${scene} saves an SVG that stands alone and a safe CSV, and prints without buttons`, async ({ app, page }) => {
    await app.open(`${scene}?step=last&seed=1`);
    await app.press('Share');
    const svg = await saved(app, 'Figure as SVG');
    expect(svg).not.toMatch(/foreignObject|var\(|class=|<script|NaN/);
    const texts = await page.evaluate((source) => {
      const drawing = new DOMParser().parseFromString(source, 'image/svg+xml');
      return drawing.querySelector('parsererror')?.textContent ?? drawing.querySelectorAll('text').length;
    }, svg);
    expect(texts).toBeGreaterThan(2);

    if (await app.button('CSV').count()) {
      const cells = (await saved(app, 'CSV')).trim().split(/,|\r\n/);
      expect(cells.filter((cell) => /^"?([=+@]|\d+\/\d+"?$)/.test(cell))).toEqual([]);
    }
    await page.emulateMedia({ media: 'print' });
    await expect(page.locator('.controls').first()).toBeHidden();
    await expect(page.getByRole('dialog')).toBeHidden();
  });
}
