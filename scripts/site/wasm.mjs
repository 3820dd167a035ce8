// The little of WebAssembly's binary format that the build reads and writes.

const HEADER_BYTES = 8;
const SECTION = { custom: 0, imports: 2, exports: 7, code: 10 };
const FUNCTION_NAMES = 1;

/** @param {number} number */
function leb128(number) {
  const digits = [];
  let rest = number;
  for (; rest >= 128; rest >>= 7) digits.push((rest % 128) + 128);
  return Buffer.of(...digits, rest);
}

/** @param {(Buffer | string)[]} pieces */
function withLength(...pieces) {
  const bytes = Buffer.concat(pieces.map((piece) => Buffer.from(piece)));
  return Buffer.concat([leb128(bytes.length), bytes]);
}

/** A section or a subsection that holds a list. @param {number} id @param {Buffer[]} entries */
function list(id, entries) {
  return Buffer.concat([Buffer.of(id), withLength(leb128(entries.length), Buffer.concat(entries))]);
}

class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  /** @returns {number} */
  number() {
    const byte = this.bytes.readUInt8(this.at++);
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  /** What follows its own length. */
  block() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }
}

/**
 * The entries of a section, and the bytes on either side of it.
 * @template Entry
 * @param {Buffer} module
 * @param {number} id
 * @param {(reader: Reader) => Entry} readEntry
 */
function section(module, id, readEntry) {
  const sections = new Reader(module, HEADER_BYTES);
  for (;;) {
    const before = module.subarray(0, sections.at);
    const isWanted = sections.number() === id;
    const reader = new Reader(sections.block());
    if (!isWanted) continue;
    const entries = Array.from({ length: reader.number() }, () => readEntry(reader));
    return { before, entries, after: module.subarray(sections.at) };
  }
}

/** The end of an export, or of an imported function. @param {Reader} reader */
const kindAndIndex = (reader) => Buffer.concat([leb128(reader.number()), leb128(reader.number())]);

/** A section that may be appended to any module. @param {string} name @param {Buffer | string} content */
export function customSection(name, content) {
  return Buffer.concat([Buffer.of(SECTION.custom), withLength(withLength(name), content)]);
}

/** The code of each function that a module defines. @param {Buffer} module */
export function functionBodies(module) {
  return section(module, SECTION.code, (reader) => reader.block()).entries;
}

/**
 * @param {Buffer<ArrayBuffer>} module
 * @param {string[]} names one for each function that it defines
 */
export function withFunctionNames(module, names) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(module));
  const first = imports.filter(({ kind }) => kind === 'function').length;
  const entries = names.map((name, index) => Buffer.concat([leb128(first + index), withLength(name)]));
  return Buffer.concat([module, customSection('name', list(FUNCTION_NAMES, entries))]);
}

/** Fails if there is none to remove. @param {Buffer} module @param {RegExp} unwanted */
export function withoutExports(module, unwanted) {
  const { before, entries, after } = section(module, SECTION.exports, (reader) => {
    const name = reader.block().toString();
    const entry = Buffer.concat([withLength(name), kindAndIndex(reader)]);
    return unwanted.test(name) ? [] : [entry];
  });
  const kept = entries.flat();
  if (kept.length === entries.length) throw new Error(`The build expected to find exports named ${unwanted}`);
  return Buffer.concat([before, list(SECTION.exports, kept), after]);
}

/**
 * Fails if there is none to rename, or if one that is `madeUp` has no new name.
 * @param {Buffer} module one that imports only functions
 * @param {RegExp} madeUp
 * @param {Record<string, string | false>} newNames
 */
export function withImportsRenamed(module, madeUp, newNames) {
  let isFound = false;
  const { before, entries, after } = section(module, SECTION.imports, (reader) => {
    const source = reader.block();
    const name = reader.block().toString();
    const newName = madeUp.test(name) ? newNames[name] : name;
    if (!newName) throw new Error(`The script was expected to supply the import ${name}`);
    isFound ||= newName !== name;
    return Buffer.concat([withLength(source), withLength(newName), kindAndIndex(reader)]);
  });
  if (!isFound) throw new Error(`The build expected to find imports named ${madeUp}`);
  return Buffer.concat([before, list(SECTION.imports, entries), after]);
}
