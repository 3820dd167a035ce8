// Shrinks styles and scripts, and rewrites what the oldest supported browsers lack, such as nested
// rules and light-dark().
import { transformSync } from 'esbuild';
import { transform } from 'lightningcss';
import { patch } from './patch.mjs';

/** @type {(major: number, minor?: number) => number} */
const version = (major, minor = 0) => (major << 16) | (minor << 8);
const OLDEST = { chrome: version(112), firefox: version(113), safari: version(16, 4), ios_saf: version(16, 4) };

/** @param {string} sheet @param {string} filename */
function minifyStyles(sheet, filename) {
  return transform({ filename, code: Buffer.from(sheet), minify: true, targets: OLDEST }).code.toString();
}

/**
 * The syntax is older still, so that a browser which cannot run the app can say so.
 * @param {string} script
 */
function minifyScript(script) {
  return transformSync(script, { minify: true, target: 'es2017', charset: 'utf8' }).code;
}

/**
 * The page, and the chapters' styles as files. It keeps an empty `<style>` for each of those.
 * @param {string} whole as scripts/site/fill-page.sh leaves it
 */
export function minifyPage(whole) {
  /** @type {Record<string, string>} */
  const sheets = {};
  const tags = /<style data-sheet="(.+?)" data-file="(.*?)">(.*?)<\/style>\s*/gs;
  const styled = patch(whole, tags, (_, name, file, source) => {
    const sheet = minifyStyles(source, name);
    if (!file) return `<style>${sheet}</style>`;
    const place = file in sheets ? '' : `<style data-file="${file}"></style>`;
    sheets[file] = (sheets[file] ?? '') + sheet;
    return place;
  });
  const joined = patch(styled, /(?<!">)<\/style><style>/g, () => '');
  // Trunk's server finds the blanks in its reloading script by their exact text.
  const page = patch(joined, /<script>(.*?)<\/script>/gs, (tag, script) =>
    script.includes('{{__TRUNK') ? tag : `<script>${minifyScript(script)}</script>`,
  );
  return { page, sheets };
}
