// Sorts WebAssembly's bytes into streams of like kind, which compress better apart than mingled.
// The sorting only guesses at the instructions. A wrong guess costs a little size, and nothing else.

enum Stream {
  Opcodes,
  Locals,
  Constants,
  Offsets,
  Calls,
  Branches,
  /** The data section and all after it, untouched. */
  Data,
}
const HEADER = 4 * Stream.Data;

const [SIMD, LAST_SIMD_ACCESS] = [0xfd, 0x0b];
const MEMORY_ACCESS = [Stream.Opcodes, Stream.Offsets];

/** For each opcode, the streams of the numbers that follow it. */
const operands = new Array<Stream[]>(256)
  .fill([])
  .fill([Stream.Opcodes], 0x02, 0x05)
  .fill([Stream.Branches], 0x0c, 0x0e)
  .fill([Stream.Calls], 0x10, 0x11)
  .fill([Stream.Opcodes, Stream.Opcodes], 0x11, 0x12)
  .fill([Stream.Locals], 0x20, 0x23)
  .fill([Stream.Opcodes], 0x23, 0x27)
  .fill(MEMORY_ACCESS, 0x28, 0x3f)
  .fill([Stream.Constants], 0x41, 0x43)
  .fill([Stream.Opcodes], 0xfc, 0xfe);

/** Goes through `length` bytes of code. `next` is told each one's stream, and gives the byte. */
function walk(length: number, next: (stream: Stream, index: number) => number): void {
  let index = 0;
  const readNumbers = (streams: Stream[]): number => {
    let byte = 0;
    for (const stream of streams) {
      for (byte = 0x80; byte >= 0x80 && index < length; ) byte = next(stream, index++);
    }
    return byte;
  };
  while (index < length) {
    const opcode = next(Stream.Opcodes, index++);
    const last = readNumbers(operands[opcode] as Stream[]);
    if (opcode === SIMD && last <= LAST_SIMD_ACCESS) readNumbers(MEMORY_ACCESS);
  }
}

/** The streams end to end, after their lengths. */
export function separate(wasm: Uint8Array, dataStart: number): Uint8Array {
  const streams = Array.from({ length: Stream.Data }, (): number[] => []);
  walk(dataStart, (stream, index) => {
    const byte = wasm[index] as number;
    streams[stream]?.push(byte);
    return byte;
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
  const wasm = separated.slice(HEADER);
  walk(end - HEADER, (stream, index) => {
    const byte = separated[(places[stream] as number)++] as number;
    wasm[index] = byte;
    return byte;
  });
  return wasm;
}
