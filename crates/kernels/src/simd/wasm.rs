//! WebAssembly's simd128.

use std::arch::wasm32::*;

use super::{Bytes, Window};

pub(super) const HAS_LOOKUP: bool = true;

/// Takes no subslice, since the smallest build would make a call of that.
#[inline(always)]
pub(crate) fn vector_of(bytes: &[u8], at: usize) -> v128 {
    assert!(bytes.len() >= 16 && at <= bytes.len() - 16);
    // SAFETY: the slice has the 16 bytes, and wasm loads need no alignment.
    unsafe { v128_load(bytes.as_ptr().add(at).cast()) }
}

#[inline(always)]
pub(crate) fn bytes_of(vector: v128) -> [u8; 16] {
    // SAFETY: both types are 16 bytes, any of which are valid.
    unsafe { std::mem::transmute(vector) }
}

#[inline(always)]
fn failing(window: &Window, index: [&Bytes; 2], rest: [&Bytes; 2], at: usize) -> u64 {
    let index = v128_xor(vector_of(index[0], at), vector_of(index[1], at));
    let rest = v128_xor(vector_of(rest[0], at), vector_of(rest[1], at));
    let place = v128_xor(rest, u8x16_splat(window.first));
    let bits = u8x16_swizzle(vector_of(&window.places, 0), place);
    // A swizzle gives 0 for an index outside its table, so each half answers for its own bytes.
    let upper =
        u8x16_swizzle(vector_of(&window.bits, 16), v128_xor(index, u8x16_splat(window.step)));
    let bytes = v128_or(u8x16_swizzle(vector_of(&window.bits, 0), index), upper);
    u64::from(u8x16_bitmask(u8x16_eq(v128_and(bytes, bits), u8x16_splat(0)))) << at
}

#[inline(always)]
pub(super) fn passing(window: &Window, index: [&Bytes; 2], rest: [&Bytes; 2]) -> u64 {
    let first_half = failing(window, index, rest, 0) | failing(window, index, rest, 16);
    !(first_half | failing(window, index, rest, 32) | failing(window, index, rest, 48))
}

#[inline(always)]
fn matching_from(forwards: &Bytes, backwards: &Bytes, wanted: u8, at: usize) -> u64 {
    let other = vector_of(backwards, 48 - at);
    let other = u8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0>(other, other);
    let splits = v128_xor(vector_of(forwards, at), other);
    u64::from(u8x16_bitmask(u8x16_eq(splits, u8x16_splat(wanted)))) << at
}

#[inline(always)]
pub(super) fn matching(forwards: &Bytes, backwards: &Bytes, wanted: u8) -> u64 {
    matching_from(forwards, backwards, wanted, 0)
        | matching_from(forwards, backwards, wanted, 16)
        | matching_from(forwards, backwards, wanted, 32)
        | matching_from(forwards, backwards, wanted, 48)
}
