// Playwright drives only its own patched Firefox, so the stock one is driven by Puppeteer.
import puppeteer from 'puppeteer-core';
import { firefoxPath } from '../../scripts/browsers.mjs';
import { expect, test } from './support/app.mjs';

test('Firefox plays a game, steps a diagram and runs a job', async ({ site }) => {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: firefoxPath, timeout: 120_000 });
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    const visit = (link) => page.evaluate((hash) => (location.hash = hash), `#/${link}`);
    const shows = (name, value) => page.waitForSelector(`[data-name="${name}"][value="${value}"]`, { visible: true });

    await page.goto(`${site.url}#/penney/play?words=HHH&lang=en&speed=5`);
    await shows('word:2', 'THH');
    await page.locator('button::-p-text(Finish game)').click();
    await page.waitForSelector('.player.won');

    await visit('penney/shifts?mode=present&step=5');
    await page.waitForSelector('.presenter');
    await page.keyboard.press('PageDown');
    await shows('correlation', '010011');

    await visit('penney/simulate?words=HHT,THH&games=1e6&step=last');
    await shows('games', '1000000');
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
