import { expect, test } from './support/app.mjs';

test.use({ reducedMotion: 'reduce' });

test('the answer is not shown until the rectangle is rescaled', async ({ app }) => {
  await app.open('monty/stories?story=test&step=cut');
  expect(await app.results()).toEqual({});
  await app.onward();
  await app.expectResults({ answer: '1/12' });
});

test('how the boy is learnt of changes the answer', async ({ app }) => {
  await app.open('monty/stories?story=children&step=last');
  await app.expectResults({ answer: '1/3' });
  await app.press('You met one');
  await app.expectResults({ answer: '1/2' });
});

test('a story of one’s own has its names', async ({ app }) => {
  await app.open('monty/stories?story=own&prior=1/4,3/4&given=1,1/3&names=Rain,Dry&step=last');
  await expect(app.role('stage')).toContainText('Rain');
  await app.expectResults({ 'posterior:1': '1/2', 'posterior:2': '1/2' });
});
