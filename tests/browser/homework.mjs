import { expect } from './support/app.mjs';

/** Works the open exercise out afresh: a lone jack is 11 to 12 against Q J. */
export async function solveChoice(sco) {
  const [above, below = 1] = await sco.page.locator('.statement math').first().locator('mn').allTextContents();
  await sco.role('blank').fill(`${11 * below}/${11 * below + 12 * above}`);
  await sco.press('Check');
  await expect(sco.role('say')).toContainText('Right.');
}
