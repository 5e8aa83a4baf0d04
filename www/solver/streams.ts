// Sorts WebAssembly's bytes into streams of like kind, which compress better apart than mingled.
// The sorting only guesses at the instructions. A wrong guess costs a little size, and nothing else.

const [OPCODES, STORED_LOCALS, OFFSETS, CALLS, BRANCHES] = [0, 1, 2, 3, 4];
/** These two are 256 streams each, one for each opcode that may come next and use the number. */
const [LOCALS, CONSTANTS] = [5, 5 + 256];
const STREAMS = CONSTANTS + 256;
const HEADER = 4 * STREAMS;

const [SIMD, LAST_SIMD_ACCESS] = [0xfd, 0x0b];
const MEMORY_ACCESS = [OPCODES, OFFSETS];
const SIMD_ACCESS = [OPCODES, ...MEMORY_ACCESS];
/** Bytes to mingle between pauses. A long loop would be compiled twice, once while it runs. */
const SLICE = 1 << 9;

/** For each opcode, the streams of the numbers that follow it. */
const operands = new Array<number[]>(256)
  .fill([])
  .fill([OPCODES], 0x02, 0x05)
  .fill([BRANCHES], 0x0c, 0x0e)
  .fill([CALLS], 0x10, 0x11)
  .fill([OPCODES, OPCODES], 0x11, 0x12)
  .fill([LOCALS], 0x20, 0x21)
  .fill([STORED_LOCALS], 0x21, 0x23)
  .fill([OPCODES], 0x23, 0x27)
  .fill(MEMORY_ACCESS, 0x28, 0x3f)
  .fill([CONSTANTS], 0x41, 0x43)
  .fill([OPCODES], 0xfc, 0xfe);

interface Source {
  length: number;
  /** Gives the byte at this index of the code, which belongs to this stream. */
  take(stream: number, index: number): number;
  /** The opcode after the number that starts at this index. */
  opcodeAfter(index: number): number;
}

/** Goes through the instructions that start from `from` up to `to`, and gives where the next starts. */
function walk({ length, take, opcodeAfter }: Source, from: number, to: number): number {
  let index = from;
  while (index < to) {
    const opcode = take(OPCODES, index++);
    let kinds = operands[opcode] as number[];
    // An iterator would be slow, as much of this runs before the compiler has warmed to it.
    for (let nth = 0; nth < kinds.length; nth++) {
      const kind = kinds[nth] as number;
      const stream = kind < LOCALS ? kind : kind + opcodeAfter(index);
      let byte = 0x80;
      while (byte >= 0x80 && index < length) byte = take(stream, index++);
      if (opcode === SIMD && byte <= LAST_SIMD_ACCESS) kinds = SIMD_ACCESS;
    }
  }
  return index;
}

/** The streams' lengths, the streams end to end, and then the data section as it is. */
export function separate(wasm: Uint8Array, dataStart: number): Uint8Array {
  const code = wasm.subarray(0, dataStart);
  const streams = Array.from({ length: STREAMS }, (): number[] => []);
  const source: Source = {
    length: code.length,
    take(stream, index) {
      const byte = code[index] as number;
      streams[stream]?.push(byte);
      return byte;
    },
    opcodeAfter(index) {
      let last = index;
      while ((code[last] ?? 0) >= 0x80) last++;
      return code[last + 1] ?? 0;
    },
  };
  walk(source, 0, code.length);
  const lengths = new Uint8Array(Uint32Array.from(streams, ({ length }) => length).buffer);
  return Uint8Array.from([...lengths, ...streams.flat(), ...wasm.subarray(dataStart)]);
}

export async function mingle(
  separated: Uint8Array,
  pause: () => Promise<unknown>,
): Promise<Uint8Array<ArrayBuffer>> {
  let end = HEADER;
  const places = new Uint32Array(separated.slice(0, HEADER).buffer).map((length) => {
    end += length;
    return end - length;
  });
  const opcodes = separated.subarray(0, places[OPCODES + 1]);
  const wasm = separated.slice(HEADER);
  const source: Source = {
    length: end - HEADER,
    take(stream, index) {
      const byte = separated[(places[stream] as number)++] as number;
      wasm[index] = byte;
      return byte;
    },
    opcodeAfter: () => opcodes[places[OPCODES] as number] ?? 0,
  };
  for (let at = 0; at < source.length; await pause())
    at = walk(source, at, Math.min(at + SLICE, source.length));
  return wasm;
}
