// Makes a site of a build's pieces: files named by their content, the page that lists them, the
// service worker that saves them, and the single file that holds them all.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { minifyScript } from './minify.mjs';
import { patch } from './patch.mjs';

/**
 * @typedef {object} Manifest What the page holds in `#manifest`. Files go by their plain names.
 * @property {string} build Changes with any byte of the site.
 * @property {Record<string, string>} files The address of each file.
 * @property {Record<string, string[]>} parts The files that each part needs, beside the first module.
 * @property {Record<string, string>} scenes The part that holds each scene, if it is not in the first module.
 */

export const TARGET = process.env.CARGO_TARGET_DIR ?? 'target';
/** Where a release build leaves its pieces. */
export const PIECES = path.join(TARGET, 'pieces');

const ICON = 'icon.png';
const WEB_MANIFEST = 'app.webmanifest';
const FONT = /url\(([\w-]+\.woff2)\)/g;

/** @param {Buffer | string} content */
const digest = (content) => createHash('sha256').update(content).digest();
/** @param {Buffer | string} content */
const shortHash = (content) => digest(content).toString('hex').slice(0, 10);

/**
 * @param {string} pieces a folder as scripts/site/release.mjs fills it
 * @param {string} site
 */
export function assemble(pieces, site) {
  /** @param {string} name */
  const piece = (name) => readFileSync(path.join(pieces, name));
  /** @type {(name: string, content: Buffer | string) => void} */
  const write = (name, content) => writeFileSync(path.join(site, name), content);

  /** @type {Manifest['files']} */
  const files = {};
  /** @type {Record<string, string>} */
  const checksums = {};
  /** @type {(name: string, content: Buffer | string) => void} */
  const publish = (name, content) => {
    files[name] = name.replace(/\.\w+$/, (extension) => `-${shortHash(content)}${extension}`);
    write(files[name], content);
    // Some hosts recompress pictures, and an installed app keeps its own icon.
    if (name !== ICON) checksums[files[name]] = `sha256-${digest(content).toString('base64')}`;
  };

  mkdirSync(site, { recursive: true });
  const binaries = readdirSync(pieces).filter((name) => /\.(css|wasm|woff2)$/.test(name));
  for (const name of binaries) publish(name, piece(name));
  publish(ICON, readFileSync(`src/offline/${ICON}`));
  publish(
    WEB_MANIFEST,
    patch(readFileSync(`src/offline/${WEB_MANIFEST}`, 'utf8'), ICON, () => files[ICON]),
  );

  const bare = withScript(piece('index.html').toString(), piece('suckerbet.js').toString());
  const serviceWorker = readFileSync('src/offline/service-worker.js', 'utf8');
  const build = shortHash(bare + serviceWorker + JSON.stringify(files));
  const page = withManifest(bare, { build, files, ...JSON.parse(piece('parts.json').toString()) });

  write('index.html', hosted(page, files));
  write('suckerbet.html', singleFile(page, binaries, piece));
  write('service-worker.js', minifyScript(serviceWorker, { SITE: JSON.stringify({ build, checksums }) }));
}

/** @param {string} page @param {string} script */
function withScript(page, script) {
  return patch(page, /import start from '\.\/suckerbet\.js';\s*window\.startApp\(start\);/g, () => script);
}

/** @param {string} page @param {Manifest} manifest */
function withManifest(page, manifest) {
  return patch(page, 'id="manifest">null', () => `id="manifest">${JSON.stringify(manifest)}`);
}

/** @param {string} page @param {Manifest['files']} files */
function hosted(page, files) {
  const withFonts = patch(page, FONT, (_, name) => `url(${files[name]})`);
  return patch(withFonts, '</head>', (end) => `<link rel="apple-touch-icon" href="${files[ICON]}">${end}`);
}

/**
 * @param {string} page
 * @param {string[]} binaries
 * @param {(name: string) => Buffer} piece
 */
function singleFile(page, binaries, piece) {
  /** @param {Buffer} bytes */
  const base64 = (bytes) => bytes.toString('base64');
  const inside = binaries
    .filter((name) => !name.endsWith('.woff2'))
    .map((name) => `<script type="application/octet-stream" id="${name}">${base64(gzipSync(piece(name)))}</script>\n`);
  const licence = `<script type="text/plain" id="fonts-license">${piece('fonts-license.txt')}</script>\n`;
  const marked = patch(page, /^<html /gm, (start) => `${start}data-single-file `);
  const withFonts = patch(marked, FONT, (_, name) => `url(data:font/woff2;base64,${base64(piece(name))})`);
  return patch(withFonts, /<\/body>\s*<\/html>\s*$/g, (end) => inside.join('') + licence + end);
}
