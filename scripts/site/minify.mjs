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
 * @param {Record<string, string>} [define]
 */
export function minifyScript(script, define) {
  return transformSync(script, { minify: true, target: 'es2017', charset: 'utf8', define }).code;
}

/** @param {string} page as scripts/add-styles.sh leaves it */
export function minifyPage(page) {
  const sheets = /<style data-sheet="(.+?)">(.*?)<\/style>/gs;
  const styled = patch(page, sheets, (_, name, sheet) => `<style>${minifyStyles(sheet, name)}</style>`);
  const joined = styled.replaceAll('</style>\n<style>', '');
  return patch(joined, /<script>(.*?)<\/script>/gs, (_, script) => `<script>${minifyScript(script)}</script>`);
}
