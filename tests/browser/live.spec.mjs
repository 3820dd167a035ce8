// A live class, through the real relay. What needs no browser is tested in src/lesson/live and relay/.
import { readFile } from 'node:fs/promises';
import { serve } from '../../scripts/serve.mjs';
import { strictPolicy } from '../../scripts/site/policy.mjs';
import { SITE } from './support/app.mjs';
import { HOST, expect, expectStep, lock, test } from './support/class.mjs';

const click = (projector) => projector.page.keyboard.press('PageDown');
const expectKey = (app, name, value) => expect.poll(() => app.key(name)).toMatch(value);
const bars = (projector) => projector.page.locator('.vote-bars strong');
const reload = async (app) => {
  await app.page.reload();
  await app.settled();
};

test('a lesson loses no answer and counts none twice, whatever breaks', async ({ school }) => {
  const projector = await school.projector('penney/play?mode=present&seed=1');
  const link = await school.openRoom(projector);
  const ann = await school.phone(link);
  const bob = await school.phone(link);

  await test.step('phones follow, and cannot run ahead', async () => {
    await expectStep(ann, 'pick');
    expect(await ann.page.evaluate(() => isSecureContext)).toBe(false);
    await expect(ann.role('onward')).toHaveCount(0);
    await expect(ann.role('options')).toBeHidden();
    await ann.page.locator('.coin-button').first().click();
    await expect(ann.role('status')).toContainText('The teacher leads');
    await ann.expectResults({ 'word:1': 'HTH' });
    await click(projector);
    await ann.answer('The fox');
    await projector.expectResults({ joined: '2', answered: '1' });
    await expectStep(ann, 'guess');
    expect(ann.page.url()).toBe(link);
  });

  const cat = await school.phone(school.url + link.match(/room=(\d{6})/)[1]);
  await test.step('a latecomer joins by the short code, and both sides reload', async () => {
    await cat.answer('even');
    await projector.expectResults({ joined: '3', answered: '2' });
    await reload(ann);
    await reload(projector);
    await expect(ann.role('status')).toContainText('Sent: The fox');
    await projector.expectResults({ joined: '3', answered: '2' });
    await expect(bars(projector)).toHaveCount(0);
  });

  await test.step('an answer given with no network arrives after the vote has ended', async () => {
    await bob.page.context().setOffline(true);
    await bob.answer('even');
    await expect(bob.alert).toContainText('No connection');
    await click(projector);
    await expect(bars(projector)).toHaveText(['0', '1', '1']);
    await bob.page.context().setOffline(false);
    await expect(bars(projector)).toHaveText(['0', '2', '1']);
    await expectKey(projector, 'hands', 'guess:0,2,1');
  });

  await test.step('a teacher with no network goes on by hand, and the phones catch up', async () => {
    await projector.page.context().setOffline(true);
    await expect(projector.alert).toContainText('Go on by hand');
    await click(projector);
    await expectStep(projector, 'match');
    await expectStep(ann, 'guess');
    await projector.page.context().setOffline(false);
    await expectStep(ann, 'match');
    await projector.page.keyboard.press('PageUp');
    await expect(bars(projector)).toHaveText(['0', '2', '1']);
  });

  await test.step('a second vote goes on through a restart of the relay', async () => {
    await projector.press('Ask again');
    await expect(bob.role('status')).toContainText('Your turn');
    await ann.answer('The fox');
    await expect(cat.role('status')).toContainText('Your turn');
    await school.stopRelay();
    await expect(projector.alert).toContainText('Go on by hand');
    await bob.answer('The fox');
    await cat.answer('The class');
    await school.startRelay();
    await projector.expectResults({ joined: '3', answered: '3' });
    await click(projector);
    await expect(bars(projector)).toHaveText(['0', '1', '2', '0', '1', '2']);
  });

  await test.step('a locked phone catches up, and each plays its own games', async () => {
    const unlock = await lock(cat);
    await projector.visit(projector.page.url().split('#/')[1].replace('step=guess', 'step=pool'));
    await expectStep(ann, 'match');
    await unlock();
    await expectStep(cat, 'match');
    await cat.press('Play a game', 2);
    await expect(cat.role('status')).toContainText('2 of 10');
    await reload(cat);
    await cat.press('Play a game');
    await ann.press('Play a game', 10);
    await expect(ann.button('Play a game')).toHaveCount(0);
    await expect(projector.page.locator('.pool-dots > span')).toHaveCount(2);
    await expect(projector.page.locator('.pool')).toContainText('13 games');
  });

  await test.step('each phone gets its own verdict, and the totals save', async () => {
    await click(projector);
    await expect(bob.role('verdict')).toHaveAttribute('data-right', 'true');
    await expect(cat.role('verdict')).toHaveAttribute('data-right', 'false');
    await expect(projector.page.locator('.votes .right')).toContainText('The fox');
    await projector.role('live').click();
    const saving = projector.page.waitForEvent('download');
    await projector.page.getByRole('button', { name: /CSV/ }).first().click();
    expect(await readFile(await (await saving).path(), 'utf8')).toMatch(/,1,"It’s even",2\r\n[^]*,2,"The fox",2\r\n/);
  });

  await test.step('a closed room takes back only its own, and then the class ends', async () => {
    await projector.page.getByLabel('Close to newcomers').check();
    await school.stopRelay();
    await expect(bob.alert).toBeVisible();
    await school.startRelay();
    await expect(bob.alert).toHaveCount(0);
    await ann.page.evaluate(() => sessionStorage.clear());
    await reload(ann);
    await expect(ann.alert).toContainText('closed this room');
    await projector.press('End the class');
    await projector.press('Yes, end it');
    await expect(bob.page.getByRole('status')).toContainText('The class is over');
  });
});

test('phones follow a plan from scene to scene, light up the graph and play Monty Hall', async ({ school }) => {
  const projector = await school.projector('penney/trick?mode=present&plan=penney&step=last');
  const phone = await school.phone(await school.openRoom(projector));
  await expect(phone.page.locator('main')).toHaveAttribute('data-scene', 'penney/trick');
  await click(projector);
  await phone.page.locator('[data-key=THH]').click();
  await projector.expectResults({ answered: '1' });
  await expect(projector.page.locator('.tally')).toHaveCount(0);
  await click(projector);
  await expect(projector.page.locator('.pill:has(.tally)')).toHaveAttribute('data-key', 'THH');
  await projector.press('Next');
  await expect(phone.page.locator('.crown')).toBeVisible();

  await projector.visit('monty/play?mode=present&step=class');
  await expect(projector.page.locator('.live-brief')).toContainText('its own doors');
  for (const choice of ['Stay', 'Switch']) {
    await phone.page.locator('[data-door="1"]').click();
    await phone.answer(choice);
    await phone.onward();
  }
  await expect(phone.role('status')).toContainText('2 of 10');
  await expect(projector.page.locator('.pool')).toContainText(/1 dot.*2.games/);
});

test('a static copy takes its own lesson to the relay it is given, and recalls the class’s guess', async ({
  school,
  site,
}) => {
  const projector = await school.projector('teach?show=live', site.url);
  await projector.field('The relay’s address').fill(school.url);
  await projector.visit('monty/play?mode=present&step=guess-host&lesson=monty/play~Why is that?||&part=1');
  const link = await school.openRoom(projector);
  expect(link).toContain(school.url);
  const phone = await school.phone(link);
  await expect(phone.page.getByText('Why is that?')).toBeVisible();
  await phone.answer('No difference');
  await projector.press('Show the votes');
  await expect(bars(projector)).toHaveText(['0', '1', '0']);
  await projector.visit('monty/end?mode=present');
  await expect(projector.role('stage')).toContainText('No difference');
});

test('a static copy that names its relay keeps the phones, under its strict policy', async ({ school }) => {
  const mark = `<meta name="relay" content="${school.url}">`;
  const page = (await readFile(`${SITE}/index.html`, 'utf8')).replace('<title>', `${mark}<title>`);
  const headers = { 'content-type': 'text/html', 'content-security-policy': strictPolicy(page) };
  const copy = await serve(SITE, {
    intercept: (name, response) => name === 'index.html' && Boolean(response.writeHead(200, headers).end(page)),
  });
  const site = copy.url.replace('127.0.0.1', HOST);
  const projector = await school.projector('penney/play?mode=present&step=guess', site);
  const link = await school.openRoom(projector);
  expect(link).toContain(`${site}#/join`);
  const phone = await school.phone(`${site}#/join`);
  await phone.page.getByRole('textbox').fill(link.match(/room=(\d{6})/)[1]);
  await phone.press('Join');
  await phone.answer('The fox');
  await projector.expectResults({ answered: '1' });
  copy.close();
});

test('a site with no relay offers no room, and asks for none', async ({ app }) => {
  await app.open('penney/play?mode=present&step=guess&votes=guess:7=0*3,2*9');
  await expect(bars(app)).toHaveText(['3', '0', '9']);
  await expect(app.role('live')).toHaveCount(0);
  await app.visit('join?room=123456');
  await expect(app.page.locator('main')).toContainText('no live classes');
});
