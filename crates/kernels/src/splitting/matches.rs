//! The splits that a sieve matched, and the striking off of their values.
//!
//! Invariant: lanes outside the parts that were asked for are cleared, since they hold padding or
//! heaps that are not yet known, and striking those off would invent options.

use std::ops::Range;

use super::planes::Splits;
use super::sieve::MOST_SPLITS;
use super::strike;
use crate::simd::Simd;

/// The values that packed lanes hold in full are below this.
const PACKED_WIDTH: usize = 1 << 15;

pub(super) struct Matches {
    /// For each vector, the lanes that were matched.
    lanes: [u64; 64],
    /// A bit for each vector that has any.
    vectors: u64,
    /// Their parts or their values. Lists are written in whole groups, and run past their end.
    list: [u32; MOST_SPLITS + 128],
}

impl Matches {
    pub(super) fn new() -> Self {
        Self { lanes: [0; _], vectors: 0, list: [0; _] }
    }

    /// Takes the lanes of each vector of `splits` that are `matched`, and lie within `parts`.
    #[inline(always)]
    pub(super) fn take(
        &mut self,
        splits: &Splits,
        parts: Range<usize>,
        mut matched: impl FnMut(usize) -> u64,
    ) {
        let (len, mut vectors) = (splits.len(), 0_u64);
        for (vector, lanes) in self.lanes[..len].iter_mut().enumerate() {
            *lanes = matched(vector);
            vectors = 2 * vectors + u64::from(*lanes != 0);
        }
        self.vectors = vectors.reverse_bits() >> (64 - len);
        self.lanes[0] &= u64::MAX << (parts.start % 64);
        self.lanes[(len - 1) % 64] &= u64::MAX >> (parts.end.wrapping_neg() % 64);
    }

    #[inline(always)]
    pub(super) fn strike(
        &mut self,
        splits: &Splits,
        total: usize,
        values: &[u32],
        missing: &mut [u8],
        simd: Simd,
    ) {
        if self.vectors == 0 {
            return;
        }
        let len = if simd.width() == 64 && missing.len() <= PACKED_WIDTH {
            self.pack_values(splits, simd)
        } else {
            let len = self.list_parts(splits.first);
            strike::turn_into_values(&mut self.list[..len], values, total);
            len
        };
        // The first value fills the last group.
        let first = self.list[0];
        self.list[len..len + 8].fill(first);
        for &eight in self.list[..len.next_multiple_of(8)].as_chunks().0 {
            strike::eight(missing, eight);
        }
    }

    /// Lists the values straight from the planes, and counts them.
    #[inline(always)]
    fn pack_values(&mut self, splits: &Splits, simd: Simd) -> usize {
        let (mut vectors, mut len) = (self.vectors, 0);
        while vectors != 0 {
            let vector = take_lowest(&mut vectors) as usize;
            let ((index, rest), mut lanes) = (splits.bytes(vector), self.lanes[vector % 64]);
            let end = len + lanes.count_ones() as usize;
            loop {
                let packed = simd.packed(lanes, index, rest).expect("AVX-512 packs lanes");
                self.list[len..len + 16].copy_from_slice(&packed);
                len += 16;
                if len >= end {
                    break;
                }
                (0..16).for_each(|_| _ = take_lowest(&mut lanes));
            }
            len = end;
        }
        len
    }

    /// Lanes are listed four at a time, whether there are four or not, since a branch on how many
    /// there are would mostly be mispredicted.
    #[inline(always)]
    fn list_parts(&mut self, first: usize) -> usize {
        let (mut vectors, mut len) = (self.vectors, 0);
        while vectors != 0 {
            let vector = take_lowest(&mut vectors) as usize;
            let (first, mut lanes) = ((first + 64 * vector) as u32, self.lanes[vector % 64]);
            let end = len + lanes.count_ones() as usize;
            loop {
                let mut next = || first + take_lowest(&mut lanes);
                self.list[len..len + 4].copy_from_slice(&[next(), next(), next(), next()]);
                len += 4;
                if len >= end {
                    break;
                }
            }
            len = end;
        }
        len
    }
}

/// Clears the lowest bit, and returns its place.
#[inline(always)]
fn take_lowest(bits: &mut u64) -> u32 {
    let place = bits.trailing_zeros();
    *bits &= bits.wrapping_sub(1);
    place
}
