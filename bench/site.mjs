// Serves a built site on loopback, gzipped as a host would serve it, and starts Chromium.
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { chromiumPath } from '../scripts/browsers.mjs';
import { TYPES, serve } from '../scripts/serve.mjs';
import { readManifest } from '../scripts/site/manifest.mjs';

export const SITE = process.env.SITE ?? 'dist';

/**
 * @param {string} folder
 * @param {Record<string, string>} [addresses] by which a benchmark may ask for a module's plain name
 */
export function serveGzipped(folder, addresses = {}) {
  const names = readdirSync(folder).filter((name) => TYPES[path.extname(name)]);
  const files = new Map(names.map((name) => [name, gzipSync(readFileSync(path.join(folder, name)))]));
  // Saving the site for offline use would disturb the timings.
  files.set('service-worker.js', gzipSync(''));
  return serve(folder, {
    base: '/',
    intercept(name, response) {
      const body = files.get(addresses[name] ?? name);
      if (body)
        response.writeHead(200, { 'content-type': TYPES[path.extname(name)], 'content-encoding': 'gzip' }).end(body);
      return Boolean(body);
    },
  });
}

export async function openSite() {
  const server = await serveGzipped(SITE, readManifest(SITE).files);
  const browser = await chromium.launch({ executablePath: chromiumPath });
  const close = async () => {
    await browser.close();
    server.close();
  };
  return { browser, url: server.url, close };
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
