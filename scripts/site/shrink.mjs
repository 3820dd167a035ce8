// Makes a module's gzip smaller, if scripts/tools.sh has found the pinned wasm-opt.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { promisify } from 'node:util';
import { byLikeness } from './likeness.mjs';
import { functionBodies, withFunctionNames } from './wasm.mjs';

const FEATURES = 'bulk-memory nontrapping-float-to-int sign-ext mutable-globals reference-types multivalue';
// -Oz, more inlining and local-cse each make a file smaller, but its gzip larger.
const OPTIMISE =
  '--one-caller-inline-max-function-size=30 --skip-pass=local-cse --low-memory-unused --flatten --rereloop -Os -Os';
const REORDER = '--optimize-level=2 --shrink-level=1 --reorder-functions-by-name';

/** @param {string} file @param {string} options */
async function wasmOpt(file, options) {
  const features = FEATURES.split(' ').map((feature) => `--enable-${feature}`);
  const all = [...features, ...options.split(' '), '--strip-producers', '--strip-target-features'];
  await promisify(execFile)('wasm-opt', [...all, file, '-o', file]);
}

/**
 * There are hundreds of modules, and npm's build of wasm-opt takes a second to start.
 * @param {string[]} files
 * @param {(file: string) => Promise<void>} work
 */
async function onEveryCore(files, work) {
  if (!process.env.WASM_OPT) return;
  const queue = files.values();
  const drain = async () => {
    for (const file of queue) await work(file);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, drain));
}

/** @param {string[]} files */
export const shrink = (files) => onEveryCore(files, (file) => wasmOpt(file, OPTIMISE));

/** @param {string[]} files */
export const reorder = (files) => onEveryCore(files, reorderOne);

/** Puts like functions side by side. wasm-opt sorts by name, so each is named by its rank. @param {string} file */
async function reorderOne(file) {
  const module = readFileSync(file);
  /** @type {string[]} */
  const names = [];
  byLikeness(functionBodies(module)).forEach((place, rank) => (names[place] = `f${String(rank).padStart(6, '0')}`));
  writeFileSync(file, withFunctionNames(module, names));
  await wasmOpt(file, `--enable-simd ${REORDER}`);
}
