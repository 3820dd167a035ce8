// Loads the parts of a release build. scripts/site/split.mjs puts this in place of the splitter's
// own loader, and scripts/site/pack.mjs says how a pack holds its modules.

/**
 * @typedef {{ __indirect_function_table: WebAssembly.Table } & WebAssembly.Exports} FirstModule
 * @typedef {object} Booted What src/boot.js gives the window.
 * @property {(name: string) => Promise<Uint8Array<ArrayBuffer>>} fetchFile
 * @property {(part: string) => string[]} filesOf
 */

const booted = /** @type {Window & Booted} */ (/** @type {Window} */ (window));

/** @type {Map<string, Promise<unknown>>} */
const begun = new Map();

/**
 * A second copy of a module would reset its data. A failure is forgotten, so that it can be retried.
 * @param {string} name
 * @param {() => Promise<unknown>} load
 */
function once(name, load) {
  const forget = (/** @type {unknown} */ error) => {
    begun.delete(name);
    throw error;
  };
  if (!begun.has(name)) begun.set(name, load().catch(forget));
  return begun.get(name);
}

/** @param {string} name @param {FirstModule} first */
async function loadFile(name, first) {
  const bytes = await booted.fetchFile(name);
  // The page keeps a place for each sheet, since their order matters.
  const place = document.querySelector(`style[data-file="${name}"]`);
  if (place) return place.replaceChildren(new TextDecoder().decode(bytes));

  let end = bytes.indexOf('\n'.charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const contents = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const instances = contents.map(([module, length]) => {
    const code = bytes.subarray(end, (end += length));
    return once(module, () => WebAssembly.instantiate(code, { __wasm_split: first }));
  });
  await Promise.all(instances);
}

/**
 * What `wasm_split` calls for a part. It calls back into Rust with whether the part has come.
 * @param {string} part
 * @param {() => FirstModule} firstModule
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export function loaderOf(part, firstModule) {
  return async (callback, data) => {
    const first = firstModule();
    const files = booted.filesOf(part);
    // Every file is waited for, or a quick retry would join a download that is about to fail.
    const outcomes = await Promise.allSettled(files.map((name) => once(name, () => loadFile(name, first))));
    const failure = outcomes.find((outcome) => outcome.status === 'rejected');
    if (failure) console.error(failure.reason);
    first.__indirect_function_table.get(callback)(data, !failure);
  };
}
