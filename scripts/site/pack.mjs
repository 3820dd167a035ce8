// The splitter makes a chunk for each set of parts that share any code: hundreds, most of them tiny.
// One file of all the tiny ones spares a scene about a hundred requests, at no cost in weight.
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';

export const PACK = 'small_chunks.wasm';
const SMALL_BYTES = 2000;

/**
 * Moves the small chunks into the pack, and tells where each starts and ends.
 * @param {string} folder
 * @param {string[]} modules
 */
export function packSmallChunks(folder, modules) {
  /** @type {Map<string, [number, number]>} */
  const places = new Map();
  const chunks = [];
  let end = 0;
  for (const name of modules.filter((name) => name.startsWith('chunk_'))) {
    const file = path.join(folder, name);
    const { size } = statSync(file);
    if (size >= SMALL_BYTES) continue;
    places.set(name, [end, (end += size)]);
    chunks.push(readFileSync(file));
    rmSync(file);
  }
  writeFileSync(path.join(folder, PACK), Buffer.concat(chunks));
  return places;
}
