// Walks the scene list: every step of every scene, by its marks alone.
import { SCENES, expect, test } from './support/app.mjs';
import { axeFindings } from './support/axe.mjs';
import { LAPTOP, PHONE, PROJECTOR, faultsOf, walkScene } from './support/frame.mjs';

const ASKS_NOTHING = /\/end$|^practice$|^teach$/;

// Axe would judge the contrast of whatever is halfway through fading in.
test.use({ reducedMotion: 'reduce' });

for (const scene of SCENES) {
  test(`every step of ${scene} fits a phone in both languages, and a projector`, async ({ app, page }) => {
    const faults = [];
    let hasAsked = false;
    await app.open('contents');
    const rounds = [
      [PHONE, 'lang=en'],
      [PHONE, 'lang=ru'],
      [PROJECTOR, 'lang=ru&mode=present'],
    ];
    for (const [turn, [size, keys]] of rounds.entries()) {
      await page.setViewportSize(size);
      await page.evaluate(() => localStorage.clear());
      await app.visit(`${scene}?seed=1&${keys}`);
      const look = async (step) => {
        hasAsked ||= (await app.role('ask').count()) > 0;
        faults.push(...(await faultsOf(page)).map((fault) => `${keys}, ${step}: ${fault}`));
      };
      await walkScene(app, look, turn);
    }
    expect(faults).toEqual([]);
    expect(hasAsked || ASKS_NOTHING.test(scene), 'the scene asks something').toBe(true);
  });

  test(`${scene} has no axe finding, and fits a laptop and a course page`, async ({ app, page }) => {
    const faults = [];
    await app.open('contents');
    const rounds = [
      [PHONE, 'lang=ru', true],
      [LAPTOP, 'step=last&theme=dark', true],
      [LAPTOP, 'lang=ru', false],
      [{ width: 700, height: 720 }, 'mode=embed&step=last', true],
      [{ width: 360, height: 720 }, 'mode=embed&lang=ru', false],
    ];
    for (const [size, keys, asksAxe] of rounds) {
      await page.setViewportSize(size);
      await app.visit(`${scene}?seed=1&${keys}`);
      const found = [...(await faultsOf(page)), ...(asksAxe ? await axeFindings(page) : [])];
      faults.push(...found.map((fault) => `${size.width}px ${keys}: ${fault}`));
    }
    if (await app.role('options').isVisible()) {
      await app.role('options').click();
      await expect(app.role('sheet')).toBeInViewport({ ratio: 1 });
      faults.push(...(await axeFindings(page)).map((fault) => `the sheet: ${fault}`));
    }
    expect(faults).toEqual([]);
  });
}

test('answers and the big button lead from the bare address through every main path', async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await page.goto(app.url);
  await app.settled();
  const met = [];
  const recalled = [];
  while (met.at(-1) !== 'practice') {
    met.push(await app.scene());
    if (met.at(-1).endsWith('/end')) recalled.push(await page.locator('.guesses tbody tr').count());
    const look = async (step) => expect.soft(await faultsOf(page), `${met.at(-1)}, ${step}`).toEqual([]);
    if (met.at(-1) !== 'practice') await walkScene(app, look);
  }
  expect(met.join(' ')).toBe(
    'penney/play penney/trick penney/graph penney/shifts penney/proof penney/conway penney/end ' +
      'monty/play monty/bayes monty/unknown monty/end ' +
      'bridge/deal bridge/layouts bridge/lines bridge/choice bridge/end practice',
  );
  expect(Math.min(...recalled)).toBeGreaterThanOrEqual(2);
});
