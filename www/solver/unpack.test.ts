import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { compress } from "../../scripts/lib/lzma-encoder.mjs";
import { separate } from "./streams";
import { unpack } from "./unpack";

const samples = {
  "one byte": Buffer.of(0x41),
  "a long run": Buffer.alloc(100_000, 0xfd),
  text: readFileSync("package-lock.json"),
  WebAssembly: readFileSync("pkg/playground/impartial_bg.wasm").subarray(0, 150_001),
};

test.each(Object.entries(samples))("%s is unpacked as it was, in slices", async (_, bytes) => {
  const packed = compress(separate(bytes, Math.ceil(bytes.length * 0.9)), 9);
  const pause = vi.fn(async () => {});
  const unpacked = await unpack(Buffer.from(packed).toString("base64"), pause);
  expect(bytes.equals(unpacked as Uint8Array)).toBe(true);
  expect(pause.mock.calls.length).toBeGreaterThanOrEqual(bytes.length / 40_000);
});
