import { expect, test } from './support/app.mjs';

test.use({ reducedMotion: 'reduce' });

test('best replies are framed only once asked for, as the legend says', async ({ app, page }) => {
  const legend = page.locator('.lesson .legend');
  await app.open('penney/table');
  await expect(page.locator('td.best')).toHaveCount(0);
  await expect(legend).not.toContainText('framed');
  await app.answer('TTH');
  await expect(app.role('verdict')).toContainText('Another cell is larger');
  await expect(page.locator('td.best')).toHaveText(['7/8']);
  await app.answer('Yes');
  await expect(page.locator('td.best')).toHaveCount(8);
  await expect(legend).toContainText('Best replies are framed');
  await app.answer('HTT');
  await expect(app.role('verdict')).toHaveText('Right.');
});

test('a cell links to its derivation, and the arrow keys walk the cells', async ({ app, page }) => {
  await app.open('penney/table?p=3/5&step=last');
  await app.result('cell:HHT:HTH').click();
  const link = page.getByRole('link', { name: 'Derive by states' });
  await expect(link).toHaveAttribute('href', /penney\/states\?words=HTH,HHT&p=3\/5/);

  await app.visit('penney/table?n=2&cell=HT:HH&mode=present&step=last');
  await page.getByRole('grid').press('ArrowRight');
  await page.getByRole('grid').press('ArrowRight');
  await expect.poll(() => app.key('cell')).toBe('HT:TH');
  expect(await app.step()).toBe('explore');
});

test('the cells follow a dragged slider in place, once its thumb rests', async ({ app }) => {
  await app.open('penney/table?n=5&step=last');
  const cell = await app.result('cell:THHHH:HHHHH').elementHandle();
  expect(await cell.getAttribute('value')).toBe('31/32');
  await app.drag([35, 34, 33, 32, 31, 30, 29, 28, 27, 26, 25], { isLetGo: false });
  await expect.poll(() => cell.getAttribute('value')).toBe('1023/1024');
  await app.inSheet(() => app.press('Odds'));
  await app.expectResults({ 'cell:THHHH:HHHHH': '1023' });
});
