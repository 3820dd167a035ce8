// Serves a built site on loopback, gzipped as a host would serve it, and starts Chromium.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { chromiumPath } from '../scripts/browsers.mjs';
import { TYPES } from '../scripts/serve.mjs';
import { readManifest } from '../scripts/site/manifest.mjs';

/** @param {URL} folder */
export async function openSite(folder) {
  const names = readdirSync(folder).filter((name) => TYPES[extname(name)]);
  const files = new Map(names.map((name) => [name, gzipSync(readFileSync(new URL(name, folder)))]));
  const addresses = readManifest(fileURLToPath(folder)).files;
  // Saving the site for offline use would disturb the timings.
  files.set('service-worker.js', gzipSync(''));
  const server = createServer((request, response) => {
    const asked = new URL(request.url ?? '/', 'http://localhost').pathname.slice(1) || 'index.html';
    // A benchmark may ask for a module by its plain name.
    const name = addresses[asked] ?? asked;
    const headers = { 'content-type': TYPES[extname(name)], 'content-encoding': 'gzip' };
    if (files.has(name)) response.writeHead(200, headers).end(files.get(name));
    else response.writeHead(404).end();
  });
  const browser = await chromium.launch({ executablePath: chromiumPath });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = async () => {
    await browser.close();
    server.close();
  };
  return { browser, url: `http://127.0.0.1:${port}/`, close };
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
