import { readFileSync } from 'node:fs';
import { expect, test } from './support/app.mjs';

/** @typedef {import('./support/app.mjs').App} App */

test.use({ reducedMotion: 'reduce' });

/** @param {App} app @param {number} west @param {number} east */
async function setPlaces(app, west, east) {
  await app.page.getByRole('slider', { name: 'West' }).fill(String(west));
  await app.page.getByRole('slider', { name: 'East' }).fill(String(east));
}

/** @param {App} app @param {string | RegExp} words */
const tile = (app, words) => app.page.locator('.tile', { hasText: words }).first();

test.describe('bridge/deal', () => {
  test('a press on a card plays it', async ({ app }) => {
    await app.open('bridge/deal?step=play');
    for (const rank of '3QA2') await app.answer(rank);
    await expect(app.role('say')).toContainText('Two tricks');
  });

  test('counted suits fill places, the club fills none, and 5:9 goes on to the best line', async ({ app }) => {
    await app.open('bridge/deal?step=count-spades');
    await app.answer('3');
    await app.expectResults({ 'vacant:west': '12', 'vacant:east': '11' });
    await app.visit('bridge/deal?step=club');
    await app.role('answer').filter({ hasText: 'Yes' }).dblclick();
    expect(await app.step()).toBe('bound');
    await app.expectResults({ 'vacant:west': '5', 'vacant:east': '9' });
    await app.onward(2 + 7);
    expect(app.page.url()).toContain('bridge/lines');
    expect(app.key('vacant')).toBe('5:9');
  });
});

test.describe('bridge/layouts', () => {
  test('the sliders weigh the last step alone, and a layout shows its counting', async ({ app, page }) => {
    await app.open('bridge/layouts?step=last');
    await app.expectResults({ 'layout:KJx': '117/1150', 'split:0': '9/460' });
    await setPlaces(app, 7, 10);
    await app.press('Back');
    await app.expectResults({ 'layout:x': '27/143' });
    await tile(app, '2–3').click();
    await expect(page.locator('.counting')).toContainText('10×84');
  });

  test('a letter with two meanings names both', async ({ app }) => {
    await app.open('bridge/layouts?explore=on');
    await app.role('options').click();
    await app.field('Missing').fill('R V x');
    await expect(app.role('sheet')).toContainText('“V” is read as the jack, not as the queen');
    await app.expectResults({ missing: 'KJx', 'split:3': '11/100' });
  });

  test('thirteen missing cards build one page', async ({ app, page }) => {
    await app.open('bridge/layouts?missing=AKQJT98765432&step=last');
    expect(await page.locator('.stage *').count()).toBeLessThan(1500);
    await app.visit('bridge/layouts?missing=AKQJT98765432&row=split:13&step=last');
    await app.expectResults({ 'layout:AKQJT98765432': '1/10400600' });
  });
});

test.describe('bridge/lines', () => {
  test('the story keeps its own places and figures, whatever was touched', async ({ app, page }) => {
    await app.open('bridge/lines?step=last');
    await app.press('Map');
    await page.locator('.region', { hasText: 'CD' }).last().click();
    await app.expectResults({ best: 'C,D' });
    await app.press('Back');
    await app.expectResults({ best: 'A,B', 'line:E': '668/1001' });
    await tile(app, 'then low to the 10').click();
    await tile(app, /— · KJxxx/).click();
    await expect(app.role('say')).toContainText('The defenders got two first');
  });

  test('a link from the start keeps the view, and the CSV names the hands and places', async ({ app, page }) => {
    await app.open('bridge/lines?view=map&vacant=5:9&step=last');
    await app.press('Share');
    await expect(app.field('Link')).toHaveValue(/view=map/);
    await expect(app.field('Link')).not.toHaveValue(/step=/);
    const download = page.waitForEvent('download');
    await app.press('CSV, decimals as 0.5');
    const csv = readFileSync(await (await download).path(), 'utf8');
    const [head, first] = csv.replaceAll('"', '').split('\r\n');
    expect(head).toMatch(/North,South,.*West.*East/);
    expect(first).toMatch(/^A10987,Q63,5,9,/);
  });
});

test('bridge/choice: one habit moves both puzzles', async ({ app, page }) => {
  await app.open('bridge/choice?step=last');
  await app.expectResults({ finesse: '11/17', switch: '2/3' });
  await page.getByRole('slider').fill('100');
  await app.expectResults({ finesse: '11/23', switch: '1/2' });
  await page.getByRole('slider').fill('0');
  await app.expectResults({ finesse: '1', switch: '1' });
});

test.describe('bridge/solve', () => {
  test('a line is followed and taken back, and new places need no new search', async ({ app, page }) => {
    await app.open('bridge/solve?north=Т10987&south=q63&tricks=2&losers=1&step=last');
    await app.expectResults({ north: 'AT987', south: 'Q63', chance: '1793/2300' });
    await app.press('x, then J: still open');
    await expect(page.locator('.tree-lead')).toContainText('Q');
    await page.getByRole('button', { name: 'Take back trick 1' }).click();
    await expect(page.locator('.tree-lead')).toContainText('x');
    await page.evaluate(() => {
      Worker.prototype.postMessage = () => console.error('the page searched again');
    });
    await app.inSheet(() => setPlaces(app, 5, 9));
    await app.expectResults({ chance: '807/1001' });
  });

  test('the goal fits the suit, and a hopeless one has no line', async ({ app, page }) => {
    await app.open('bridge/solve?north=A3&south=42&tricks=4&explore=on');
    await expect(app.role('say')).toContainText('2 tricks is 0%');
    await expect(page.locator('.tree')).toHaveCount(0);
    await app.inSheet(() => app.press('Q: defenders'));
    await tile(app, '2 tricks').click();
    await app.expectResults({ north: 'AQ3', chance: '5482/10925' });
    await app.inSheet(() => app.field('South').fill('A42'));
    await expect(app.alert).toContainText('Both hands hold the A');
  });

  test('a slow search shows its progress, and can be stopped', async ({ app, page }) => {
    await app.holdLongJobs();
    await app.open('bridge/solve?step=last');
    await page.evaluate(() => (location.hash = '#/bridge/solve?north=K975&south=J3&tricks=2&step=last'));
    await expect(page.locator('.job-status .track')).toBeVisible();
    await app.press('Cancel');
    await expect(app.button('Try again')).toBeVisible();
  });
});
