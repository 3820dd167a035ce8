// The picture that a chat shows beside a link: the fox and his coins, in the site's own styles.
import { readFileSync } from 'node:fs';
import UPNG from 'upng-js';

const SIZE = { width: 1200, height: 630 };
const COLOURS = 256;

const CARD = `
  <div style="display: flex; align-items: center; justify-content: center; gap: 64px; height: 100vh; --coin: 132px">
    <div style="width: 380px">${readFileSync('src/ui/penney/art/fox.svg', 'utf8')}</div>
    <div>
      <div style="font: bold 112px/1 var(--serif)">Sucker Bet</div>
      <div style="display: flex; gap: 24px; margin: 44px 0">
        <span class="coin heads">H</span><span class="coin tails">T</span><span class="coin heads">H</span>
      </div>
      <div style="font: 50px/1.2 var(--serif); color: var(--muted)">You may even go first.</div>
    </div>
  </div>`;

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url the site's
 */
export async function photographPreview(browser, url) {
  const page = await browser.newPage({ viewport: SIZE, colorScheme: 'light' });
  await page.route('**/*.wasm', (route) => route.abort());
  await page.goto(url);
  await page.evaluate(async (card) => {
    document.body.innerHTML = card;
    document.body.getBoundingClientRect();
    await document.fonts.ready;
  }, CARD);
  const pixels = UPNG.toRGBA8(UPNG.decode(new Uint8Array(await page.screenshot()).buffer));
  await page.close();
  return Buffer.from(UPNG.encode(pixels, SIZE.width, SIZE.height, COLOURS));
}
