// Going further with Penney's game: the best reply, the proof and free races.
import { expect, test } from './support/app.mjs';

test.describe('reply', () => {
  test("the student's reply is ranked, and ranked again when it changes", async ({ app }) => {
    await app.open('penney/reply?words=HHH&try=TTH');
    await app.press('Rank it');
    await expect(app.caption).toContainText('TTH takes place 2 of 7');
    await app.field('Your reply').fill('THH');
    await expect(app.caption).toContainText('as good as a reply can be');
    await app.field('Your reply').fill('TH');
    await expect(app.alert).toContainText('3 letters');
  });

  test('the popular rule is shown failing, even for a word on which it holds', async ({ app }) => {
    await app.open('penney/reply?words=HTH&step=5');
    await expect(app.caption).toContainText('Against HHTH the rule picks THHT, but HHHT does better');
  });

  test('on a biased coin the search beats the recipe', async ({ app }) => {
    await app.open('penney/reply?words=HHTH&p=1/3&step=6');
    await expect(app.caption).toContainText('the recipe misses the best: TTTH');
    await app.press('Next', 2);
    await app.expectResults({ reply: 'TTTH', 'win:2': '116/135' });
  });

  test('only a biased coin limits the length', async ({ app }) => {
    const word = 'H'.repeat(32);
    await app.open(`penney/reply?words=${word}&step=last`);
    await app.expectResults({ reply: `T${word.slice(1)}` });
    await app.open(`penney/reply?words=${word}&p=3/5&step=last`);
    await expect(app.alert).toContainText('12 letters');
    expect(await app.results()).toEqual({});
  });
});

test.describe('proof', () => {
  test('every game of one word ends with the same purses', async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await app.open('penney/proof?seed=1&step=4');
    for (let game = 0; game < 3; game += 1) {
      await expect(page.locator('.gambler:not(.bust)')).toHaveText(['16', '4']);
      await app.press('Another game');
      await app.settled();
    }
  });

  test('a game is replayed toss by toss, to the end that a link opens on', async ({ app }) => {
    await app.open('penney/proof?seed=3&step=4');
    const ending = await app.caption.textContent();
    await app.open('penney/proof?seed=3&step=3');
    await app.press('To the end');
    await expect(app.caption).toContainText(/still betting|everyone has lost/);
    await expect(app.caption).toHaveText(ending, { timeout: 15_000 });
  });

  test('a game too long to play is named, and the answer still exact', async ({ app }) => {
    const words = `words=${'H'.repeat(30)},${'T'.repeat(30)}`;
    await app.open(`penney/proof?${words}&step=4`);
    await expect(app.caption).toContainText('2.15×10⁹');
    await app.visit(`penney/proof?${words}&step=last`);
    await app.expectResults({ 'wait:1': `${2 ** 31 - 2}`, length: `${2 ** 30 - 1}` });
  });

  test('any other pair offers the one where the longer wait wins', async ({ app }) => {
    await app.open('penney/proof?words=HHH,THH&step=last');
    await app.press('Can the longer wait win?');
    await app.expectResults({ 'wait:1': '20', 'wait:2': '18', length: '90/7' });
  });
});

test.describe('race', () => {
  test('a preset asks first, and then tells', async ({ app, page }) => {
    await app.open('penney/race?step=1');
    await page.getByRole('combobox', { name: 'Surprises' }).selectOption('ABRACADABRA');
    await expect(page.locator('.question')).toContainText('monkey');
    await expect.poll(() => app.results()).toEqual({});
    await app.settled();
    await app.press('Solve');
    await app.expectResults({ 'wait:1': `${26 ** 11 + 26 ** 4 + 26}` });
    await expect(app.caption).toContainText('plays at most');
  });

  test('the four words of the circle share the wins evenly', async ({ app }) => {
    await app.open('penney/race?words=HHT,THH,TTH,HTT&step=1');
    await app.expectResults({ 'win:1': '1/4', 'win:2': '1/4', 'win:3': '1/4', 'win:4': '1/4' });
  });

  test('words are added up to eight, and each fits the race', async ({ app }) => {
    await app.open('penney/race?words=HHH&step=1');
    await app.press('Add a word', 7);
    await app.expectResults({ 'win:8': '1/8', length: '3' });
    await expect(app.button('Add a word')).toHaveAttribute('aria-disabled', 'true');
  });

  test('a face is edited in its own field, with a decimal comma', async ({ app }) => {
    await app.open('penney/race?words=ab,ba&die=a:1/2,b:1/4&step=1');
    await expect(app.alert).toContainText('add up to');
    await app.field('Face 1').fill('a:0,75');
    await app.expectResults({ 'win:1': '3/4' });
  });

  test('the same seed gives the same score, played or opened', async ({ app, page }) => {
    const score = async () => {
      await expect(app.caption).toContainText('After 100 games');
      return page.locator('.won').allTextContents();
    };
    await app.open('penney/race?seed=9&step=1');
    await app.press('Play one');
    await expect(app.caption).toContainText('wins', { timeout: 20_000 });
    await app.press('Play 100');
    const played = await score();
    await app.open('penney/race?seed=9&step=3');
    expect(await score()).toEqual(played);
  });

  test('the chart finds where the first player gains the edge', async ({ app }) => {
    await app.open('penney/race?words=HHH,THH&step=last');
    await expect(app.caption).toContainText('0.794');
  });
});
