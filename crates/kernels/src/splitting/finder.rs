//! Finds a split of the next heap that has a given value.
//!
//! Invariant: `None` means that no split has the value, and is taken as proof.

use std::ops::Range;

use super::Amounts;
use super::census::Census;
use crate::simd::Simd;
use crate::word;

/// The table in bytes, so that a vector tests as many splits as it can.
#[derive(Default)]
pub(super) struct Finder {
    low: Vec<u8>,
    /// Empty while every value fits a byte.
    high: Vec<u8>,
}

impl Finder {
    /// About the cycles a heap that new rare heaps cost, since each takes a search of all its splits.
    pub(super) fn cost(moves: &Amounts, census: &Census, len: usize, simd: Simd) -> usize {
        let new_rare = census.rare.len() - census.rare_below(len - len / 4);
        new_rare * moves.leaving_two.len() * 10 / simd.width()
    }

    /// The total and the smaller part of a split that has `value`, if there is one. The `preferred`
    /// parts are tried first, and then the smaller ones: in a table that nearly repeats, only they
    /// may give the value.
    pub(super) fn find(
        &mut self,
        moves: &Amounts,
        census: &Census,
        values: &[u32],
        value: u32,
        preferred: Range<usize>,
        simd: Simd,
    ) -> Option<(usize, usize)> {
        simd.run(
            #[inline(always)]
            |simd| {
                catch_up(&mut self.low, values, 0);
                if census.width() > 256 {
                    catch_up(&mut self.high, values, 8);
                }
                for parts in [preferred.clone(), 1..preferred.start, preferred.end..values.len()] {
                    for total in moves.totals(values.len()) {
                        let parts = parts.start..parts.end.min(moves.part_limit(total));
                        if let Some(part) = self.first_match(total, parts, value, simd) {
                            return Some((total, part));
                        }
                    }
                }
                None
            },
        )
    }

    /// The least of `parts` whose split of `total` has `value`.
    #[inline(always)]
    fn first_match(
        &self,
        total: usize,
        parts: Range<usize>,
        value: u32,
        simd: Simd,
    ) -> Option<usize> {
        let (low, high) = (&self.low[..], &self.high[..]);
        if high.is_empty() {
            return first_of(
                parts,
                #[inline(always)]
                |first| matching(low, total, first, value as u8, simd),
            );
        }
        let high = &high[..low.len()];
        first_of(
            parts,
            #[inline(always)]
            |first| {
                matching(low, total, first, value as u8, simd)
                    & matching(high, total, first, (value >> 8) as u8, simd)
            },
        )
    }

    pub(super) fn bytes(&self) -> usize {
        self.low.capacity() + self.high.capacity()
    }
}

#[inline(always)]
fn catch_up(bytes: &mut Vec<u8>, values: &[u32], shift: u32) {
    bytes.extend(values[bytes.len()..].iter().map(|&value| (value >> shift) as u8));
}

/// The least of `parts` that has its bit in `lanes`, which tells of 64 parts at a time.
#[inline(always)]
fn first_of(parts: Range<usize>, lanes: impl Fn(usize) -> u64) -> Option<usize> {
    let mut first = parts.start;
    while first < parts.end {
        let lanes = lanes(first);
        if lanes != 0 {
            let part = first + lanes.trailing_zeros() as usize;
            return (part < parts.end).then_some(part);
        }
        first += 64;
    }
    None
}

/// A bit for each of the 64 parts from `first` whose split of `total` has this byte.
#[inline(always)]
fn matching(bytes: &[u8], total: usize, first: usize, wanted: u8, simd: Simd) -> u64 {
    simd.matching(word::bytes_at(bytes, first), word::bytes_at(bytes, total - first - 63), wanted)
}

/// The total and a rare part of a split of the next heap that has `value`, if there is one.
pub(super) fn find_rare(
    moves: &Amounts,
    census: &Census,
    values: &[u32],
    value: u32,
) -> Option<(usize, usize)> {
    for total in moves.totals(values.len()) {
        // Large parts make the best witnesses: a small one often needs a heap of the same block.
        for &part in census.rare[..census.rare_below(total)].iter().rev() {
            if values[part as usize] ^ values[total - part as usize] == value {
                return Some((total, part as usize));
            }
        }
    }
    None
}
