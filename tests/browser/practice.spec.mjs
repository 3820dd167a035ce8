import { App, expect, test } from './support/app.mjs';

// In variant 1 its second exercise is TTH against HTT, with odds of 3:1.
const HOMEWORK = 'practice?kinds=correlation,odds&count=2&homework=on';
const ODDS = `${HOMEWORK}&step=1`;
// The answer is 33/37.
const CHOICE = 'practice?kinds=choice&count=1';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function answer(app, ...texts) {
  for (const [index, text] of texts.entries()) await app.role('blank').nth(index).fill(text);
  await app.press('Check');
}

const summary = (app) => app.inSheet(() => app.role('sheet').getByRole('button', { name: 'Summary' }).click());
const hash = (app) => app.page.url().split('#/')[1];

async function start(app, name, variant) {
  await app.field('Your name').fill(name);
  await app.field('Variant, if you were given one').fill(variant);
  await app.press('Start');
}

test('an equal form is right, and a typical mistake gets its own hint', async ({ app }) => {
  await app.open(ODDS);
  await answer(app, '1 to 3');
  await expect(app.role('say')).toContainText('the other word');
  await app.role('blank').first().fill('6');
  await expect(app.role('say')).toContainText('the other word');
  await answer(app, '6 к 2');
  await expect(app.role('say')).toContainText('Right so far');
  await answer(app, '6 к 2', '75 %');
  await expect(app.role('say')).toContainText('Right.');
  await app.role('blank').first().fill('6 к 2 ');
  await app.onward();
  await app.expectResults({ solved: '1', exercises: '2' });
  await expect(app.page.locator('.standing').last()).toHaveText('solved, 1 miss');
});

test('a rounded or unreadable answer costs nothing, and a double click is one check', async ({ app }) => {
  await app.open(CHOICE);
  await answer(app, 'most');
  await expect(app.role('say')).toContainText('not a miss');
  await expect(app.role('blank')).toHaveValue('most');
  await answer(app, '0,89');
  await expect(app.role('say')).toContainText('Close, now give the fraction');
  await app.role('blank').fill('33/37');
  await app.role('onward').dblclick({ delay: 30 });
  await expect(app.role('say')).toContainText('Right.');
  await app.onward();
  await expect(app.page.locator('.standing')).toHaveText('solved');
});

test('the big button alone gets through homework, and the summary owns up to unchecked answers', async ({ app }) => {
  await app.open(HOMEWORK);
  await app.onward(6);
  await app.expectResults({ solved: '0' });
  await app.page.getByRole('button', { name: '2. Find the odds not tried' }).click();
  await app.role('blank').first().fill('3:1');
  await app.role('blank').last().fill('3/4');
  await app.press('Later');
  await expect(app.page.locator('.standing').last()).toHaveText('not checked');
  await app.onward();
  await app.expectResults({ solved: '1' });
});

test('an old link, a second tab, a slip in the variant and new numbers lose nothing', async ({ app, context }) => {
  await app.open('practice?kinds=correlation,odds&count=2&step=2');
  await answer(app, '1:3');
  const old = hash(app);
  const other = new App(await context.newPage(), app.url);
  await other.open(old);
  await answer(app, '3:1');
  await expect(other.role('blank').first()).toHaveValue('3:1');
  await other.role('blank').last().fill('3/4');
  await other.press('Check');
  await other.page.close();

  await app.visit(old);
  await expect(app.role('say')).toContainText('Right.');
  await app.inSheet(() => app.field('Variant').fill('12'));
  await expect(app.alert).toContainText('another variant');
  await answer(app, '5:1');
  await app.inSheet(() => app.field('Variant').fill('1'));
  await app.onward();
  await app.press('New numbers');
  await expect(app.role('options')).toContainText('variant 2');
  await app.visit('practice?kinds=correlation,odds&count=2&step=last');
  await app.expectResults({ solved: '1' });
});

test('answers that came by a link alone survive a slip in the variant', async ({ app }) => {
  await app.open(`${CHOICE}&work=2_33/37&for=742636`);
  await app.inSheet(() => app.field('Variant').fill('2'));
  await answer(app, '1/2');
  await app.visit(`${CHOICE}&step=last`);
  await app.expectResults({ solved: '1' });
});

for (const mode of ['', '&mode=embed']) {
  test(`homework asks whose it is, and keeps each student's answers apart ${mode}`, async ({ app }) => {
    await app.open(HOMEWORK + mode);
    await expect(app.role('blank')).toHaveCount(0);
    await start(app, 'Ann', '7');
    await answer(app, '010');

    await app.open(HOMEWORK + mode);
    await expect(app.role('say')).toContainText('Continue as Ann?');
    await expect(app.role('blank')).toHaveCount(0);
    await app.press('That’s not me');
    await start(app, 'Bo', '7');
    await expect(app.role('blank')).toHaveValue('');
    await answer(app, '111');

    await app.visit(HOMEWORK + mode);
    await app.press('Continue');
    await expect(app.role('blank')).toHaveValue('111');
    await app.visit(HOMEWORK + mode);
    await app.press('That’s not me');
    await start(app, 'ann', '7');
    await expect(app.role('blank')).toHaveValue('010');
  });
}

test('a student who comes back goes on where they were', async ({ app, page }) => {
  await app.open(HOMEWORK);
  await start(app, 'Ann', '1');
  await app.press('Later');
  await answer(app, '1:3');
  await app.open(HOMEWORK);
  await app.press('Continue');
  await expect(page.locator('.stage h2')).toHaveText('2. Find the odds');
});

test('a solution opens after an attempt, goes on record, and a reload there loses nothing', async ({ app, page }) => {
  await app.open(ODDS);
  await expect(app.button('Solution')).toHaveCount(0);
  await answer(app, '1:1');
  await app.press('Solution');
  await app.expectResults({ odds: '3' });
  await expect(page.locator('a[href^="#/practice"][href*="work="]')).toBeVisible();
  await page.reload();
  await page.locator('.header a[href^="#/practice"]').click();
  await expect(app.role('blank').first()).toHaveValue('1:1');
  await summary(app);
  await expect(page.locator('.standings')).toContainText('saw the solution');
});

// The named result, in each kind's worked solution, that the last blank asks for.
const RESULTS = {
  correlation: 'k',
  odds: 'win:2',
  beat: 'win:2',
  wait: 'wait',
  host: 'car:3',
  unknown: 'car:2',
  story: 'posterior:1',
  choice: 'finesse',
  exam: 'chance',
};

for (const [kind, result] of Object.entries(RESULTS)) {
  test(`the worked solution of "${kind}" shows an answer that is marked right`, async ({ app, page }) => {
    const set = `practice?edition=3&kinds=${kind}&count=1&level=hard&seed=5`;
    await app.open(`${set}&step=1`);
    await app.press('Solution');
    const value = await app.result(result).getAttribute('value');
    await app.visit(set);
    await app.role('blank').last().fill(value);
    await page.keyboard.press('Enter');
    await expect(page.locator('.blank').last()).toHaveClass(/right/);
  });
}

test('on a phone a long hint leaves the blanks in view', async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open('practice?kinds=unknown&count=1&level=hard&lang=ru');
  await app.role('blank').last().fill('1/97');
  await app.onward();
  await expect(app.role('say')).toContainText('Пока нет');
  await expect(app.role('blank').last()).toBeInViewport({ ratio: 1 });
  await expect(app.role('onward')).toBeInViewport({ ratio: 1 });
});

test('the clicker shows the answers, but neither homework nor Back does', async ({ app, page }) => {
  await app.open(`${CHOICE}&mode=present`);
  await page.keyboard.press('PageDown');
  await expect(page.locator('.reading')).toHaveText('3337');
  await app.visit(`${CHOICE}&mode=present&homework=on&variant=1`);
  await page.keyboard.press('PageDown');
  await app.expectResults({ solved: '0' });
  await app.visit(`${CHOICE}&step=last`);
  await app.press('Back');
  await expect(app.role('blank')).toBeVisible();
});

test('the text to hand in has a link to the same answers, and a cut in it is noticed', async ({ app, page }) => {
  await app.open(ODDS);
  await answer(app, '3:1', '<b>3/4');
  await summary(app);
  await app.field('Your name').fill('<i>Ada</i>');
  await page.keyboard.press('Tab');
  await expect(app.field('Text to hand in')).toHaveValue(/^<i>Ada<\/i>\nEasy · set 1 · variant 1\nSolved: 0 of 2\n/);
  const link = (await app.field('Text to hand in').inputValue()).split('#/')[1];
  await page.evaluate(() => localStorage.clear());
  await app.visit(link);
  await expect(page.locator('.typed').last()).toHaveText('3:1 ✓; <b>3/4');
  await expect(app.alert).toHaveCount(0);
  await app.visit(link.slice(0, link.indexOf('3/4')));
  await expect(app.alert).toContainText('cut short');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.task').last()).toBeVisible();
});

test('a set that is made now has the new edition, and a released one keeps its own', async ({ app, page }) => {
  await app.open('penney/end?step=onward');
  await page.locator('.way').first().click();
  await expect.poll(() => app.key('edition')).toBe('3');
  for (const [link, edition] of [
    ['practice', '3'],
    ['practice?seed=4', null],
  ]) {
    await app.visit(link);
    await app.inSheet(() => app.press('Hard'));
    await expect.poll(() => app.key('level')).toBe('hard');
    await expect.poll(() => app.key('edition')).toBe(edition);
  }
});

test('a bad key is named, and the exercises come back when it is fixed', async ({ app, page }) => {
  await app.open('practice?work=junk');
  await expect(app.alert).toBeVisible();
  for (const key of ['count=21', 'level=brutal', 'variant=0', 'seed=x', 'edition=9', 'kinds=poker']) {
    await app.visit(`practice?${key}`);
    await expect(app.alert).toBeVisible();
  }
  await app.inSheet(() => app.press('States'));
  await expect(page.locator('.stage h2')).toHaveText('1. States');
});
