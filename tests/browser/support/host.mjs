// Hosts: a course page on another origin than the app's, and a server that misbehaves.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { App, SITE } from './app.mjs';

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

/** Answers with the first half of a file, as if that were all, and lets the browser keep it for ever. */
export function cutShort(name, response, site = SITE) {
  const bytes = readFileSync(path.join(site, name));
  response.writeHead(200, { 'cache-control': 'max-age=31536000, immutable' });
  response.end(bytes.subarray(0, bytes.length / 2));
  return true;
}
