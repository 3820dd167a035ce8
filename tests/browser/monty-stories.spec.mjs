import { expect, test } from './support/app.mjs';

test.use({ reducedMotion: 'reduce' });

test('taking the test’s accuracy for the answer gets its own reply', async ({ app }) => {
  await app.open('monty/stories?story=test&step=guess');
  await app.answer('90%');
  expect(await app.results()).toEqual({});
  while ((await app.step()) !== 'rescale') await app.onward();
  await expect(app.role('verdict')).toContainText('how often it gives the clue');
  await app.expectResults({ answer: '1/12' });
});

test('how the boy is learnt of changes the answer', async ({ app }) => {
  await app.open('monty/stories?story=children&step=last');
  await app.expectResults({ answer: '1/3' });
  await app.press('You met one');
  await app.expectResults({ answer: '1/2' });
});

test('a story of one’s own has its names, and no more than it needs', async ({ app }) => {
  const own = 'monty/stories?story=own&prior=1/4,3/4&given=1,1/3&step=last';
  await app.open(`${own}&names=Rain,Dry`);
  await expect(app.role('stage')).toContainText('Rain');
  await app.expectResults({ 'posterior:1': '1/2', 'posterior:2': '1/2' });
  await app.visit(`${own}&names=Rain,Dry,Snow`);
  await expect(app.alert).toContainText('more names');
});
