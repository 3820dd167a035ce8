import { expect, test } from './support/app.mjs';

const door = (page, number) => page.getByRole('button', { name: new RegExp(`^Door ${number}(,|$)`) });
const openDoors = (page) => page.locator('.door.open');

/** Plays a round from door 2, taking any offer. Returns whether there was one, and whether it won. */
async function playRound(app, page) {
  await door(page, 2).click();
  await expect(openDoors(page).first()).toBeVisible();
  const offered = await app.button('Switch').isVisible();
  if (offered) {
    await expect(page.locator('.door.car')).toHaveCount(0);
    await app.press('Switch');
  }
  await expect(openDoors(page)).toHaveCount(3);
  const said = await app.caption.innerText();
  const won = (await page.locator(offered ? '.door.car.second' : '.door.car.first').count()) === 1;
  expect(said.includes('The car is yours')).toBe(won);
  await app.press('Next round');
  await expect(openDoors(page)).toHaveCount(0);
  return `${offered ? 'offer' : 'no offer'}, ${won ? 'win' : 'loss'}`;
}

test.describe('play', () => {
  const ENDINGS = {
    classic: ['offer, loss', 'offer, win'],
    ignorant: ['no offer, loss', 'offer, loss', 'offer, win'],
    biased: ['offer, loss', 'offer, win'],
    devil: ['no offer, loss', 'offer, loss'],
    angel: ['no offer, win', 'offer, win'],
    custom: ['no offer, loss', 'no offer, win', 'offer, loss', 'offer, win'],
  };
  for (const [host, allowed] of Object.entries(ENDINGS)) {
    test(`the ${host} host keeps his rule`, async ({ app, page }) => {
      await app.open(`monty/play?host=${host}&seed=4`);
      const endings = new Set();
      for (let round = 0; round < 6; round += 1) endings.add(await playRound(app, page));
      expect(allowed).toEqual(expect.arrayContaining([...endings]));
      expect(endings.size).toBeGreaterThan(1);
      await expect(page.locator('.cards')).toContainText('of 6');
    });
  }

  test('a thousand games reveal the theory and come close to it', async ({ app, page }) => {
    await app.open('monty/play?seed=1');
    expect(await app.results()).toEqual({});
    await app.press('Play 1000');
    await app.expectResults({ 'always-stay': '1/3', 'always-switch': '2/3' });
    expect(Math.abs(parseFloat(await page.locator('.second .rate').innerText()) - 66.7)).toBeLessThan(5);
    await expect(page.locator('svg.chart')).toBeVisible();
  });

  test('a reload keeps the score and the round on the table', async ({ app, page }) => {
    await app.open('monty/play');
    await app.press('Play 1000');
    await door(page, 3).click();
    await expect.poll(() => app.key('moves')).toBe('x1000,3');
    const before = await page.locator('.stage').innerText();
    await page.reload();
    await expect(page.locator('.stage')).toHaveText(before, { useInnerText: true });
  });

  test('the clicker plays on from a round begun by hand', async ({ app, page }) => {
    await app.open('monty/play?mode=present&seed=1');
    await door(page, 3).click();
    await page.keyboard.press('PageDown');
    await expect(app.caption).toContainText('You stayed with door 3');
  });

  test('a hundred doors fit on a phone', async ({ app, page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await app.open('monty/play?doors=100&seed=1');
    await door(page, 37).click();
    await expect(openDoors(page)).toHaveCount(98);
    await expect(door(page, 100)).toBeInViewport({ ratio: 1 });
    expect((await door(page, 100).boundingBox()).width).toBeGreaterThanOrEqual(24);
  });

  test('the biased host needs three doors, and choosing him brings them back', async ({ app, page }) => {
    await app.open('monty/play?host=biased&doors=5');
    await expect(app.alert).toContainText('three doors');
    await app.press('Biased');
    await expect(page.locator('.door')).toHaveCount(3);
  });

  test('a full score names its limit and stays', async ({ app, page }) => {
    await app.open('monty/play?moves=x100000&since=6&step=last');
    await app.press('Play 1000');
    await expect(app.alert).toContainText('100,000');
    await expect(page.locator('.cards')).toContainText('of 100,000');
  });
});

test.describe('bayes', () => {
  test('the posterior waits for the rescaling', async ({ app }) => {
    await app.open('monty/bayes');
    await app.press('His moves');
    await app.press('Cut away');
    expect(await app.results()).toEqual({});
    await app.press('Rescale');
    await app.expectResults({ 'car:1': '1/3', 'car:2': '2/3', advice: 'switch' });
  });

  test('bias moves the answer from 1 to 1/2, but not the chance over all games', async ({ app, page }) => {
    await app.open('monty/bayes?host=biased&step=last');
    for (const [percent, answer] of Object.entries({ 0: '1', 75: '4/7', 100: '1/2' })) {
      await page.getByRole('slider', { name: /Bias/ }).fill(percent);
      await app.expectResults({ 'car:2': answer });
      await expect(page.locator('.verdict mn')).toHaveText(['2', '3']);
    }
  });

  test('under an unequal prior, the door that is opened decides the advice', async ({ app, page }) => {
    await app.open('monty/bayes?step=last');
    await app.press('Options');
    await page.getByLabel('Unequal prior').check();
    await app.expectResults({ 'car:2': '6/11', advice: 'switch' });
    await door(page, 2).click();
    await app.expectResults({ 'car:3': '4/9', advice: 'stay' });
    await app.field('Door 1').fill('0,6');
    await expect(app.alert).toContainText('add up to');
    await app.field('Door 3').pressSequentially('0');
    await expect(app.field('Door 3')).toBeFocused();
    await app.field('Door 3').fill('10%');
    await app.expectResults({ 'car:1': '3/4' });
  });

  test('a host can be written in the table', async ({ app }) => {
    await app.open('monty/bayes?host=custom&step=last');
    await app.field('Car behind 2: opens 3').fill('0,25');
    await expect(app.alert).toContainText('door 2');
    await expect(app.field('Car behind 2: opens 3')).toHaveValue('0,25');
    await app.field('Car behind 2: no offer').fill('3/4');
    await app.expectResults({ 'car:1': '2/3', advice: 'stay' });
  });

  test('every closed door among many has its result', async ({ app }) => {
    await app.open('monty/bayes?doors=100&pick=7&opened=51-100&step=last');
    const results = await app.results();
    expect(Object.keys(results)).toHaveLength(51);
    expect(results).toMatchObject({ 'car:7': '1/100', 'car:1': '99/4900', 'car:50': '99/4900' });
  });

  test('the simulation throws away the games that do not match', async ({ app, page }) => {
    await app.open('monty/bayes?step=4&seed=1');
    await expect(page.locator('.areas circle')).toHaveCount(600);
    await app.press('Throw away');
    await expect(app.caption).toContainText('of 600');
    const kept = await page.locator('.areas circle:not(.thrown)').count();
    await expect(app.caption).toContainText(`${kept} of 600`);
    expect(Math.abs(kept - 300)).toBeLessThan(60);
  });

  for (const [keys, reason] of [
    ['opened=1', 'door that you picked'],
    ['opened=none', 'rule does not let him'],
    ['host=devil&prior=0,1/2,1/2', 'prior is 0'],
    ['opened=2,3', 'a door to switch to'],
  ]) {
    test(`${keys} gets an explanation and no number`, async ({ app }) => {
      await app.open(`monty/bayes?${keys}&step=last`);
      await expect(app.alert).toContainText(reason);
      expect(await app.results()).toEqual({});
    });
  }
});

test.describe('unknown', () => {
  test('the average and the update give opposite advice', async ({ app, page }) => {
    await app.open('monty/unknown?step=last');
    await expect(page.locator('.mistaken')).toContainText('40%. Stay.');
    await app.expectResults({ 'car:2': '6/11', 'host:classic': '9/11', advice: 'switch' });
  });

  test('a slider keeps the total at 1, and typing need not', async ({ app, page }) => {
    await app.open('monty/unknown?step=last');
    await page.getByRole('slider', { name: /Angel/ }).fill('50');
    await expect.poll(() => app.key('hosts')).toBe('classic:3/10,devil:1/5,angel:1/2');
    await app.field('Devil').fill('0');
    await expect(app.alert).toContainText('add up to');
    expect(await app.results()).toEqual({});
    await app.field('Ignorant').fill('0,2');
    await app.expectResults({ 'host:devil': '0', 'host:ignorant': '4/23' });
  });

  test('the belief leads to the mystery host', async ({ app, page }) => {
    await app.open('monty/unknown?seed=3');
    await app.press('Mystery host');
    await playRound(app, page);
    await app.press('Play 5', 8);
    await expect(page.locator('.stranger')).toContainText('41 rounds');
    const widths = await page
      .locator('.track > span')
      .evaluateAll((bars) => bars.map((bar) => parseFloat(bar.style.width)));
    await page
      .locator('.suspects th button')
      .nth(widths.indexOf(Math.max(...widths)))
      .click();
    await expect(app.caption).toContainText('Right!');
    await app.press('New host');
    await expect(page.locator('.stranger')).toContainText('0 rounds');
  });
});

test('minimax: owing the offer turns the guarantee round', async ({ app, page }) => {
  await app.open('monty/minimax?step=2');
  await page.getByRole('slider').fill('100');
  await app.expectResults({ guarantee: '0' });
  await expect(page.locator('.worst')).toContainText('Devil');
  await app.press('He must offer');
  await app.expectResults({ guarantee: '2/3' });
});
