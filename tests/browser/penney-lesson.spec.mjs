// The main path of Penney's lesson: series, states and the table.
import { expect, test } from './support/app.mjs';

test.describe('series', () => {
  test('the tree grows a level at a time and names each new series', async ({ app, page }) => {
    await app.open('penney/series');
    await expect(page.locator('.toss-tree rect')).toHaveCount(0);
    await app.press('Next toss', 2);
    await expect(page.locator('.toss-tree rect')).toHaveCount(4);
    await expect(app.caption).toContainText('HT wins on HHT and THT');
    expect(await app.results()).toEqual({});
  });

  test('the sums follow the number of tosses allowed', async ({ app }) => {
    await app.open('penney/series?within=5&step=last');
    await app.expectResults({ 'by:1': '1/4', 'by:2': '11/16', undecided: '1/16' });
    await app.field('Tosses allowed').fill('200');
    await app.expectResults({ undecided: `1/${2n ** 199n}` });
    await app.field('Tosses allowed').fill('201');
    await expect(app.alert).toContainText('200');
    expect(await app.results()).toEqual({});
  });

  test('TT against HT gets a closed form, and a tangled pair its bounds', async ({ app, page }) => {
    await app.open('penney/series?step=5');
    await expect(page.locator('.series-lists')).toContainText('Series of TT: only TT');
    await app.press('To the limit');
    await expect(page.locator('.series-derivation msup').last()).toHaveText('2n−1');
    await app.open('penney/series?words=HTH,HHT&step=6');
    await expect(page.locator('.series-derivation')).toContainText('≤');
  });

  test('a belief is asked before it is refuted, on words that can refute it', async ({ app, page }) => {
    await app.open('penney/series?words=HT,TH&step=7');
    await expect(page.locator('.question')).toContainText('TT and HT are equally long');
    await expect(page.locator('.bar-value').last()).toHaveText('?');
    await app.press('Check');
    await expect(page.locator('.bar-value').last()).toContainText('75%');
  });
});

test.describe('states', () => {
  test('each substitution writes a value on its state', async ({ app }) => {
    await app.open('penney/states?step=6');
    expect(await app.results()).toEqual({});
    await app.press('Next step');
    await expect.poll(() => app.results()).toEqual({ 'from:H': '1' });
    await app.press('Next step', 3);
    await app.expectResults({ 'from:T': '1/2', 'from:start': '3/4', 'win:1': '3/4', 'win:2': '1/4' });
  });

  test('the token keeps its place through a reload', async ({ app, page }) => {
    await app.open('penney/states?words=HTHH,THTT&seed=5');
    await app.press('Toss again', 5);
    await expect.poll(() => app.key('tossed')).toBe('5');
    const look = () => Promise.all([page.locator('.state.current').textContent(), app.caption.textContent()]);
    const before = await look();
    await page.reload();
    await app.settled();
    expect(await look()).toEqual(before);
  });

  test('the diagram is drawn on a phone', async ({ app, page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await app.open('penney/states');
    await expect(page.locator('.state.current')).toBeInViewport();
  });

  test('a big system scrolls to the state being worked on', async ({ app, page }) => {
    const words = `words=${'HT'.repeat(16)},${'TTH'.repeat(10)}`;
    await app.open(`penney/states?${words}&step=9`);
    await expect(page.locator('.state.current')).toBeInViewport();
    await expect(page.locator('.board .current')).toBeInViewport();
    await app.visit(`penney/states?${words}&step=last`);
    await expect(page.locator('[data-name^="from:"]')).toHaveCount(61);
  });
});

test.describe('table', () => {
  test('a cell leads to its derivation, on the same coin', async ({ app, page }) => {
    await app.open('penney/table?p=3/5');
    const cell = app.result('cell:HHT:HTH');
    const chance = await cell.getAttribute('value');
    await cell.click();
    await page.getByRole('link', { name: 'Derive by states' }).click();
    await expect.poll(() => [app.key('words'), app.key('p')]).toEqual(['HTH,HHT', '3/5']);
    await app.visit('penney/states?words=HTH,HHT&p=3/5&step=last');
    await app.expectResults({ 'win:2': chance });
  });

  test('the arrow keys walk the cells, and not the script', async ({ app, page }) => {
    await app.open('penney/table?n=2&cell=HT:HH&mode=present');
    await page.getByRole('grid').press('ArrowRight');
    await page.getByRole('grid').press('ArrowRight');
    await expect.poll(() => app.key('cell')).toBe('HT:TH');
    expect(app.key('step')).toBeNull();
  });

  test('best replies are marked only once asked for', async ({ app, page }) => {
    await app.open('penney/table');
    await expect(page.locator('td.best')).toHaveCount(0);
    await app.press('Next', 2);
    await expect(page.locator('td.best')).toHaveCount(8);
  });

  test('the largest table catches up with a dragged slider', async ({ app, page }) => {
    await app.open('penney/table?n=5');
    await page.getByRole('slider').evaluate(async (slider) => {
      for (let percent = 49; percent >= 25; percent -= 1) {
        slider.value = percent;
        slider.dispatchEvent(new Event('input', { bubbles: true }));
        await new Promise(requestAnimationFrame);
      }
    });
    await app.settled();
    expect(await app.result('cell:THHHH:HHHHH').getAttribute('value')).toBe('1023/1024');
  });

  test('the values follow the bias and the measure', async ({ app }) => {
    await app.open('penney/table?n=5');
    await app.expectResults({ 'cell:THHHH:HHHHH': '31/32' });
    await app.press('Odds');
    await app.field('Chance of heads').fill('1/3');
    await app.expectResults({ 'cell:THHHH:HHHHH': '242' });
  });
});
