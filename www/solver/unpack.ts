// Undoes the packing of scripts/lib/solver-plugin.mjs.

import { unlzma } from "./lzma";
import { mingle } from "./streams";

const DEFLATE_MARK = 0x78;

/** `pause` is awaited every few milliseconds. */
export async function unpack(packed: string, pause: () => Promise<unknown>): Promise<BufferSource> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  if (bytes[0] !== DEFLATE_MARK) return mingle(await unlzma(bytes, pause));
  const inflated = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Response(inflated).arrayBuffer();
}
