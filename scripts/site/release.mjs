// Makes the finished site of the linked module and what SITE holds: node scripts/site/release.mjs SITE
// The pieces stay in target/pieces, from which the tests make other builds.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { PIECES, TARGET, assemble } from './assemble.mjs';
import { minifyPage } from './minify.mjs';
import { split } from './split.mjs';

const site = process.argv[2];
const linked = path.join(TARGET, 'wasm32-unknown-unknown', process.env.PAGE_PROFILE ?? 'release', 'suckerbet.wasm');
/** What Trunk leaves, if it ran. The split replaces them. */
const WHOLE = ['suckerbet.js', 'suckerbet_bg.wasm'];

rmSync(PIECES, { recursive: true, force: true });
mkdirSync(PIECES);
const { page, sheets } = minifyPage(readFileSync(path.join(site, 'index.html'), 'utf8'));
await split(linked, PIECES, Object.keys(sheets));
for (const [name, text] of Object.entries({ 'index.html': page, ...sheets }))
  writeFileSync(path.join(PIECES, name), text);

for (const name of WHOLE) rmSync(path.join(site, name), { force: true });
for (const name of readdirSync(site).filter((name) => /\.(txt|wasm|woff2)$/.test(name))) {
  copyFileSync(path.join(site, name), path.join(PIECES, name));
  if (!name.endsWith('.txt')) rmSync(path.join(site, name));
}
await assemble(PIECES, site);
