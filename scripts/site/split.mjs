// Cuts the release build into the first module and the parts that src/ui/scenes.rs names. A visitor
// then downloads only what they open.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { PACK, packSmallChunks } from './pack.mjs';
import { patch } from './patch.mjs';

const run = promisify(execFile);

const BINDGEN = '--target web --no-typescript --no-demangle --keep-lld-exports --omit-default-module-path';
const STRIP = '--remove-name-section --remove-producers-section';
// -Oz merges more, which makes a file smaller but its gzip larger.
const SHRINK = '-Os --strip-debug --strip-producers';
const FEATURES = 'bulk-memory nontrapping-float-to-int sign-ext mutable-globals reference-types multivalue';

/**
 * Writes the modules into `folder`, with `suckerbet.js` that starts them and `parts.json` that says
 * who needs which.
 * @param {string} whole the module as the linker wrote it
 * @param {string} folder
 */
export async function split(whole, folder) {
  const first = path.join(folder, 'suckerbet.wasm');
  await run('wasm-split-cli', ['--out-name', 'suckerbet', whole, folder]);
  await run('wasm-bindgen', [...`${BINDGEN} ${STRIP}`.split(' '), '--out-dir', folder, first]);
  rmSync(first);

  const modules = readdirSync(folder).filter((name) => name.endsWith('.wasm'));
  for (const name of modules) await shrink(path.join(folder, name));

  const loaderFile = path.join(folder, '__wasm_split.js');
  const loader = readFileSync(loaderFile, 'utf8');
  const parts = filesOfParts(loader);
  const listed = ['suckerbet_bg.wasm', ...Object.values(parts).flat()];
  const stray = modules.find((name) => !listed.includes(name));
  if (stray) throw new Error(`No part in ${loaderFile} was seen to load ${stray}`);

  const packed = packSmallChunks(folder, modules);
  for (const [part, files] of Object.entries(parts)) {
    parts[part] = [...new Set(files.map((name) => (packed.has(name) ? PACK : name)))];
  }
  writeFileSync(path.join(folder, 'parts.json'), JSON.stringify({ parts, scenes: partsOfScenes(parts) }));

  writeFileSync(loaderFile, throughBoot(loader, packed));
  const script = bundle(folder);
  rmSync(loaderFile);
  writeFileSync(path.join(folder, 'suckerbet.js'), script);
}

/** @param {string} module */
async function shrink(module) {
  // scripts/tools.sh sets this if the pinned version is installed.
  if (!process.env.WASM_OPT) return;
  const features = FEATURES.split(' ').map((feature) => `--enable-${feature}`);
  await run(process.env.WASM_OPT, [...SHRINK.split(' '), ...features, module, '-o', module]);
}

/**
 * Each part's own file, and the chunks that it shares with other parts.
 * @param {string} loader
 * @returns {Record<string, string[]>}
 */
function filesOfParts(loader) {
  const statements = loader.split(/^(?:export )?const /m);
  /** @type {(statement: string) => string[]} */
  const filesOf = (statement) => {
    const own = statement.match(/\w+\.wasm(?=")/g) ?? [];
    const chunks = [...(statement.match(/__chunk_\d+(?=[,\]])/g) ?? [])];
    const shared = statements.filter((other) => chunks.includes(other.split(' ')[0]));
    return [...own, ...shared.flatMap(filesOf)];
  };
  return Object.fromEntries(
    statements.flatMap((statement) => {
      const part = /^__wasm_split_load_(\w+) =/.exec(statement)?.[1];
      return part ? [[part, filesOf(statement)]] : [];
    }),
  );
}

/**
 * The part that holds each scene, unless it comes with the first module.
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
  return Object.fromEntries(scenes);
}

/**
 * Makes the generated loader take its files from src/boot.js.
 * @param {string} loader
 * @param {Map<string, [number, number]>} packed
 */
function throughBoot(loader, packed) {
  const fetching = /fetch\(new URL\("\.\/([^"]+)", import\.meta\.url\)\)/g;
  const compiling = 'WebAssembly.instantiateStreaming(src, imports)';
  const fetched = patch(loader, fetching, (_, name) =>
    packed.has(name) ? `fetchPacked(${packed.get(name)})` : `window.fetchFile("${name}")`,
  );
  // The pack is fetched once, unless that fails.
  const fetchPacked = `let pack;
    async function fetchPacked(start, end) {
      pack ??= window.fetchFile("${PACK}").catch((error) => { pack = undefined; throw error; });
      return (await pack).subarray(start, end);
    }\n`;
  return fetchPacked + patch(fetched, compiling, () => 'WebAssembly.instantiate(await src, imports)');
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
