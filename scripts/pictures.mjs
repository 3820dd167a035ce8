// Retakes the README's pictures from the built site.
import { chromium } from 'playwright-core';
import { chromiumPath } from './browsers.mjs';
import { serve } from './serve.mjs';

const PICTURES = {
  play: 'penney/play?seed=4&games=60&tossed=5&odds=on',
  shifts: 'penney/shifts?step=4',
  graph: 'penney/graph?step=last',
  monty: 'monty/play?seed=1&step=2',
  bridge: 'bridge/lines?vacant=5:9&step=last',
};

const site = await serve('dist');
const browser = await chromium.launch({ executablePath: chromiumPath });
for (const [name, link] of Object.entries(PICTURES)) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, reducedMotion: 'reduce' });
  await page.goto(`${site.url}#/${link}&lang=en`);
  await page.waitForSelector('.scene[aria-busy=false]');
  await page.waitForTimeout(500);
  await page.screenshot({ path: `docs/pictures/${name}.png` });
}
await browser.close();
site.close();
