// The lab's controls and figures. What it says and computes is tested natively.
import { readManifest } from '../../scripts/site/manifest.mjs';
import { App, SITE, expect, test } from './support/app.mjs';
import { PHONE, PROJECTOR, faultsOf } from './support/frame.mjs';

test.use({ viewport: PHONE, reducedMotion: 'reduce' });

const part = (page, key) => page.locator(`.lab-subject [data-part=${key}]`);
const pick = (page, key, name, label) => part(page, key).getByRole('combobox', { name }).last().selectOption({ label });

test('a question is built by tapping, and a number keeps the focus as it is typed', async ({ app, page }) => {
  await app.open('lab');
  await pick(page, 'ask', 'What is asked', 'the mean of');
  await pick(page, 'until', 'What is looked at', 'the number of different faces');
  await pick(page, 'until', 'Comparison', 'is');
  await app.field('How many sides').click();
  await page.keyboard.type('10');
  await app.field('Number').click();
  await page.keyboard.type('10');
  await app.expectResults({ mean: '7381/252' });
  await expect(app.field('Number')).toBeFocused();
  expect([app.key('draw'), app.key('until')]).toEqual(['d10', 'distinct=10']);
});

test('the same option can be chosen twice running', async ({ app, page }) => {
  await app.open('lab?draw=coin&until=ends(H)&ask=n');
  await pick(page, 'until', 'Face', '…and then H');
  await app.expectResults({ mean: '6' });
  await pick(page, 'until', 'Face', '…and then H');
  await app.expectResults({ mean: '14' });
});

test('bad input is kept, with its message at its part', async ({ app, page }) => {
  await app.open('lab?until=n%3D&ask=sum');
  await expect(part(page, 'until').getByRole('alert')).toContainText('not finished');
  await expect(app.alert).toHaveCount(1);
  await app.field('until').press('End');
  await page.keyboard.type('12');
  await app.expectResults({ mean: '42' });

  await app.press('Tap it instead');
  await app.field('How many sides').fill('six');
  await page.keyboard.press('Enter');
  await expect(part(page, 'draw').getByRole('alert')).toBeVisible();
  await expect(app.field('How many sides')).toHaveValue('six');
});

test('an example opens in the reader’s language', async ({ app }) => {
  await app.open('lab?lang=ru');
  await app.press('Примеры');
  await app.press('Первый туз');
  await app.expectResults({ mean: '53/5' });
  expect(app.key('until')).toBe('last=туз');
});

test('a press on a bar gives its chances, and one on a cell its sum', async ({ app, page }) => {
  await app.open('lab?until=n%3D2&ask=sum&step=spread');
  await expect(page.locator('.reading')).toContainText('exactly 7');
  const chart = await page.locator('.targets').boundingBox();
  await page.mouse.click(chart.x + chart.width - 25, chart.y + 40);
  await expect(page.locator('.reading')).toContainText('at most 12: 100%');

  await app.visit('lab?step=rows');
  await page.locator('.lab-table tbody tr').nth(1).getByRole('button').first().click();
  await expect(page.locator('.lab-sums')).toHaveText(/total\s2: 16·16=136/);
});

test('past a limit the refusal names it, and play gives an estimate', async ({ app }) => {
  await app.open('lab?draw=d2000&until=n%3D1&ask=last&seed=1');
  await expect(app.alert).toContainText('1000 faces');
  expect(Object.keys(await app.results())).toEqual(['estimate']);
});

test('a cancelled question says that it has no answer, and offers its inputs', async ({ app, page }) => {
  await app.holdLongJobs();
  await page.goto(`${app.url}#/lab?draw=d1000&until=n=30&ask=sum=15000`);
  await app.press('Cancel');
  await expect(app.role('say')).toContainText('no answer yet');
  await app.onward();
  await expect(app.role('sheet')).toBeVisible();
});

test('a projector states the whole question beside the working, and a bare figure its mistake', async ({ app }) => {
  await app.page.setViewportSize(PROJECTOR);
  await app.open('lab?until=n=2&given=sum=8&ask=count(6)>0&step=marks&mode=present');
  await expect(app.role('options')).toHaveText(/Roll one die.*total is 8.*Find the chance/, { useInnerText: true });
  expect(await faultsOf(app.page)).toEqual([]);
  await app.open('lab?draw=coin&mode=embed&figure=on');
  await expect(app.role('stage').getByRole('alert')).toBeVisible();
});

test('only a long question fetches a worker, and a failed fetch can be tried again', async ({ page, site }) => {
  const app = new App(page, site.url);
  const { files, parts } = readManifest(SITE);
  const asked = [];
  page.on('request', (request) => asked.push(request.url().split('/').pop()));
  await page.route(`**/${files[parts.workers[0]]}`, (route) => route.abort());
  await app.open('lab?until=distinct%3D6&ask=n');
  await app.expectResults({ mean: '147/10' });
  expect(asked).not.toContain(files['lab-jobs.wasm']);

  await page.goto(`${site.url}#/lab?draw=[1,-1]&until=sum%3D3000 or sum%3D-1000&ask=sum>0`);
  await expect(app.alert).toContainText('load');
  await page.unrouteAll();
  await app.press('Try again');
  await app.expectResults({ chance: '1/4' });
  expect(asked).toContain(files['lab-jobs.wasm']);
});

test('a scene that refuses two dice points to the lab', async ({ app }) => {
  await app.open('penney/race?die=2d6');
  await app.alert.getByRole('link').click();
  await app.expectResults({ mean: '7', variance: '35/6' });
});
