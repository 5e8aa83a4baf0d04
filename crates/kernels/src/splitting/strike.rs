//! Strikes the values of splits off a list, which has a byte for each value.
//!
//! Both loops read eight splits before they write any. Some processors let no read pass a write
//! whose place is not known yet, and would otherwise take the splits one at a time.
//!
//! Invariant: a list's length is a power of two above every value of the table, so every XOR is in it.

use std::ops::Range;

use crate::word::{self, WORD};

/// The splits of `total` with a run of neighbouring parts, which is not empty.
/// On its own, its loop keeps everything in registers.
#[inline(never)]
pub(super) fn run(missing: &mut [u8], values: &[u32], total: usize, parts: Range<usize>) {
    let others = &values[total + 1 - parts.end..=total - parts.start];
    let ((parts, last_parts), (last_others, mut others)) =
        (values[parts].as_chunks(), others.as_rchunks());
    for &[a, b, c, d, e, f, g, h] in parts {
        let Some((&[z, y, x, w, v, u, t, s], rest)) = others.split_last() else { break };
        others = rest;
        eight(missing, [a ^ s, b ^ t, c ^ u, d ^ v, e ^ w, f ^ x, g ^ y, h ^ z]);
    }
    for (part, other) in last_parts.iter().zip(last_others.iter().rev()) {
        missing[(part ^ other) as usize] = 0;
    }
}

/// The splits of `total` with these parts.
#[inline(never)]
pub(super) fn listed(missing: &mut [u8], values: &[u32], total: usize, parts: &[u32]) {
    let (eights, last) = parts.as_chunks();
    for &[a, b, c, d, e, f, g, h] in eights {
        let of = |part| value(values, total, part);
        eight(missing, [of(a), of(b), of(c), of(d), of(e), of(f), of(g), of(h)]);
    }
    for &part in last {
        missing[value(values, total, part) as usize] = 0;
    }
}

/// Replaces each part with the value of its split of `total`.
#[inline(never)]
pub(super) fn turn_into_values(parts: &mut [u32], values: &[u32], total: usize) {
    for part in parts {
        *part = value(values, total, *part);
    }
}

#[inline(always)]
fn value(values: &[u32], total: usize, part: u32) -> u32 {
    values[part as usize] ^ values[total - part as usize]
}

#[inline(always)]
pub(super) fn eight(missing: &mut [u8], [a, b, c, d, e, f, g, h]: [u32; 8]) {
    // The list's length is a power of two, and the mask spares a bounds check.
    let mask = missing.len() - 1;
    let missing = &mut missing[..=mask];
    missing[a as usize & mask] = 0;
    missing[b as usize & mask] = 0;
    missing[c as usize & mask] = 0;
    missing[d as usize & mask] = 0;
    missing[e as usize & mask] = 0;
    missing[f as usize & mask] = 0;
    missing[g as usize & mask] = 0;
    missing[h as usize & mask] = 0;
}

/// Strikes off all that is struck off `other`.
#[inline(always)]
pub(super) fn as_in(missing: &mut [u8], other: &[u8]) {
    for (own, other) in
        missing.as_chunks_mut::<WORD>().0.iter_mut().zip(other.as_chunks::<WORD>().0)
    {
        let both = word::load(own, 0) & word::load(other, 0);
        word::store(own, 0, both);
    }
}
