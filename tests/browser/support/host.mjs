// A course page on another origin than the app's.
import { createServer } from 'node:http';
import { App } from './app.mjs';

/** Shows `html` as a page of its own, and returns an `App` for each frame in it. */
export async function hostPage(app, html) {
  const { page } = app;
  const server = createServer((_, response) => {
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
    response.end(`<!doctype html><link rel="icon" href="data:,">${html}`);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  server.close().closeAllConnections();
  const frames = [];
  for (const element of await page.locator('iframe').elementHandles()) {
    const frame = await element.contentFrame();
    await frame.locator('.scene').waitFor();
    frames.push(new App(frame, app.url));
  }
  return frames;
}
