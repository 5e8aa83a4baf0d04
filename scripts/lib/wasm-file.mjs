// The little that the build needs to know of WebAssembly's binary format.

const [CUSTOM, CODE, DATA] = [0, 10, 11];
const FUNCTION_NAMES = 1;

class Reader {
  at = 0;

  constructor(/** @type {Buffer} */ bytes) {
    this.bytes = bytes;
  }

  number() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.bytes.readUInt8(this.at++);
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** Bytes that follow their count. They are a view, not a copy. */
  sized() {
    const size = this.number();
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }

  /** The rest, as sections. */
  *sections() {
    while (this.at < this.bytes.length) {
      yield { start: this.at, id: this.number(), content: new Reader(this.sized()) };
    }
  }
}

function sectionsOf(/** @type {Buffer} */ wasm) {
  return [...Object.assign(new Reader(wasm), { at: 8 }).sections()];
}

export function dataStart(/** @type {Buffer} */ wasm) {
  return sectionsOf(wasm).find(({ id }) => id === DATA)?.start ?? wasm.length;
}

/** Each run of data, and where in memory it goes. */
export function segmentsOf(/** @type {Buffer} */ wasm) {
  const content = sectionsOf(wasm).find(({ id }) => id === DATA)?.content;
  if (!content) return [];
  return Array.from({ length: content.number() }, () => {
    // The flags, `i32.const`, the address, and `end`.
    const [, , address = 0] = Array.from({ length: 4 }, () => content.number());
    return { address, bytes: content.sized() };
  });
}

/** Each function's name and body. */
export function functionsOf(/** @type {Buffer<ArrayBuffer>} */ wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const first = imports.filter(({ kind }) => kind === "function").length;
  /** @type {Buffer[]} */
  const bodies = [];
  /** @type {Map<number, string>} */
  const names = new Map();
  for (const { id, content } of sectionsOf(wasm)) {
    if (id === CODE) for (let count = content.number(); count--; ) bodies.push(content.sized());
    if (id !== CUSTOM || content.sized().toString() !== "name") continue;
    const list = [...content.sections()].find((part) => part.id === FUNCTION_NAMES)?.content;
    for (let count = list?.number(); list && count; count--) {
      // Less the hash that may follow a crate's name.
      names.set(
        list.number(),
        list
          .sized()
          .toString()
          .replace(/\[[\da-f]{8,}\]/g, ""),
      );
    }
  }
  return bodies.map((body, index) => ({ name: names.get(first + index) ?? "", body }));
}

/** Turns a function's body, in place, into one with no locals that traps. */
export function trap(/** @type {Buffer} */ body) {
  body.fill(0, 0, body.length - 1);
}
