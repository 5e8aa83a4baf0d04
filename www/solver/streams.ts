// Sorts WebAssembly's bytes into streams of like kind, which compress better apart than mingled.
// The sorting only guesses at the instructions. A wrong guess costs a little size, and nothing else.

const [OPCODES, STORED_LOCALS, OFFSETS, CALLS, BRANCHES] = [0, 1, 2, 3, 4];
/** These two are 256 streams each, one for each opcode that may come next and use the number. */
const [LOCALS, CONSTANTS] = [5, 5 + 256];
const STREAMS = CONSTANTS + 256;
const HEADER = 4 * STREAMS;

const [SIMD, LAST_SIMD_ACCESS] = [0xfd, 0x0b];
const MEMORY_ACCESS = [OPCODES, OFFSETS];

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
  /** Gives the byte at this index of the code, which belongs to this stream. */
  take(stream: number, index: number): number;
  /** The opcode after the number that starts at this index. */
  opcodeAfter(index: number): number;
}

function walk(length: number, { take, opcodeAfter }: Source): void {
  let index = 0;
  const readNumbers = (kinds: number[]): number => {
    let byte = 0;
    for (const kind of kinds) {
      const stream = kind < LOCALS ? kind : kind + opcodeAfter(index);
      for (byte = 0x80; byte >= 0x80 && index < length; ) byte = take(stream, index++);
    }
    return byte;
  };
  while (index < length) {
    const opcode = take(OPCODES, index++);
    const last = readNumbers(operands[opcode] as number[]);
    if (opcode === SIMD && last <= LAST_SIMD_ACCESS) readNumbers(MEMORY_ACCESS);
  }
}

/** The streams' lengths, the streams end to end, and then the data section as it is. */
export function separate(wasm: Uint8Array, dataStart: number): Uint8Array {
  const code = wasm.subarray(0, dataStart);
  const streams = Array.from({ length: STREAMS }, (): number[] => []);
  walk(code.length, {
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
  });
  const lengths = new Uint8Array(Uint32Array.from(streams, ({ length }) => length).buffer);
  return Uint8Array.from([...lengths, ...streams.flat(), ...wasm.subarray(dataStart)]);
}

export function mingle(separated: Uint8Array): Uint8Array<ArrayBuffer> {
  let end = HEADER;
  const places = new Uint32Array(separated.slice(0, HEADER).buffer).map((length) => {
    end += length;
    return end - length;
  });
  const opcodes = separated.subarray(0, places[OPCODES + 1]);
  const wasm = separated.slice(HEADER);
  walk(end - HEADER, {
    take(stream, index) {
      const byte = separated[(places[stream] as number)++] as number;
      wasm[index] = byte;
      return byte;
    },
    opcodeAfter: () => opcodes[places[OPCODES] as number] ?? 0,
  });
  return wasm;
}
