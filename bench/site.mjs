// Serves a built site on loopback, gzipped as a host would serve it, and starts Chromium.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';

/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };

/** @param {URL} folder */
export async function openSite(folder) {
  const names = readdirSync(folder).filter((name) => TYPES[extname(name)]);
  const files = new Map(names.map((name) => [name, gzipSync(readFileSync(new URL(name, folder)))]));
  const server = createServer((request, response) => {
    const name = new URL(request.url ?? '/', 'http://localhost').pathname.slice(1) || 'index.html';
    const headers = { 'content-type': TYPES[extname(name)], 'content-encoding': 'gzip' };
    if (files.has(name)) response.writeHead(200, headers).end(files.get(name));
    else response.writeHead(404).end();
  });
  const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath });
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
