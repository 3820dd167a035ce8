// Makes a site of a build's pieces: files named by their content, the page that lists them, the
// service worker that saves them, and the single file that holds them all.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { singleFile } from '../../src/offline/single-file.js';
import { patch } from './patch.mjs';
import { strictPolicy } from './policy.mjs';

/**
 * @typedef {object} Manifest What the page holds in `#manifest`. Files go by their plain names.
 * @property {string} build Changes with any byte of the site.
 * @property {Record<string, string>} files The address of each file.
 * @property {Record<string, number>} sizes The bytes in each file, by which one that is cut short is known.
 * @property {Record<string, string[]>} parts The files that each part needs, beside the first module.
 * @property {Record<string, string>} scenes The part that holds each scene, if it is not in the first module.
 */

export const TARGET = process.env.CARGO_TARGET_DIR ?? 'target';
/** Where a release build leaves its pieces. */
export const PIECES = path.join(TARGET, 'pieces');

const ICON = 'icon.png';
const WEB_MANIFEST = 'app.webmanifest';
const LICENSE = 'fonts-license.txt';
const FONT = /url\(([\w-]+\.woff2)\)/g;

/** @param {Buffer | string} content */
const digest = (content) => createHash('sha256').update(content).digest();
/** @param {Buffer | string} content */
const shortHash = (content) => digest(content).toString('hex').slice(0, 10);

/**
 * @param {string} pieces a folder as scripts/site/release.mjs fills it
 * @param {string} site
 */
export async function assemble(pieces, site) {
  /** @param {string} name */
  const piece = (name) => readFileSync(path.join(pieces, name));
  /** @type {(name: string, content: Buffer | string) => void} */
  const write = (name, content) => writeFileSync(path.join(site, name), content);

  /** @type {Manifest['files']} */
  const files = {};
  /** @type {Manifest['sizes']} */
  const sizes = {};
  /** @type {Record<string, string>} */
  const checksums = {};
  /** @type {(name: string, content: Buffer | string) => void} */
  const publish = (name, content) => {
    files[name] = name.replace(/\.\w+$/, (extension) => `-${shortHash(content)}${extension}`);
    sizes[name] = Buffer.byteLength(content);
    write(files[name], content);
    // Some hosts recompress pictures, and an installed app keeps its own icon.
    if (name !== ICON) checksums[files[name]] = `sha256-${digest(content).toString('base64')}`;
  };

  mkdirSync(site, { recursive: true });
  const binaries = readdirSync(pieces).filter((name) => /\.(css|wasm|woff2)$/.test(name));
  for (const name of binaries) publish(name, piece(name));
  write(LICENSE, piece(LICENSE));
  publish(ICON, readFileSync(`src/offline/${ICON}`));
  publish(
    WEB_MANIFEST,
    patch(readFileSync(`src/offline/${WEB_MANIFEST}`, 'utf8'), ICON, () => files[ICON]),
  );

  const scripted = withScript(piece('index.html').toString(), piece('suckerbet.js').toString());
  const bare = patch(scripted, FONT, (_, name) => `url(${files[name]})`);
  const build = shortHash(bare + serviceWorker({}) + JSON.stringify(files));
  const page = withManifest(bare, { build, files, sizes, ...JSON.parse(piece('parts.json').toString()) });

  write('index.html', page);
  write('suckerbet.html', await singleFile(page, async (name) => new Response(readFileSync(path.join(site, name)))));
  write('service-worker.js', serviceWorker({ build, checksums }));
  write('content-security-policy.txt', `${strictPolicy(page)}\n`);
}

/** @param {object} site as src/offline/site.d.ts has it */
function serviceWorker(site) {
  const options = { bundle: true, minify: true, target: 'es2022', define: { SITE: JSON.stringify(site) } };
  return buildSync({ entryPoints: ['src/offline/service-worker.js'], write: false, ...options }).outputFiles[0].text;
}

/** @param {string} page @param {string} script */
function withScript(page, script) {
  return patch(page, /import start from '\.\/suckerbet\.js';\s*window\.startApp\(start\);/g, () => script);
}

/** @param {string} page @param {Manifest} manifest */
function withManifest(page, manifest) {
  return patch(page, 'id="manifest">null', () => `id="manifest">${JSON.stringify(manifest)}`);
}
