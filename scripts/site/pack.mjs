// The splitter makes a chunk for each set of parts that share any code: hundreds, most of them tiny.
// Each part's file carries copies of the tiny ones that it needs, which spares it about a hundred
// requests. They are custom sections, named as their files were and listed in the section `chunks`.
import { appendFileSync, readFileSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { customSection } from './wasm.mjs';

const SMALL_BYTES = 4000;

/**
 * @param {string} folder
 * @param {Record<string, string[]>} parts each part's own file, and then its chunks
 * @returns {Record<string, string[]>} the files that each part still needs
 */
export function packSmallChunks(folder, parts) {
  const file = (/** @type {string} */ name) => path.join(folder, name);
  const chunks = Object.values(parts).flatMap(([, ...chunks]) => chunks);
  const small = new Set(chunks.filter((name) => statSync(file(name)).size < SMALL_BYTES));
  const packed = Object.entries(parts).map(([part, files]) => {
    const carried = files.filter((name) => small.has(name));
    const sections = carried.map((name) => customSection(name, readFileSync(file(name))));
    appendFileSync(file(files[0]), Buffer.concat([customSection('chunks', carried.join(' ')), ...sections]));
    return [part, files.filter((name) => !small.has(name))];
  });
  for (const name of small) rmSync(file(name));
  return Object.fromEntries(packed);
}
