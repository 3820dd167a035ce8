// Makes modules smaller, if scripts/tools.sh has found the pinned wasm-opt.
import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { promisify } from 'node:util';

const FEATURES = 'bulk-memory nontrapping-float-to-int sign-ext mutable-globals reference-types multivalue';
// -Oz, more inlining and local-cse each make a file smaller, but its gzip larger.
const OPTIMISE =
  '--one-caller-inline-max-function-size=30 --skip-pass=local-cse --low-memory-unused --flatten --rereloop -Os -Os';
const OPTIONS = [
  ...FEATURES.split(' ').map((feature) => `--enable-${feature}`),
  ...OPTIMISE.split(' '),
  '--strip-producers',
  '--strip-target-features',
];
// A part calls other modules through stubs of a few instructions, which are better inlined.
const FOR_PARTS = ['--always-inline-max-function-size=8'];

/**
 * On every core: there are hundreds of modules, and npm's build of wasm-opt takes a second to start.
 * @param {string} first
 * @param {string[]} parts
 */
export async function shrink(first, parts) {
  if (!process.env.WASM_OPT) return;
  const queue = [first, ...parts].values();
  const drain = async () => {
    for (const file of queue) {
      await promisify(execFile)('wasm-opt', [...OPTIONS, ...(file === first ? [] : FOR_PARTS), file, '-o', file]);
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, drain));
}
