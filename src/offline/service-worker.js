// Keeps a whole build for use with no network.
//
// Every file but the page is named by its content, so a page can only meet its own parts. The page
// comes from the network when it can, which is how a deploy arrives. A new worker takes over only
// when the last tab of the old one has closed, and until then the old build's files are kept.
import { singleFile } from './single-file.js';

/** Milliseconds to wait for the page before the saved one is shown. */
const PATIENCE = 3000;
const PAGE = 'index.html';
const SINGLE_FILE = 'suckerbet.html';
const LICENSE = 'fonts-license.txt';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
/** Two copies of the site on one host share its caches. */
const CACHE_PREFIX = `suckerbet ${scope} `;
const CACHE = CACHE_PREFIX + SITE.build;

worker.addEventListener('install', (event) => event.waitUntil(saveBuild()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).replace(/[?#].*/, '');
  if (request.mode === 'navigate' && (name === '' || name === PAGE)) event.respondWith(openPage(request, savedPage));
  else if (name === SINGLE_FILE) event.respondWith(openPage(request, savedSingleFile));
  else if (/-[0-9a-f]{10}\.\w+$/.test(name)) event.respondWith(openFile(request));
});

/** What an interrupted attempt or an older build has saved is not fetched again. */
async function saveBuild() {
  const cache = await caches.open(CACHE);
  for (const [name, integrity] of Object.entries(SITE.checksums)) {
    await cache.put(name, (await caches.match(name)) ?? (await fetchWhole(name, integrity)));
  }
  await cache.put(LICENSE, await fetch(LICENSE));
  // The page goes in last, so a cache with a page is complete. Hosts add to pages, so it has no checksum.
  const page = await (await fetch(PAGE, { cache: 'no-cache' })).text();
  if (!page.includes(SITE.build)) throw new Error('the server has moved on to another build');
  await cache.put(PAGE, asPage(page));
}

/** The browser's own cache may hold a copy that was cut short. @param {string} name @param {string} integrity */
function fetchWhole(name, integrity) {
  return fetch(name, { integrity }).catch(() => fetch(name, { integrity, cache: 'reload' }));
}

/** @param {string} html */
function asPage(html) {
  return new Response(html, { headers: { 'content-type': 'text/html; charset=utf-8' } });
}

async function takeOver() {
  await worker.clients.claim();
  if (worker.registration.installing) return;
  for (const name of await savedBuilds()) if (name !== CACHE) await caches.delete(name);
}

/** The names of this site's caches, newest first. */
async function savedBuilds() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX)).reverse();
}

async function savedPage() {
  for (const cacheName of await savedBuilds()) {
    const page = await caches.match(PAGE, { cacheName });
    if (page) return page;
  }
}

async function savedSingleFile() {
  const page = await savedPage();
  return page && asPage(await singleFile(await page.text(), openFile));
}

/**
 * @param {Request} request
 * @param {() => Promise<Response | undefined>} saved
 */
async function openPage(request, saved) {
  const fresh = fetch(request.url, { cache: 'no-cache', redirect: request.redirect });
  const whole = fresh.then((response) =>
    response
      .clone()
      .blob()
      .then(() => response),
  );
  /** @type {Promise<null>} */
  const timeUp = new Promise((resolve) => setTimeout(resolve, PATIENCE, null));
  const inTime = await Promise.race([whole, timeUp]).catch(() => null);
  if (inTime && inTime.status < 500) return inTime;
  return (await saved()) ?? fresh;
}

/** @param {Request | string} request */
async function openFile(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}
