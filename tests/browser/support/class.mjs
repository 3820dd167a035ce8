// The `school` fixture: the real relay on loopback, a projector, and as many phones as a test asks for.
import { chromiumPath } from '../../../scripts/browsers.mjs';
import { startRelay } from '../../../scripts/relay.mjs';
import { App, SITE, test as base, expect } from './app.mjs';

export { expect };

/** A name for loopback that the browser does not trust, as it does not a laptop on a school's network. */
export const HOST = 'laptop.test';
const PROJECTOR = { width: 1024, height: 768 };
const PHONE = { width: 360, height: 640 };

class School {
  faults = [];
  contexts = [];

  constructor(browser) {
    this.browser = browser;
  }

  /** On a free port at first, and after that on the same one. */
  async startRelay() {
    this.relay = await startRelay(SITE, this.relay?.port);
    this.url = `http://${HOST}:${this.relay.port}/`;
  }

  stopRelay() {
    return this.relay.stop();
  }

  async device(viewport, address) {
    const context = await this.browser.newContext({ viewport, reducedMotion: 'reduce' });
    this.contexts.push(context);
    const page = await context.newPage();
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('console', (message) => {
      // The browser reports each request that fails, which these tests bring about.
      const isOutage = message.location().url.includes('/live/') || /net::ERR_|Failed to fetch/.test(message.text());
      if (message.type() === 'error' && !isOutage) this.faults.push(message.text());
    });
    await page.goto(address);
    const app = new App(page, address.split('#')[0]);
    await app.settled();
    return app;
  }

  projector(link, site = this.url) {
    return this.device(PROJECTOR, `${site}#/${link}`);
  }

  phone(address) {
    return this.device(PHONE, address);
  }

  /** Presses the projector's button, and returns the link for phones. */
  async openRoom(projector) {
    await projector.role('live').click();
    const link = await projector.page.getByRole('dialog').locator('[data-role=join]').getAttribute('href');
    await projector.page.keyboard.press('Escape');
    return link;
  }
}

/** As a locked phone does, it stops its page and drops its connections. Returns how to unlock it. */
export async function lock({ page }) {
  const session = await page.context().newCDPSession(page);
  await page.context().setOffline(true);
  await session.send('Page.setWebLifecycleState', { state: 'frozen' });
  return async () => {
    await session.send('Page.setWebLifecycleState', { state: 'active' });
    await page.context().setOffline(false);
  };
}

export const expectStep = (app, step) => expect(app.page.locator('main')).toHaveAttribute('data-step', step);

export const test = base.extend({
  launchOptions: [
    { executablePath: chromiumPath, args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, '--no-proxy-server'] },
    { scope: 'worker' },
  ],
  school: async ({ browser }, use) => {
    const school = new School(browser);
    await school.startRelay();
    await use(school);
    for (const context of school.contexts) await context.close();
    await school.stopRelay();
    expect(school.faults).toEqual([]);
  },
});
