// Undoes the packing of scripts/lib/solver-plugin.mjs.

import { unlzma } from "./lzma";
import { mingle } from "./streams";

const DEFLATE_MARK = 0x78;

function fromBase64(packed: string): Uint8Array<ArrayBuffer> {
  // Newer browsers have this, which is many times faster.
  const native = Uint8Array as { fromBase64?: typeof fromBase64 };
  if (native.fromBase64) return native.fromBase64(packed);
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** `pause` is awaited many times a millisecond, so most calls should return at once. */
export async function unpack(packed: string, pause: () => Promise<unknown>): Promise<BufferSource> {
  const bytes = fromBase64(packed);
  if (bytes[0] !== DEFLATE_MARK) return mingle(await unlzma(bytes, pause), pause);
  const inflated = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Response(inflated).arrayBuffer();
}
