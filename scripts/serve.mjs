// A static server on loopback, for `make serve`, the browser tests and the screenshots.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';

/** @type {Record<string, string>} */
export const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
  '.woff2': 'font/woff2',
};

/**
 * @typedef {object} Options
 * @property {string} [base] By default a sub-path, as on a course server.
 * @property {number} [port] By default a free one.
 * @property {(name: string, response: import('node:http').ServerResponse) => boolean} [intercept]
 *   Sees each request for a file, and returns true to take it over.
 */

/**
 * @param {string} folder
 * @param {Options} [options]
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve(folder, { base = '/course/site/', port = 0, intercept } = {}) {
  const server = createServer(async (request, response) => {
    const name = request.url?.match(`^${base}([\\w.-]*)(?:\\?|$)`)?.[1];
    const file = path.join(folder, name || 'index.html');
    if (name !== undefined && intercept?.(path.basename(file), response)) return;
    const body = name === undefined ? null : await readFile(file).catch(() => null);
    response.writeHead(body ? 200 : 404, { 'content-type': TYPES[path.extname(file)] ?? 'text/plain' });
    response.end(body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${address.port}${base}`, close: () => server.close().closeAllConnections() };
}
