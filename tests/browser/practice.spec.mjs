import { expect, test } from './support/app.mjs';

// Its open exercise is TTH against HTT, with odds of 3:1.
const ODDS = 'practice?kinds=correlation,odds&count=2&homework=on&step=1';
const CHOICE = 'practice?kinds=choice&count=1';

async function answer(app, ...texts) {
  for (const [index, text] of texts.entries()) await app.page.locator('.response input').nth(index).fill(text);
  await app.press('Check');
}

const summary = (app) => app.press('Summary');

test('an equal form is right, and a typical mistake gets its own hint', async ({ app }) => {
  await app.open(ODDS);
  await answer(app, '1 to 3');
  await expect(app.caption).toContainText('the other word');
  await answer(app, '6 к 2');
  await expect(app.caption).toContainText('Right so far');
  await answer(app, '6 к 2', '75 %');
  await expect(app.caption).toContainText('Right.');
  await app.press('Next');
  await app.expectResults({ solved: '1', exercises: '2' });
  await expect(app.page.locator('.summary')).toContainText('solved, 1 miss');
});

test('a rounded or unreadable answer costs nothing', async ({ app }) => {
  await app.open(CHOICE);
  await answer(app, 'most');
  await expect(app.alert).toContainText('not a number');
  await expect(app.field('Chance that the finesse wins')).toHaveValue('most');
  await answer(app, '0,89');
  await expect(app.caption).toContainText('Close, now give the fraction');
  await answer(app, '33/37');
  await summary(app);
  await expect(app.page.locator('.outcome')).toHaveText('solved');
});

test('answers survive a reload, a step back and a slip in the variant', async ({ app, page }) => {
  await app.open(`${ODDS}&mode=present`);
  await answer(app, '3:1');
  await page.keyboard.press('PageUp');
  await page.keyboard.press('PageDown');
  await page.reload();
  await expect(app.field('Odds, B to A')).toHaveValue('3:1');
  await app.field('Variant').fill('12');
  await expect(app.field('Odds, B to A')).toHaveValue('');
  await expect(app.caption).toContainText('another variant');
  await app.field('Variant').fill('1');
  await expect(app.field('Odds, B to A')).toHaveValue('3:1');
});

test('a link that was handed in keeps opening its answers', async ({ app }) => {
  await app.open('practice?kinds=choice&count=1&work=2_33/37&for=742636&step=last');
  await app.expectResults({ solved: '1' });
});

test('a link shared from the start holds no answers and no name', async ({ app }) => {
  await app.open(ODDS);
  await answer(app, '3:1');
  await summary(app);
  await app.field('Your name').fill('Ada');
  await app.press('Share');
  await expect(app.field('Link')).toHaveValue(/#\/practice\?kinds=correlation,odds&count=2&homework=on&lang=en$/);
});

for (const mode of ['', '&mode=embed', '&mode=present']) {
  test(`the solution opens after an attempt, and leads back to the answers ${mode}`, async ({ app, page }) => {
    await app.open(ODDS + mode);
    await expect(app.button('Solution')).toBeDisabled();
    await answer(app, '1:1');
    await app.press('Solution');
    await app.expectResults({ odds: '3' });
    await page.locator('a[href^="#/practice"][href*="work="]').click();
    await expect(app.field('Odds, B to A')).toHaveValue('1:1');
    await summary(app);
    await expect(page.locator('.summary')).toContainText('saw the solution');
  });
}

// The named result, in each kind's worked solution, that the last field asks for.
const RESULTS = { correlation: 'k', odds: 'win:2', beat: 'win:2', host: 'car:2', unknown: 'car:2', choice: 'finesse' };

for (const [kind, result] of Object.entries(RESULTS)) {
  test(`the worked solution of "${kind}" shows an answer that is marked right`, async ({ app, page }) => {
    await app.open(`practice?kinds=${kind}&count=1&level=hard&seed=5&step=1`);
    await app.press('Solution');
    const value = await app.result(result).getAttribute('value');
    await app.visit(`practice?kinds=${kind}&count=1&level=hard&seed=5`);
    await page.locator('.response input').last().fill(value);
    await page.keyboard.press('Enter');
    await expect(page.locator('.response').last()).toHaveClass(/right/);
  });
}

test('the clicker shows the answers, except in homework', async ({ app, page }) => {
  await app.open(`${CHOICE}&mode=present`);
  await page.keyboard.press('PageDown');
  await expect(page.locator('.reading')).toHaveText('3337');
  await app.open(`${CHOICE}&mode=present&homework=on`);
  await page.keyboard.press('PageDown');
  await app.expectResults({ solved: '0' });
  await expect(page.locator('.stage')).not.toContainText('3337');
});

test('the summary copies as text, with a link to the same answers', async ({ app, page }) => {
  await app.open(ODDS);
  await answer(app, '3:1', '<b>3/4');
  await summary(app);
  await app.field('Your name').fill('<i>Ada</i>');
  const lines = (await app.field('Text to hand in').inputValue()).split('\n');
  expect(lines.slice(0, 3)).toEqual(['<i>Ada</i>', 'Easy · set 1 · variant 1', 'Solved: 0 of 2']);
  await app.open(lines.at(-1).split('#/')[1]);
  await expect(page.locator('.typed').last()).toHaveText('3:1 ✓; <b>3/4');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.task').last()).toBeVisible();
});

test('a bad key is named, and the exercises come back when it is fixed', async ({ app, page }) => {
  for (const key of ['count=21', 'level=brutal', 'variant=0', 'seed=x', 'work=junk', 'homework=on&kinds=poker']) {
    await app.open(`practice?${key}`);
    await expect(app.alert).toBeVisible();
  }
  await app.press('States');
  await expect(page.locator('.stage h2')).toHaveText('1. States');
});
