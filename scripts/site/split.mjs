// Cuts the release build into the first module and the parts that `loader!` names. A visitor then
// downloads only what they open.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { packParts } from './pack.mjs';
import { shrink } from './shrink.mjs';

const run = promisify(execFile);

const FIRST_MODULE = 'suckerbet_bg.wasm';

/**
 * Writes the modules into `folder`, with `suckerbet.js` that starts them and `parts.json` that says
 * who needs which.
 * @param {string} whole the module as the linker wrote it
 * @param {string} folder
 * @param {string[]} sheets the chapters' style sheets
 */
export async function split(whole, folder, sheets) {
  const parts = await runSplitter(whole, folder);
  const modules = readdirSync(folder).filter((name) => name.endsWith('.wasm'));
  const others = modules.filter((name) => name !== FIRST_MODULE).map((name) => path.join(folder, name));
  await shrink(path.join(folder, FIRST_MODULE), others);

  const listed = [FIRST_MODULE, ...Object.values(parts).flat()];
  const stray = modules.find((name) => !listed.includes(name));
  if (stray) throw new Error(`No part loads ${stray}`);

  const scenes = partsOfScenes(parts);
  const needs = packParts(folder, parts);
  for (const [part, files] of Object.entries(needs)) files.push(...sheetsOf(part, scenes, sheets));
  writeFileSync(path.join(folder, 'parts.json'), JSON.stringify({ parts: needs, scenes }));

  const loaderFile = path.join(folder, '__wasm_split.js');
  writeFileSync(loaderFile, ownLoader(Object.keys(parts)));
  writeFileSync(path.join(folder, 'suckerbet.js'), bundle(folder));
  rmSync(loaderFile);
}

/**
 * @param {string} whole
 * @param {string} folder
 * @returns {Promise<Record<string, string[]>>} each part's own file, and then the chunks that it shares
 */
async function runSplitter(whole, folder) {
  /** @type {[string, string[]][]} */
  const parts = Object.entries(JSON.parse((await run('splitter', [whole, folder])).stdout));
  return Object.fromEntries(
    parts.map(([part, stems]) => {
      const own = stems.pop();
      if (!own?.endsWith(part)) throw new Error(`The part ${part} has no file of its own`);
      return [part, [own, ...stems].map((stem) => `${stem}.wasm`)];
    }),
  );
}

/**
 * The part that holds each scene and the front page, unless it comes with the first module.
 * @param {Record<string, string[]>} parts
 */
function partsOfScenes(parts) {
  const entries = readFileSync('src/ui/scenes.rs', 'utf8').matchAll(/^ {4}scene!\(([^)]+)\)/gm);
  const scenes = [...entries].flatMap(([, entry]) => {
    const [scene, ...rest] = entry.replace(/\s/g, '').split(',');
    const part = rest.find((argument) => Object.hasOwn(parts, argument));
    return part ? [[scene, part]] : [];
  });
  if (scenes.length === 0) throw new Error('No scene!(…) in src/ui/scenes.rs was seen to name a part');
  return { ...Object.fromEntries(scenes), contents: 'contents' };
}

/**
 * A part needs the sheet of its own name, or else its chapter's. Monty Hall and the lab share the
 * rectangle's, and exercises and the teacher's page draw on them all.
 * @param {string} part
 * @param {Record<string, string>} scenes
 * @param {string[]} sheets
 */
function sheetsOf(part, scenes, sheets) {
  const [chapter] = (Object.keys(scenes).find((scene) => scenes[scene] === part) ?? part).split('/');
  if (['practice', 'teach'].includes(chapter)) return sheets;
  const own = sheets.includes(`${part}.css`) ? part : chapter;
  const wanted = [`${own}.css`, ...(['monty', 'lab'].includes(chapter) ? ['rectangle.css'] : [])];
  return sheets.filter((sheet) => wanted.includes(sheet));
}

/** @param {string[]} parts */
function ownLoader(parts) {
  const loaders = parts.map((part) => `export const __wasm_split_load_${part} = loaderOf('${part}', initSync);`);
  return `import { initSync } from './suckerbet.js';
    import { loaderOf } from ${JSON.stringify(path.resolve('src/parts.js'))};
    ${loaders.join('\n')}`;
}

/** @param {string} folder */
function bundle(folder) {
  const { outputFiles } = buildSync({
    stdin: { contents: "import start from './suckerbet.js'; window.startApp(start);", resolveDir: folder },
    bundle: true,
    format: 'esm',
    minify: true,
    target: 'es2022',
    write: false,
    // wasm-bindgen lists the loader among its imports once for each part.
    logOverride: { 'duplicate-object-key': 'silent' },
  });
  return outputFiles[0].text;
}
