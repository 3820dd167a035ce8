import { expect, test } from './support/app.mjs';

/** @typedef {import('./support/app.mjs').App} App */

/** @param {App} app @param {string} rank */
const playCard = (app, rank) => app.page.locator('.pick', { hasText: rank }).click();

/** @param {App} app @param {string} seat @param {number} places */
const setPlaces = (app, seat, places) => app.page.getByRole('slider', { name: seat }).fill(String(places));

test.describe('bridge/deal', () => {
  test('a student can play the finesse, and a reload keeps the cards', async ({ app, page }) => {
    await app.open('bridge/deal');
    await playCard(app, '3');
    await playCard(app, 'Q');
    await expect(app.caption).toContainText('The queen wins');
    await expect.poll(() => app.key('played')).toBe('0:3Q');
    await page.reload();
    await playCard(app, 'A');
    await playCard(app, '2');
    await expect(app.caption).toContainText('Two tricks');
  });

  test('leading the queen loses her to the king', async ({ app }) => {
    await app.open('bridge/deal?played=0:Q2');
    await expect(app.caption).toContainText('Only one trick');
  });

  test('the places fill when a suit is counted, and the club fills none', async ({ app }) => {
    await app.open('bridge/deal?step=8');
    await app.expectResults({ 'vacant:west': '13', 'vacant:east': '13' });
    await app.press('Next trick');
    await app.expectResults({ 'vacant:west': '12', 'vacant:east': '11' });
    await app.press('Next trick');
    await app.press('Yes');
    await expect(app.caption).toContainText('It should not');
    await app.expectResults({ 'vacant:west': '5', 'vacant:east': '9' });
  });
});

test.describe('bridge/layouts', () => {
  test('the sliders re-weigh the layouts, and a row shows its counting', async ({ app, page }) => {
    await app.open('bridge/layouts?step=last');
    await app.expectResults({ 'layout:KJx': '117/1150', 'split:0': '9/460' });
    await setPlaces(app, 'West', 5);
    await setPlaces(app, 'East', 9);
    await app.result('layout:x').click();
    await app.expectResults({ 'layout:x': '27/143' });
    await expect(page.locator('.counting')).toContainText('3·126');
  });

  test('cards are read and shown in Russian', async ({ app }) => {
    await app.open('bridge/layouts?lang=ru&step=last');
    await expect(app.field('Не хватает')).toHaveValue('КВxxx');
    await app.field('Не хватает').fill('д 10 х');
    await app.expectResults({ missing: 'QTx', 'split:3': '11/100' });
  });

  test('thirteen named cards are listed a split at a time', async ({ app }) => {
    await app.open('bridge/layouts?missing=AKQJT98765432&row=split:13&step=last');
    await app.expectResults({ 'layout:AKQJT98765432': '1/10400600' });
  });

  test('five cards do not fit into four places', async ({ app }) => {
    await app.open('bridge/layouts?vacant=2:2&step=last');
    await expect(app.alert).toContainText('only 4 vacant places');
    await expect(app.result('split:2')).toHaveCount(0);
  });
});

test.describe('bridge/lines', () => {
  test('the script alone shows the ranking turn over', async ({ app }) => {
    await app.open('bridge/lines?step=2');
    await app.expectResults({ best: 'E', 'line:E': '1793/2300' });
    await app.press('Next');
    await app.expectResults({ best: 'A,B', 'line:E': '668/1001' });
  });

  test('a square of the table plays its tricks', async ({ app, page }) => {
    await app.open('bridge/lines?step=1');
    await page.getByRole('button', { name: 'Line F, West holds —' }).click();
    await expect(app.caption).toContainText('Two tricks lost first');
    await expect(page.locator('.replay .trick-strip').first()).toContainText('Q');
  });

  test('a square of the map sets the vacant places', async ({ app, page }) => {
    await app.open('bridge/lines?step=last');
    await page.locator('.region', { hasText: 'CD' }).last().click();
    await app.expectResults({ best: 'C,D' });
  });

  test('a hidden layout can be played to its end and is scored', async ({ app, page }) => {
    await app.open('bridge/lines?view=play&seed=1');
    const playable = page.locator('.pick[aria-disabled=false]');
    while (await playable.count()) {
      await playable.first().click();
      await app.settled();
    }
    await app.press('New layout');
    await expect(app.caption).toContainText(/Lead a card.* of 1\./);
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
  const SLAM = 'bridge/solve?north=Т10987&south=q63&tricks=2&losers=1&step=last';

  test('a slider re-weighs the answer without another search', async ({ app, page }) => {
    await app.open(SLAM);
    await app.expectResults({ north: 'AT987', south: 'Q63', chance: '1793/2300' });
    await expect(app.caption).toContainText('lead from South to the 10');
    await page.evaluate(() => {
      Worker.prototype.postMessage = () => console.error('the page searched again');
    });
    await setPlaces(app, 'West', 5);
    await setPlaces(app, 'East', 9);
    await app.expectResults({ chance: '807/1001' });
    await expect(app.caption).toContainText('win the A');
  });

  test('the tree is followed and taken back', async ({ app, page }) => {
    await app.open(SLAM);
    await app.press('x, then J: still open');
    await expect(page.locator('.lead')).toContainText('Q');
    await page.getByRole('button', { name: 'Take back trick 1' }).click();
    await expect(page.locator('.lead')).toContainText('x');
  });

  test('cards and the goal can be picked', async ({ app, page }) => {
    await app.open('bridge/solve?north=A3&south=42&step=last');
    await app.press('Q: defenders');
    await page.getByRole('button', { name: '2 tricks' }).click();
    await app.expectResults({ north: 'AQ3', chance: '5482/10925' });
  });

  test('a card held twice is named, and no answer stays', async ({ app }) => {
    await app.open('bridge/solve?step=last');
    await app.field('South').fill('A43');
    await expect(app.alert).toContainText('Both hands hold the A');
    await expect(app.result('chance')).toHaveCount(0);
  });

  test('a search can be cancelled and started again', async ({ app, page }) => {
    await app.open('bridge/solve?step=last');
    const held = await page.evaluateHandle(() => {
      const send = Worker.prototype.postMessage;
      /** @type {(() => void)[]} */
      const waiting = [];
      Worker.prototype.postMessage = function (/** @type {unknown} */ message) {
        waiting.push(() => send.call(this, message));
      };
      return () => {
        Worker.prototype.postMessage = send;
        waiting.forEach((post) => post());
      };
    });
    await page.getByRole('button', { name: '3 tricks' }).click();
    await app.press('Cancel');
    await expect(page.locator('.stage')).toContainText('The search has stopped');
    await held.evaluate((release) => release());
    await app.press('Search again');
    await app.expectResults({ chance: '1' });
  });
});
