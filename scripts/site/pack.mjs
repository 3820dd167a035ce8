// The splitter makes a module for each set of parts that share any code: hundreds, most of them tiny.
// So modules travel in packs, and each part's pack has copies of the tiny ones that it needs, which
// spares it about a hundred requests.
//
// A pack is a line of JSON, with each module's name and length, and then the modules end to end. Its
// name ends in `.wasm` because hosts choose by that what to compress.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const SMALL_BYTES = 4000;

/**
 * Replaces the parts' modules by packs.
 * @param {string} folder
 * @param {Record<string, string[]>} parts each part's own module, and then those that it shares
 * @returns {Record<string, string[]>} each part's own pack, and then those that it shares
 */
export function packParts(folder, parts) {
  const file = (/** @type {string} */ name) => path.join(folder, name);
  const names = new Set(Object.values(parts).flat());
  const modules = Object.fromEntries([...names].map((name) => [name, readFileSync(file(name))]));
  for (const name of names) rmSync(file(name));

  /** @param {string[]} held */
  const pack = (held) => {
    const name = held[0].replace('.wasm', '.pack.wasm');
    const contents = JSON.stringify(held.map((module) => [module, modules[module].length]));
    writeFileSync(file(name), Buffer.concat([Buffer.from(`${contents}\n`), ...held.map((module) => modules[module])]));
    return name;
  };
  const isSmall = (/** @type {string} */ name) => modules[name].length < SMALL_BYTES;
  return Object.fromEntries(
    Object.entries(parts).map(([part, [own, ...shared]]) => {
      const large = shared.filter((name) => !isSmall(name));
      return [part, [[own, ...shared.filter(isSmall)], ...large.map((name) => [name])].map(pack)];
    }),
  );
}
