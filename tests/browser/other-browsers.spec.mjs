// Playwright drives only its own patched builds, so the stock browsers have other drivers.
import puppeteer from 'puppeteer-core';
import { firefoxPath, webkitDriverPath } from '../../scripts/browsers.mjs';
import { expect, SCENES, test } from './support/app.mjs';
import { JOB, walk } from './support/walk.mjs';
import { inWebKit } from './support/webkit.mjs';

const CONWAY = 'penney/conway?words=HTH,HHT&step=last';
const LINKS = [...SCENES, ...SCENES.map((scene) => `${scene}?step=last`), CONWAY, JOB.link];

function expectGoodWalk({ faults, results }) {
  expect(faults).toEqual([]);
  expect(Object.keys(results)).toHaveLength(LINKS.length);
  expect(results[CONWAY]['win:2']).toBe('2/3');
  expect(results[JOB.link]['wins:1']).toBe(JOB.wins);
}

test(
  'Firefox opens every scene at its first and last steps, and obeys a clicker',
  { tag: '@dist' },
  async ({ site }) => {
    const browser = await puppeteer.launch({ browser: 'firefox', executablePath: firefoxPath, timeout: 120_000 });
    try {
      const page = await browser.newPage();
      await page.goto(site.url);
      expectGoodWalk(await page.evaluate(walk, LINKS));

      await page.evaluate(walk, ['penney/conway?mode=present']);
      await page.keyboard.press('PageDown');
      await page.waitForFunction(() => /[?&]step=overlap-0/.test(location.hash));
    } finally {
      await browser.close();
    }
  },
);

test('WebKit opens every scene at its first and last steps', { tag: '@dist' }, async ({ site }) => {
  test.skip(!webkitDriverPath, 'WebKitWebDriver is not installed');
  expectGoodWalk(await inWebKit(site.url, walk, LINKS));
});
