// Walks a scene by its marks alone, and says what is wrong with the frame at each step.

export const PHONE = { width: 360, height: 640 };
export const PROJECTOR = { width: 1024, height: 768 };
export const LAPTOP = { width: 1366, height: 768 };

/** Runs in the page. */
function frameFaults() {
  const faults = [];
  const root = document.documentElement;
  const part = (role) => document.querySelector(`[data-role=${role}]`);
  const stage = part('stage');
  const card = document.querySelector('.card');
  const mayScroll = document.querySelector('.scene.long') || root.dataset.mode === 'embed';
  if (root.scrollWidth > root.clientWidth) faults.push(`the page is ${root.scrollWidth}px wide`);
  if (!mayScroll && root.scrollHeight > innerHeight + 1) faults.push(`the page is ${root.scrollHeight}px tall`);
  if (stage.getBoundingClientRect().bottom > card.getBoundingClientRect().top)
    faults.push('the card covers the figure');
  const down = stage.scrollHeight - stage.clientHeight;
  const across = stage.scrollWidth - stage.clientWidth;
  if (down > 2) faults.push(`the figure is ${down}px too tall for its ${stage.clientHeight}px`);
  if (across > 2) faults.push(`the figure is ${across}px too wide`);
  if (!part('say').textContent.trim()) faults.push('nothing is said');
  if (part('ask') && !part('answer')) faults.push('a question has no answers');
  for (const alert of document.querySelectorAll('[role=alert]')) {
    if (alert.checkVisibility()) faults.push(`alert: ${alert.textContent}`);
  }

  const [least, leastInFormula] = root.dataset.mode === 'present' ? [20, 20] : [13, 11];
  const texts = document.createTreeWalker(document.querySelector('.board'), NodeFilter.SHOW_TEXT);
  const small = new Map();
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || element.closest('.unseen, title')) continue;
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    const scale = element.getScreenCTM?.() ?? { a: 1, b: 0 };
    const size = parseFloat(getComputedStyle(element).fontSize) * Math.hypot(scale.a, scale.b);
    const floor = element.closest('mfrac, msub, msup, msubsup, sub, sup') ? leastInFormula : least;
    if (size < floor - 0.3) small.set(size.toFixed(1), texts.currentNode.data.slice(0, 20));
  }
  return [...faults, ...[...small].map(([size, text]) => `“${text}” is ${size}px`)];
}

/** A figure takes a few frames to measure its room, so a fault must still be there a moment later. */
export async function faultsOf(page) {
  if ((await page.evaluate(frameFaults)).length === 0) return [];
  await page.waitForTimeout(300);
  return page.evaluate(frameFaults);
}

/**
 * Runs in the page: presses an answer, a different one each turn, or else the big button. Once the
 * page has settled it tells where that led, all in one call, since calls cost more than presses.
 */
async function pressOn(turn) {
  const shown = (role) => [...document.querySelectorAll(`[data-role=${role}]`)].filter((it) => it.checkVisibility());
  const answers = shown('answer');
  const control = answers[turn % answers.length] ?? shown('onward')[0];
  control.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true }));

  const deadline = performance.now() + 15_000;
  for (let idleFrames = 0; idleFrames < 2;) {
    await new Promise(requestAnimationFrame);
    const isIdle = document.querySelector('main') && !document.querySelector('[aria-busy=true]');
    idleFrames = isIdle ? idleFrames + 1 : 0;
    if (!isIdle && performance.now() > deadline) throw new Error(`${location.hash} does not settle`);
  }
  return { ...document.querySelector('main').dataset };
}

const MAX_PRESSES = 150;

/** Presses on until the scene is left, calling `look` once at each step. Returns the steps' names. */
export async function walkScene(app, look, firstTurn = 0) {
  let here = await app.page.evaluate(() => ({ ...document.querySelector('main').dataset }));
  const { scene } = here;
  const steps = [];
  for (let press = 0; press < MAX_PRESSES; press += 1) {
    if (here.scene !== scene) return steps;
    if (steps.at(-1) !== here.step) {
      steps.push(here.step);
      await look(here.step);
    }
    here = await app.page.evaluate(pressOn, firstTurn + press);
  }
  throw new Error(`${scene} does not end; it is stuck at ${steps.at(-1)}`);
}
