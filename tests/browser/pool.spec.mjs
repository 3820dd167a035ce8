// Entering a class's results. How sheets are read is tested natively, in src/lesson/pool.
import { readFileSync } from 'node:fs';

import { expect, test } from './support/app.mjs';

const CLASS = 'monty/play?mode=present&step=class';

test.use({ reducedMotion: 'reduce', viewport: { width: 1024, height: 768 } });

test('Add waits until the columns are named and the total is left out', async ({ app, page }) => {
  await app.open(CLASS);
  await app.role('paste').click();
  await page.locator('dialog textarea').fill('Name\tWins\nAnn\t7\nBo\t7\n\t14');
  await expect(app.role('add')).toBeDisabled();
  await page.getByLabel('What column 2 holds').selectOption('Wins: Switch');
  await app.role('games').fill('10');
  await expect(page.getByRole('dialog')).toContainText('Line 4, “14”, looks like a total');
  await expect(app.role('add')).toBeDisabled();
  await app.press('Leave out');
  await app.role('add').click();
  await expect.poll(() => app.key('desks')).toBe('3:7*2');
});

test('a file may be chosen or dropped, and may be a log of games', async ({ app, page }) => {
  await app.open(CLASS);
  await app.role('paste').click();
  const buffer = Buffer.from('\ufeffSwitch;Stay\r\n6;4\r\n');
  await page.getByLabel('Choose a file').setInputFiles({ name: 'class.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('dialog')).toContainText('Stay: 4, Switch: 6');
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['Switched,Result\n1,A\n0,B\n0,A'], 'log.csv'));
    return transfer;
  });
  await page.locator('dialog textarea').dispatchEvent('drop', { dataTransfer });
  await expect(page.locator('.pool-sheet')).toContainText('Result');
  await page.getByLabel('What column 1 holds').selectOption('Side played');
  await page.getByLabel('What column 2 holds').selectOption('Won or lost');
  await page.getByRole('combobox', { name: '“A” means' }).selectOption('Won');
  await page.getByRole('combobox', { name: '“B” means' }).selectOption('Lost');
  await app.role('add').click();
  await expect.poll(() => app.key('desks')).toBe('1:2');
});

test('a show of hands enters a whole class beside the figure, and the CSV holds it', async ({ app, page }) => {
  await app.open(CLASS);
  await app.press('Count hands');
  await app.field('Pairs that won 3').fill('12');
  await app.field('Pairs that won 10').fill('1');
  for (const part of ['.pool', '.pool-tally', '[data-role=say]']) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }
  await app.press('Add');
  await expect.poll(() => app.key('desks')).toBe('3:7*12,10:0');
  await app.press('Share');
  const [file] = await Promise.all([page.waitForEvent('download'), app.press('CSV, decimals as 0.5')]);
  const rows = readFileSync(await file.path(), 'utf8')
    .trim()
    .split('\r\n');
  expect([rows.length, rows.at(-1)]).toEqual([14, '13,10,0']);
});
