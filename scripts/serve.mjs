// A static server on loopback, for the browser tests and the screenshots.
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
 * Serves a folder under a sub-path, as a course server would, on a free port.
 * @param {string} folder
 * @param {(name: string, response: import('node:http').ServerResponse) => boolean} [intercept]
 *   Sees each request for a file, and returns true to take it over.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve(folder, intercept) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://localhost');
    const name = pathname.match(/^\/course\/site\/([\w.-]*)$/)?.[1];
    const file = path.join(folder, name || 'index.html');
    if (name !== undefined && intercept?.(path.basename(file), response)) return;
    const body = name === undefined ? null : await readFile(file).catch(() => null);
    response.writeHead(body ? 200 : 404, { 'content-type': TYPES[path.extname(file)] ?? 'text/plain' });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', () => listening(null)));
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/course/site/`, close: () => server.close().closeAllConnections() };
}
