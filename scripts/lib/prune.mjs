// Empties the parts of the embed's WebAssembly that the linker must keep but the embed never needs.
// The playground's keeps them all.

import { readFileSync, writeFileSync } from "node:fs";
import { functionsOf, segmentsOf, trap } from "./wasm-file.mjs";

/** Each of these functions becomes a bare trap, and wasm-opt then drops all that only they call. */
const UNNEEDED = [
  // The wording of panics, which end in a trap anyway, and of a malformed question's error.
  /^core::(panicking::|cell::panic_|(option|result)::(unwrap|expect)_failed)/,
  /^core::(slice::index::slice_index_fail|str::slice_error_fail)/,
  /^alloc::(raw_vec::(handle_error|capacity_overflow)|alloc::handle_alloc_error)/,
  /^<serde_core::de::Unexpected.* as core::fmt::Display>/,
  // Only that wording prints floats or uses `{:?}`. Games must do neither.
  /^core::fmt::float::/,
  / as core::fmt::Debug>::fmt/,
  // Methods that only the playground's questions call. A trait object's table holds on to them.
  /impartial::game::Game\b.*>::edit(::h\w+)?$/,
  /impartial::game::Tabulation\b.*>::/,
];

/**
 * Zeroes each panic's place in the source, which nothing reads any more. A place is four words: the
 * address and length of a file's name, a line and a column.
 * @param {{ address: number, bytes: Buffer }} constants
 */
function forgetPlaces({ address, bytes }) {
  const unread = [];
  for (let at = -address & 3; at + 16 <= bytes.length; at += 4) {
    const [start, length] = [bytes.readUInt32LE(at) - address, bytes.readUInt32LE(at + 4)];
    if (start < 0 || length > 255) continue;
    const name = bytes.subarray(start, start + length + 1);
    if (/^[^\0]+\.rs\0$/.test(name.toString())) unread.push(name, bytes.subarray(at, at + 16));
  }
  for (const part of unread) part.fill(0);
}

export function prune(/** @type {string} */ file) {
  const wasm = readFileSync(file);
  for (const { name, body } of functionsOf(wasm)) {
    if (UNNEEDED.some((pattern) => pattern.test(name))) trap(body);
  }
  segmentsOf(wasm).forEach(forgetPlaces);
  writeFileSync(file, wasm);
}
