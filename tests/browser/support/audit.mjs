// What is wrong with a page as it stands: overflow, and axe's findings.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export async function overflows(page) {
  if ((await overflowsNow(page)).length === 0) return [];
  // A figure takes a few frames to measure its room and fit itself to it.
  await page.waitForTimeout(500);
  return overflowsNow(page);
}

function overflowsNow(page) {
  return page.evaluate(() => {
    const faults = [];
    const root = document.documentElement;
    if (root.scrollWidth > root.clientWidth) faults.push(`the page is ${root.scrollWidth}px wide`);
    const figure = document.querySelector('.figure');
    if (!figure) return faults;
    const card = figure.getBoundingClientRect();
    if (root.dataset.mode === 'present' && card.bottom > innerHeight + 1) faults.push('the figure runs off the screen');
    for (const element of figure.querySelectorAll('*')) {
      const box = element.getBoundingClientRect();
      const sticksOut = box.width > 0 && (box.right > card.right + 1 || box.left < card.left - 1);
      if (
        sticksOut &&
        !element.parentElement.closest('.scroll, .unseen, svg') &&
        element.checkVisibility({ visibilityProperty: true })
      ) {
        faults.push(`sticks out of the figure: ${element.outerHTML.slice(0, 90)}`);
      }
    }
    return faults.slice(0, 4);
  });
}

export async function axeFindings(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(async (tags) => {
    // The buttons stick to the bottom of the window and cover whatever has not been scrolled to
    // yet, which axe would count against the covered target's size.
    const controls = [...document.querySelectorAll('.controls')];
    controls.forEach((row) => (row.style.position = 'relative'));
    const { violations } = await window.axe.run({ runOnly: tags, resultTypes: ['violations'] });
    controls.forEach((row) => row.style.removeProperty('position'));
    return violations.map(
      ({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html.slice(0, 140)} ${nodes[0].any[0]?.message ?? ''}`,
    );
  }, WCAG_22_AA);
}
