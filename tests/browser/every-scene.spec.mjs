// Walks the scene list: each scene, in each mode and language, at each size.
import { SCENES, expect, test } from './support/app.mjs';
import { axeFindings, overflows } from './support/audit.mjs';

const SIZES = [
  { width: 360, height: 740 },
  { width: 1024, height: 768 },
  { width: 1366, height: 768 },
];

// Axe would judge the contrast of whatever is halfway through fading in.
test.use({ reducedMotion: 'reduce' });

for (const scene of SCENES) {
  for (const mode of ['page', 'present', 'embed']) {
    test(`${scene} in ${mode} mode has no overflow or axe finding`, async ({ app, page }) => {
      const faults = [];
      await app.open('contents');
      for (const [row, size] of SIZES.entries()) {
        await page.setViewportSize(size);
        for (const [column, lang] of ['en', 'ru'].entries()) {
          // Both ends of the script are checked for overflow. Axe is slow, so it takes one end
          // and one theme at a time, and meets every pairing across the six rounds.
          const theme = row === 1 ? 'dark' : 'light';
          for (const [turn, step] of ['0', 'last'].entries()) {
            const link = `${scene}?lang=${lang}&theme=${theme}&seed=1&step=${step}${mode === 'page' ? '' : `&mode=${mode}`}`;
            await app.visit(link);
            const found = [...(await overflows(page)), ...((row + column + turn) % 2 ? await axeFindings(page) : [])];
            found.push(...(await app.alert.allTextContents()));
            faults.push(...found.map((fault) => `${size.width}px ${link}: ${fault}`));
          }
        }
      }
      expect(faults).toEqual([]);
    });
  }

  test(`${scene} shows its question and main button on a phone, and fits other frames`, async ({ app, page }) => {
    await page.setViewportSize(SIZES[0]);
    await app.open(`${scene}?lang=ru`);
    await expect(page.locator('.question')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.stage')).toBeInViewport();
    await expect(page.locator('.primary').first()).toBeInViewport({ ratio: 1 });

    // The narrowest course page, at the snippet's fixed height.
    await page.setViewportSize({ width: 320, height: 720 });
    await app.visit(`${scene}?lang=ru&mode=embed&step=last`);
    await expect(page.locator('.primary').first()).toBeInViewport({ ratio: 1 });
    expect(await overflows(page)).toEqual([]);

    for (const screen of [SIZES[1], { width: 3840, height: 2160 }]) {
      await page.setViewportSize(screen);
      await app.visit(`${scene}?lang=ru&mode=present&step=last`);
      expect(await overflows(page)).toEqual([]);
      const fontSize = await page.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize));
      expect(fontSize, 'type for the back row').toBeGreaterThanOrEqual(screen.height / 52);
    }
  });
}
