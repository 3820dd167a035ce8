// The `app` fixture: the built site in a page, with any console error or outside request failing the test.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { serve } from '../../../scripts/serve.mjs';

export { expect };

/** The folder under test: by default the one that `make serve` builds. */
export const SITE = process.env.SITE ?? 'target/site';
export const SINGLE_FILE = path.join(SITE, 'suckerbet.html');
export const SINGLE_FILE_URL = pathToFileURL(SINGLE_FILE).href;

/** Every scene's path, read from the app's own list. */
export const SCENES = [...readFileSync('src/ui/scenes.rs', 'utf8').matchAll(/^ {4}scene!\(([a-z /]+),/gm)].map(
  ([, scene]) => scene.replaceAll(' ', ''),
);

export class App {
  /** `page` may also be a frame. */
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  /** Loads a link such as `penney/play?seed=1` afresh, and waits for its results. */
  async open(link) {
    if (this.page.url() !== 'about:blank') await this.page.goto('about:blank');
    await this.page.goto(`${this.url}#/${link}`);
    await this.settled();
  }

  /** Follows a link without loading the app again. */
  async visit(link) {
    await this.page.evaluate((hash) => {
      location.hash = hash;
      return new Promise((done) => setTimeout(done));
    }, `#/${link}`);
    await this.settled();
  }

  /** Waits until nothing is busy, and then for two frames. */
  async settled() {
    await this.page.waitForFunction(() => {
      const isIdle = document.querySelector('main') && !document.querySelector('[aria-busy=true]');
      return isIdle && new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(true))));
    });
  }

  result(name) {
    return this.page.locator(`[data-name="${name}"]`).first();
  }

  /** Waits until each named result has its value. */
  async expectResults(values) {
    for (const [name, value] of Object.entries(values)) await expect(this.result(name)).toHaveAttribute('value', value);
  }

  /** All visible named results, by name. */
  results() {
    return this.page.evaluate(() => {
      const shown = [...document.querySelectorAll('[data-name][value]')].filter((element) => element.checkVisibility());
      return Object.fromEntries(shown.map((element) => [element.dataset.name, element.getAttribute('value')]));
    });
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async press(name, times = 1) {
    for (let count = 0; count < times; count += 1) await this.button(name).click();
  }

  field(label) {
    return this.page.getByRole('textbox', { name: label, exact: true });
  }

  get alert() {
    return this.page.getByRole('alert');
  }

  /** A part of the step, by its `data-role`. */
  role(name) {
    return this.page.locator(`[data-role="${name}"]`);
  }

  scene() {
    return this.page.locator('main').getAttribute('data-scene');
  }

  /** The name of the step on screen. */
  step() {
    return this.page.locator('main').getAttribute('data-step');
  }

  /** Presses the big button. */
  async onward(times = 1) {
    for (let count = 0; count < times; count += 1) {
      await this.role('onward').click();
      await this.settled();
    }
  }

  /** Presses the choice that has these words. */
  async answer(words) {
    await this.role('answer').filter({ hasText: words }).first().click();
    await this.settled();
  }

  /** Opens the sheet, runs `edit`, and closes it. */
  async inSheet(edit) {
    await this.role('options').click();
    await edit();
    await this.page.keyboard.press('Escape');
    await this.settled();
  }

  /** Drags the first slider through `values`, one a frame. */
  async drag(values, { isLetGo = true } = {}) {
    const slider = this.page.getByRole('slider').first();
    await slider.evaluate(async (element, values) => {
      for (const value of values) {
        element.value = value;
        element.dispatchEvent(new Event('input', { bubbles: true }));
        await new Promise(requestAnimationFrame);
      }
    }, values);
    if (isLetGo) await slider.dispatchEvent('change');
  }

  /** Presses an item of the menu. */
  async menu(item) {
    await this.page.locator('.header > .tool').click();
    await this.page.getByRole('dialog').getByRole('button', { name: item }).click();
    await this.settled();
  }

  /** From the next load on, a job that reports its progress never ends, however fast the machine. */
  holdLongJobs() {
    return this.page.addInitScript(() => {
      const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, 'onmessage');
      Object.defineProperty(Worker.prototype, 'onmessage', {
        set(listener) {
          let isLong = false;
          const filter = (event) => {
            isLong = typeof event.data === 'number' || (isLong && event.data !== null);
            if (!(isLong && event.data instanceof Uint8Array)) listener(event);
          };
          set.call(this, listener && filter);
        },
      });
    });
  }

  /** The value of a key in the address bar. */
  key(name) {
    return new URLSearchParams(this.page.url().split('#')[1]?.split('?')[1]).get(name);
  }
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
    async ({}, use) => {
      const site = await serve(SITE);
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],
  app: async ({ page, site }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => {
      if (/^https?:\/\/(?!127\.0\.0\.1|localhost)/.test(request.url())) faults.push(`request to ${request.url()}`);
    });
    await use(new App(page, site.url));
    expect(faults).toEqual([]);
  },
});
