// The teacher's page: plans, a lesson of one's own, and the credits.
import { expect, test } from './support/app.mjs';
import { faultsOf, PHONE, PROJECTOR } from './support/frame.mjs';
import { hostPage } from './support/host.mjs';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const scenesOf = (chapter, names) => names.split(' ').map((name) => `${chapter}/${name}`);
const PLANS = {
  penney: scenesOf('penney', 'play series graph shifts conway end'),
  monty: scenesOf('monty', 'play bayes unknown end'),
  bridge: scenesOf('bridge', 'deal layouts lines choice end'),
  conway: scenesOf('penney', 'play graph shifts proof conway wait end'),
};

const lessonLink = async (app) => (await app.field('Link to the lesson').inputValue()).split('#/')[1];
const titles = (app) => app.page.locator('.part-name h2');
const question = (app) => app.page.locator('.teachers-question');
const draft = (parts) => `teach?show=lesson&draft=${encodeURIComponent(`${parts.join('|')}||`)}`;

/** Skips to the scene's last step, and presses the clicker there. */
async function clickOn(app) {
  await app.visit(`${app.page.url().split('#/')[1]}&step=last`);
  await app.page.keyboard.press('PageDown');
  await app.settled();
}

async function add(app, link, item = 'Add to my lesson') {
  await app.visit(link);
  await app.menu(item);
}

for (const [chapter, scenes] of Object.entries(PLANS)) {
  test(`the ${chapter} plan fills its period, and leads through its scenes to the summing up`, async ({
    app,
    page,
  }) => {
    await app.open(`teach?chapter=${chapter}`);
    const [whole, ...tags] = await page.locator('.sections .tag').allTextContents();
    const spans = tags.map((tag) => tag.split('–'));
    expect(whole).toBe(chapter === 'conway' ? '50 min' : '45 min');
    expect(spans.map(([from]) => from)).toEqual(['0', ...spans.slice(0, -1).map(([, to]) => to)]);
    await expect(page.locator('.sections .notes').filter({ hasText: 'Ask.' })).toHaveCount(scenes.length);
    expect(await lessonLink(app)).toBe(`${scenes[0]}?plan=${chapter}&mode=present&lang=en`);

    await app.press('Start the lesson');
    await app.settled();
    for (const scene of scenes) {
      expect(await app.scene()).toBe(scene);
      await clickOn(app);
    }
    expect(await app.scene()).toBe(scenes.at(-1));
  });
}

test('a teacher gathers scenes, orders them and asks about them, and a clicker walks the lesson', async ({
  app,
  page,
}) => {
  const asked = 'Is 50% <b>fair</b> & | ~ *why*?';
  await app.open('contents');
  await add(app, 'penney/conway?words=HH,TH&step=last');
  await add(app, 'penney/shifts?words=HTT,TTH');
  await add(app, 'penney/conway?words=HHH,THH');
  await expect(page.getByRole('dialog')).toContainText('It is scene 3 of your lesson.');
  await page.getByRole('link', { name: 'Open my lesson' }).click();

  await app.field('Question for scene 3').fill(asked);
  await app.press('Move scene 3 up');
  await expect(app.button('Move scene 2 up')).toBeFocused();
  await app.press('Remove scene 1');
  await expect(titles(app)).toHaveCount(2);
  await app.press('Undo');
  await expect(app.field('Question for scene 2')).toHaveValue(asked);

  await app.visit(await lessonLink(app));
  const first = await app.step();
  expect([app.key('words'), app.key('step')]).toEqual(['HH,TH', null]);
  await expect(question(app)).toHaveCount(0);
  await clickOn(app);
  expect([await app.scene(), app.key('words'), await app.step()]).toEqual(['penney/conway', 'HHH,THH', first]);
  await expect(question(app)).toContainText(asked);
  await expect(page.locator('.progress')).toHaveAccessibleName(/Scene 2 of 3/);
  await page.keyboard.press('PageUp');
  await app.expectResults({ 'win:2': '3/4' });
  await page.keyboard.press('PageDown');
  await app.settled();
  await clickOn(app);
  expect([await app.scene(), app.key('words')]).toEqual(['penney/shifts', 'HTT,TTH']);
});

test('a scene keeps to the chosen steps, takes the class’s words, and starts afresh for the next class', async ({
  app,
  page,
}) => {
  await app.open(draft(['penney/shifts?words=HH,TH', 'penney/conway?words=TTT,HTT']));
  await page.getByLabel('Use the class’s words from the scene before').check();
  await app.button('Choose the steps').last().click();
  await app.onward();
  const first = await app.step();
  await app.press('Start here');
  await app.onward();
  const last = await app.step();
  await app.press('End here');
  await expect(page.locator('.step-picker')).toContainText(/takes.2\W+3/);
  await page.getByRole('link', { name: 'Back to the lesson' }).click();
  await expect(page.locator('.parts > li').last()).toContainText('Starts partway through, and ends early');

  for (let lessons = 0; lessons < 2; lessons += 1) {
    await app.press('Start the lesson');
    await app.settled();
    await clickOn(app);
    expect([await app.scene(), app.key('words'), await app.step()]).toEqual(['penney/conway', 'HH,TH', first]);
    await page.keyboard.press('PageDown');
    await expect.poll(() => app.key('step')).toBe('last');
    expect(await app.step()).toBe(last);
    await app.visit('teach?show=lesson');
  }
});

test('the longest question shows in every mode, and fits a phone', async ({ app, page }) => {
  const asked = 'Какое слово выпадет раньше и почему? '.repeat(4).slice(0, 140);
  await app.open(draft([`penney/conway~${asked}`]));
  await app.press('Students');
  const link = (await lessonLink(app)).replace('lang=en', 'lang=ru');
  await app.press('Course page');
  const frame = await app.field('Frame for a course page').inputValue();

  for (const [size, mode] of [
    [PHONE, ''],
    [PROJECTOR, '&mode=present'],
  ]) {
    await page.setViewportSize(size);
    await app.visit(`${link}&step=last${mode}`);
    await expect(question(app)).toBeInViewport({ ratio: 1 });
    expect(await faultsOf(page)).toEqual([]);
  }
  const [words, chip] = await Promise.all([question(app), app.role('options')].map((it) => it.boundingBox()));
  expect(words.x + words.width).toBeLessThanOrEqual(chip.x);
  const [embedded] = await hostPage(app, frame);
  await expect(question(embedded)).toContainText(asked.trim());
});

test('a question that is too long is kept, and holds the link back', async ({ app }) => {
  await app.open(draft(['penney/conway']));
  await app.field('Question for scene 1').fill('?'.repeat(5000));
  await expect(app.alert.first()).toContainText('140 characters');
  await expect(app.button('Start the lesson')).toHaveCount(0);
  await app.page.reload();
  await expect(app.field('Question for scene 1')).toHaveValue('?'.repeat(5000));
});

test('neither a link nor a plan overwrites the lesson on the device unasked', async ({ app, page }) => {
  await app.open(draft(['penney/shifts~Mine']));
  await app.visit(draft(['penney/conway', 'penney/end']));
  await app.field('Question for scene 1').fill('Theirs');
  await app.press('Open the kept one');
  await expect(app.field('Question for scene 1')).toHaveValue('Mine');

  await app.press('Plans');
  await app.press('Make it my own');
  await app.press('Keep this one instead');
  await add(app, 'penney/conway?words=HH,TH', 'Put it in place of my scene 5');
  await app.visit('teach?show=lesson');
  await expect(titles(app)).toHaveCount(PLANS.penney.length);
  await expect(page.locator('.part-name').nth(4)).toContainText('HH, TH');
});

test('the printed notes follow their scenes, in any order', async ({ app, page }) => {
  await app.open(draft(['penney/end~Last first', 'teach', 'penney/conway']));
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.part-notes:visible')).toHaveText([/^Last first.*I pick HHH/s, '', /Swapping the two/]);
  await expect(page.locator('textarea:visible, button:visible')).toHaveCount(0);
});

test('a lesson’s link that was cut says so, and a reader who strays has a way back', async ({ app, page }) => {
  await app.open(draft(['penney/conway~One', 'penney/shifts~Two']));
  await app.press('Students');
  const link = await lessonLink(app);
  await app.visit(link.slice(0, link.indexOf('Two')));
  await expect(app.alert).toContainText('cut short');

  await app.visit(link);
  await app.onward();
  await page.getByRole('link', { name: 'Monty Hall' }).first().click();
  await page.getByRole('link', { name: 'Back to the lesson' }).click();
  await expect(question(app)).toContainText('One');
  expect(app.key('step')).not.toBeNull();
});

test('starting a lesson inside a course page never scrolls that page', async ({ app, page }) => {
  const gap = '<div style="height:1500px"></div>';
  const source = `${app.url}#/teach?mode=embed`;
  const [embedded] = await hostPage(app, `${gap}<iframe src="${source}" width="1000" height="700"></iframe>${gap}`);
  await page.evaluate(() => scrollTo(0, 1600));
  await embedded.press('Start the lesson');
  await expect(embedded.page.locator('main')).toHaveAttribute('data-scene', 'penney/play');
  await embedded.settled();
  expect(await page.evaluate(() => scrollY)).toBe(1600);
});

test('the credits compute the figures that they correct, and a step names its section', async ({ app, page }) => {
  await app.open('teach?show=credits&step=last');
  const section = page.locator('section.current');
  await expect(section).toContainText('layout 1 has the chance 0.05%, and layout 9 has 0.45%');
  await expect(section).toBeInViewport();
});
