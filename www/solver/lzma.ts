// An LZMA decoder, for the embed's WebAssembly, which it packs a fifth smaller than deflate does.
// The libraries that decode it weigh much of that saving, and cannot pause.

/** Bytes to produce between pauses. A long loop would be compiled twice, once while it runs. */
const SLICE = 1 << 9;
const HEADER = 13;

// Where each model starts among the probabilities. A state has 16 slots, for the position's low bits.
const IS_MATCH = 0;
const IS_LONG_REPEAT = IS_MATCH + 12 * 16;
const IS_REPEAT = IS_LONG_REPEAT + 12 * 16;
const IS_OLDER = IS_REPEAT + 12;
const DISTANCE_SLOT = IS_OLDER + 3 * 12;
const NEAR_DISTANCE = DISTANCE_SLOT + 4 * 64;
const ALIGNMENT = NEAR_DISTANCE + 128;
const MATCH_LENGTH = ALIGNMENT + 16;
const REPEAT_LENGTH = MATCH_LENGTH + 514;
const LITERAL = REPEAT_LENGTH + 514;

/** Decodes a `.lzma` file that we made ourselves: it states its size, and its lp is 0. */
export async function unlzma(
  input: Uint8Array,
  pause: () => Promise<unknown>,
): Promise<Uint8Array<ArrayBuffer>> {
  const header = new DataView(input.buffer, input.byteOffset);
  const contextBits = header.getUint8(0) % 9;
  const positionMask = (1 << Math.floor(header.getUint8(0) / 45)) - 1;
  const output = new Uint8Array(header.getUint32(5, true));
  const odds = new Uint16Array(LITERAL + (0x300 << contextBits)).fill(1024);
  // The range, the code, and the next byte to read. In an array they stay unboxed past 2^30.
  const coder = Int32Array.of(-1, header.getInt32(HEADER + 1), HEADER + 5) as Int32Array &
    Record<0 | 1 | 2, number>;
  const byteAt = (index: number) => output[index] ?? 0;

  /**
   * Reads `count` bits down a tree of models. A `guide`, which is 256 plus a byte, chooses other
   * models for as long as the bits are that byte's.
   *
   * Most of the time goes here, so the coder is in locals, and no branch depends on a bit.
   */
  function highFirst(model: number, count: number, guide = 0): number {
    let range = coder[0];
    let code = coder[1];
    let guided = guide & 256;
    let node = 1;
    for (let place = 1; place <= count; place++) {
      const wanted = (guide << place) & guided;
      const at = model + guided + wanted + node;
      const chance = odds[at] as number;
      const bound = Math.imul(range >>> 11, chance);
      const mask = 0 - +(code >>> 0 >= bound >>> 0);
      code = (code - (bound & mask)) | 0;
      range = (bound + ((range - bound - bound) & mask)) | 0;
      odds[at] = chance + ((2048 - (2017 & mask) - chance) >> 5);
      guided &= ~(wanted ^ mask);
      node = 2 * node - mask;
      if (range >>> 24 === 0) {
        range <<= 8;
        code = (code << 8) | (input[coder[2]++] as number);
      }
    }
    coder[0] = range;
    coder[1] = code;
    return node - (1 << count);
  }

  function bit(model: number): number {
    return highFirst(model - 1, 1);
  }

  function evenBit(): number {
    coder[0] >>>= 1;
    const read = +(coder[1] >>> 0 >= coder[0]);
    coder[1] -= coder[0] & -read;
    if (coder[0] >>> 24 === 0) {
      coder[0] <<= 8;
      coder[1] = (coder[1] << 8) | (input[coder[2]++] as number);
    }
    return read;
  }

  function lowFirst(model: number, count: number): number {
    const bits = highFirst(model, count);
    let reversed = 0;
    for (let place = 0; place < count; place++) reversed = 2 * reversed + ((bits >> place) & 1);
    return reversed;
  }

  function length(model: number, slot: number): number {
    if (!bit(model)) return 2 + highFirst(model + 2 + 8 * slot, 3);
    if (!bit(model + 1)) return 10 + highFirst(model + 130 + 8 * slot, 3);
    return 18 + highFirst(model + 258, 8);
  }

  function distance(count: number): number {
    const slot = highFirst(DISTANCE_SLOT + 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let found = (2 | (slot & 1)) << bits;
    if (slot < 14) return found + lowFirst(NEAR_DISTANCE + found - slot, bits);
    for (let place = bits - 1; place >= 4; place--) found += evenBit() << place;
    return found + lowFirst(ALIGNMENT, 4);
  }

  /** The last four distances, each less one, the latest first. */
  const recent = new Int32Array(4) as Int32Array & Record<0, number>;
  /** What the last few packets were. Below 7, the last was a literal. */
  let state = 0;

  /** Reads a match, leaves its distance first in `recent`, and gives its length. */
  function match(slot: number): number {
    const before = state;
    const afterLiteral = state < 7;
    const isRepeat = bit(IS_REPEAT + before);
    let age = isRepeat ? 0 : 3;
    while (age < 3 && bit(IS_OLDER + 12 * age + before)) age++;
    if (age === 0 && !bit(IS_LONG_REPEAT + 16 * before + slot)) {
      state = afterLiteral ? 9 : 11;
      return 1;
    }
    state = (afterLiteral ? 7 : 10) + isRepeat;
    const count = length(isRepeat ? REPEAT_LENGTH : MATCH_LENGTH, slot);
    const chosen = isRepeat ? (recent[age] as number) : distance(count);
    for (; age > 0; age--) recent[age] = recent[age - 1] as number;
    recent[0] = chosen;
    return count;
  }

  function decode(from: number, to: number): number {
    let at = from;
    while (at < to) {
      const slot = at & positionMask;
      if (bit(IS_MATCH + 16 * state + slot)) {
        for (const end = at + match(slot); at < end; at++) output[at] = byteAt(at - recent[0] - 1);
      } else {
        const model = LITERAL + 0x300 * ((at && byteAt(at - 1)) >> (8 - contextBits));
        // Just after a match, the byte that would have continued it is the guide.
        output[at] = highFirst(model, 8, state < 7 ? 0 : 256 + byteAt(at - recent[0] - 1));
        state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
        at++;
      }
    }
    return at;
  }

  for (let at = 0; at < output.length; await pause())
    at = decode(at, Math.min(at + SLICE, output.length));
  return output;
}
