// Seeded abuse of every scene. Whatever happens, there is no panic, hang or blank page.
import { SCENES, expect, test } from './support/app.mjs';

const SEED = Number(process.env.MONKEY_SEED ?? 1969);
const PRESSES = 60;
const LINKS = 25;

const MARKUP = '"><img src=x onerror=alert(1)><b id=injected>';
const VALUES = [
  ...['', ' ', '0', '1', '2', '3', '5', '13', '100', '101', '-1', '1e12', '1e99', '18446744073709551616', 'last', 'on'],
  ...[
    '1/2',
    '0,6',
    '1/0',
    '999999999/1000000000',
    '1e-9',
    '%',
    'NaN',
    '5:9',
    '0:0',
    '13:0',
    ':',
    ',',
    ',,',
    ';',
    '2-99',
  ],
  ...[
    'H',
    'HT',
    'ОРО',
    'H,T',
    'HH,THH',
    'HT,HT',
    'HTH,HHT,TTT',
    `${'H'.repeat(32)},${'HT'.repeat(16)}`,
    'H'.repeat(33),
  ],
  ...[
    'AKQJT98765432',
    'KJxxx',
    'xxxxxxxxxxxxxx',
    '-',
    'A-Z',
    'a:1/2,b:1/2',
    'devil',
    'custom',
    'biased',
    'all',
    '🎲',
    MARKUP,
  ],
];
const KEYS =
  `words p tosses within n arrows show die games host q table doors opens prior pick opened hosts switch offer
  missing vacant north south tricks losers seed step tossed desks plan theme text
  said hands explore deck cars choices story given names`.split(/\s+/);

/** Mulberry32. */
function generator(seed) {
  const next = () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  return { next, pick: (items) => items[Math.floor(next() * items.length)] };
}

/** Runs in the page: works one visible control of the scene or its sheet, and returns after the next frame. */
function work([which, amount, text]) {
  const within = document.querySelector('dialog[open]') ?? document.querySelector('.board');
  const all = within.querySelectorAll('button, input, select, summary, [role=button]');
  const controls = [...all].filter((control) => control.checkVisibility());
  const control = controls[Math.floor(which * controls.length)];
  if (control?.matches('[type=text], [type=range], select')) {
    if (control.type === 'range') control.value = Math.round(+control.min + amount * (control.max - control.min));
    else if (control.type === 'text') control.value = text;
    else control.selectedIndex = Math.floor(amount * control.length);
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  } else {
    control?.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true }));
  }
  return new Promise(requestAnimationFrame);
}

/** Runs in the page. */
function follow(hash) {
  location.hash = hash;
  return new Promise((done) => setTimeout(done, 30));
}

/** Runs in the page. */
function look() {
  const main = document.querySelector('main');
  return {
    isShown: Boolean(main?.offsetHeight),
    scene: main?.dataset.scene,
    hasAlert: [...document.querySelectorAll('[role=alert]')].some((alert) => alert.checkVisibility()),
    injected: Boolean(document.querySelector('#injected, img')),
    garbage: /undefined|\binf\b|\{\d/.exec(main?.innerText ?? '')?.[0],
  };
}

/** Acts and looks in one call, since calls cost more than presses. */
async function expectAliveAfter(page, act, argument) {
  let state = await page.evaluate(`(${act})(${JSON.stringify(argument)}).then(${look})`);
  if (!state.isShown) {
    await expect(page.locator('main'), page.url()).toBeVisible();
    state = await page.evaluate(look);
  }
  expect(state, page.url()).toMatchObject({ injected: false, garbage: undefined });
  return state;
}

for (const [index, scene] of SCENES.entries()) {
  test(`${scene} survives random presses and mangled links`, async ({ app, page }) => {
    const { next, pick } = generator(SEED + index);
    await page.addInitScript(() => (window.print = () => {}));
    await app.open(`${scene}?seed=1`);
    const keysSeen = new Set();
    for (let press = 0; press < PRESSES; press += 1) {
      const state = await expectAliveAfter(page, work, [next(), next(), pick(VALUES)]);
      for (const key of new URLSearchParams(page.url().split('?')[1]).keys()) keysSeen.add(key);
      // Bad input, or the way on, would otherwise keep most of the controls idle for the rest of the run.
      const isAstray = state.scene !== scene || (press % 6 === 5 && state.hasAlert);
      if (isAstray) await app.visit(`${scene}?seed=${press}&step=${press % 5}`);
    }

    for (let count = 0; count < LINKS; count += 1) {
      const pair = (keys) => `${pick(keys)}=${encodeURIComponent(pick(VALUES))}`;
      const query = [`step=${pick(['0', '2', 'last'])}`, pair([...keysSeen, 'seed']), pair(KEYS), pair(KEYS)].join('&');
      const cut = next() < 0.2 ? query.slice(0, -Math.ceil(next() * 8)) : query;
      await expectAliveAfter(page, follow, `#/${scene}?${cut}`);
    }
  });
}

test('text from a link stays text in the snippet', async ({ app }) => {
  await app.open(`penney/conway?words=${encodeURIComponent(MARKUP)}&note=${MARKUP}`);
  await app.inSheet(() => expect(app.field('A')).toHaveValue(MARKUP));
  await app.press('Share');
  await app.page.getByLabel('The frame alone').check();
  const snippet = await app.field('Frame for a course page').inputValue();
  expect(snippet).toMatch(/^<iframe data-suckerbet src="[^"<>]*" title="[^"<>]*" [^<>]*><\/iframe>$/);
});
