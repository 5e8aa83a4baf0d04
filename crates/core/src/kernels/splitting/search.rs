//! The search for one heap's value: strike the values of its options off a list.
//!
//! The first splits mostly have new values, so they are struck off one by one. The rest go through
//! a sieve for the few values that are left. If the lowest of those would make the heap common,
//! the search ends with the rare heaps.

use std::ops::Range;

use super::Moves;
use super::catches::Catches;
use super::census::Census;
use super::planes::Planes;
use super::sieve::{self, Sieve};
use crate::kernels::simd::Simd;

/// The sieve takes over when this many values below the typical one are missing, and two more for
/// each byte of a vector.
const CROWD: usize = 32;
/// The neighbouring splits in a sample.
const SAMPLE: usize = 128;

/// How the rare heaps are tried: the early ones by the sieve, and the late ones one by one.
#[derive(Clone, Copy)]
pub(super) struct LateRare {
    /// The size that all early ones are below.
    pub(super) size: usize,
    /// The index of the first late one.
    pub(super) index: usize,
}

/// What is known so far. A search tries only the options that are made of these heaps.
#[derive(Clone, Copy)]
pub(super) struct Known<'a> {
    pub(super) moves: &'a Moves,
    pub(super) census: &'a Census,
    pub(super) values: &'a [u32],
    pub(super) planes: &'a Planes,
    /// `None` when trying all rare heaps is slower than trying all splits.
    pub(super) late_rare: Option<LateRare>,
}

pub(super) struct Search<'a> {
    known: Known<'a>,
    heap: usize,
    missing: &'a mut [u8],
    sieve: Sieve,
    /// The parts that the present sieve has had. Those before them were struck off.
    sifted: Range<usize>,
    done: bool,
}

/// Runs each search until its lowest missing value is that of no option. They take turns, so that
/// the stretch of the table that one reads is still in the cache for the next.
pub(super) fn run_together(searches: &mut [Search], catches: &mut Catches, simd: Simd) {
    simd.run(
        #[inline(always)]
        |simd| {
            for search in searches.iter_mut() {
                search.strike_moves_without_split();
                search.strike_late_rare();
                let start = search.strike_plenty(simd);
                search.sifted = start..start;
            }
            while searches.iter().any(|search| !search.done) {
                for search in searches.iter_mut().filter(|search| !search.done) {
                    search.sift_next(catches, simd);
                }
            }
        },
    );
}

impl<'a> Search<'a> {
    pub(super) fn new(known: Known<'a>, heap: usize, missing: &'a mut [u8]) -> Self {
        Self { known, heap, missing, sieve: Sieve::default(), sifted: 0..0, done: false }
    }

    /// Strikes off the options that have one of the last `count` heaps.
    pub(super) fn strike_recent(&mut self, count: usize) {
        self.strike_moves_without_split();
        self.strike(1..count + 1);
    }

    pub(super) fn lowest_missing(&self) -> usize {
        sieve::first_missing(self.missing)
    }

    pub(super) fn is_struck(&self, value: usize) -> bool {
        self.missing.get(value) == Some(&0)
    }

    fn strike_moves_without_split(&mut self) {
        let (Known { moves, values, .. }, heap) = (self.known, self.heap);
        if heap > 0 && moves.leaving_none.binary_search(&heap).is_ok() {
            self.missing[0] = 0;
        }
        let amounts = moves.leaving_one.iter().take_while(|&&taken| taken < heap);
        for &value in amounts.filter_map(|taken| values.get(heap - taken)) {
            self.missing[value as usize] = 0;
        }
    }

    #[inline(always)]
    fn sift_next(&mut self, catches: &mut Catches, simd: Simd) {
        let census = self.known.census;
        if !self.sieve.refresh(self.missing, simd) {
            let lowest = self.lowest_missing();
            self.take_lowest(lowest, simd);
            self.sifted.end = self.sifted.start;
            self.done = lowest == self.missing.len() || self.is_settled(self.sifted.start);
            return;
        }
        let next = self.sifted.end;
        self.done = self.is_settled(next);
        if self.done {
            return;
        }
        self.sifted.end = (next + next.max(4 * census.typical + 128).min(sieve::MOST_SPLITS)) & !63;
        self.sift(next..self.sifted.end, catches, simd);
    }

    #[inline(always)]
    fn take_lowest(&mut self, lowest: usize, simd: Simd) {
        // Values far above the typical one are seldom needed, so they wait for a later pass.
        let end = (lowest + self.known.census.typical * 3 / 2 + 1)
            .next_multiple_of(sieve::group_len(simd));
        self.sieve.take_lowest(&self.missing[..end.min(self.missing.len())], simd);
    }

    #[inline(always)]
    fn sift(&mut self, parts: Range<usize>, catches: &mut Catches, simd: Simd) {
        let Known { moves, values, planes, .. } = self.known;
        simd.run(
            #[inline(always)]
            |simd| {
                for total in moves.totals(self.heap) {
                    let parts = self.parts_of(total, parts.clone());
                    if !parts.is_empty() {
                        let splits = planes.splits(total, &parts);
                        self.sieve.sift(&splits, parts, catches, simd);
                        catches.strike(&splits, total, values, self.missing, simd);
                    }
                }
            },
        );
    }

    /// Strikes splits off until few values are missing. Returns the first part that it may have left out.
    #[inline(always)]
    fn strike_plenty(&mut self, simd: Simd) -> usize {
        let limit = self.known.moves.part_limit(self.heap);
        let round = self.known.census.typical / self.known.moves.leaving_two.len().max(1) * 2 + 1;
        let (mut start, mut struck) = (1, 0);
        while !self.is_settled(start)
            && (struck == 0 || !simd.has_lookup() || self.is_crowded(simd))
        {
            let len = round.max(struck / 2).next_multiple_of(64);
            // Values drift along the table, so samples from all over it find more than one run.
            // That is unless few heaps are rare: they come early, and have the values that are hard to find.
            if self.known.late_rare.is_none() && simd.has_lookup() && 8 * (struck + len) < limit {
                for sample in (struck..struck + len).step_by(SAMPLE) {
                    let fraction = ((sample / 64) as u32).wrapping_mul(0x9e37_79b9);
                    let first = 1 + ((u64::from(fraction) * limit as u64) >> 32) as usize;
                    self.strike(first..first + SAMPLE);
                }
            } else {
                self.strike(start..(start + len) & !63);
                start = (start + len) & !63;
            }
            struck += len;
        }
        start
    }

    /// Whether the lowest missing value is the answer, if no smaller part below `tried` gives it.
    #[inline(always)]
    fn is_settled(&self, tried: usize) -> bool {
        let largest = self.known.moves.totals(self.heap).next();
        if largest.is_none_or(|total| tried >= self.known.moves.part_limit(total)) {
            return true;
        }
        self.known.late_rare.is_some_and(|late| tried >= late.size)
            && self.known.census.classes.is_common(self.heap, self.lowest_missing() as u32)
    }

    /// Whether so many values are missing that sieving for them is slower than striking off.
    #[inline(always)]
    fn is_crowded(&self, simd: Simd) -> bool {
        let words = self.missing.as_chunks().0.iter().take(self.known.census.typical / 8);
        let missing: u32 = words.map(|&bytes| u64::from_ne_bytes(bytes).count_ones() / 8).sum();
        missing as usize > CROWD + 2 * simd.width()
    }

    /// Those of `parts` that are the smaller part of a split of `total` into known heaps.
    #[inline(always)]
    fn parts_of(&self, total: usize, parts: Range<usize>) -> Range<usize> {
        let least = (total + 1).saturating_sub(self.known.values.len());
        parts.start.max(least)..parts.end.min(self.known.moves.part_limit(total))
    }

    /// On its own, its loop keeps everything in registers.
    #[inline(never)]
    fn strike(&mut self, parts: Range<usize>) {
        for total in self.known.moves.totals(self.heap) {
            let parts = self.parts_of(total, parts.clone());
            if parts.is_empty() {
                continue;
            }
            // The list's length is a power of two, and the mask spares a bounds check.
            let mask = self.missing.len() - 1;
            let missing = &mut self.missing[..=mask];
            let others = &self.known.values[total + 1 - parts.end..=total - parts.start];
            let ((parts, last_parts), (last_others, mut others)) =
                (self.known.values[parts].as_chunks(), others.as_rchunks());
            for &[a, b, c, d, e, f, g, h] in parts {
                let Some((&[z, y, x, w, v, u, t, s], rest)) = others.split_last() else { break };
                others = rest;
                missing[(a ^ s) as usize & mask] = 0;
                missing[(b ^ t) as usize & mask] = 0;
                missing[(c ^ u) as usize & mask] = 0;
                missing[(d ^ v) as usize & mask] = 0;
                missing[(e ^ w) as usize & mask] = 0;
                missing[(f ^ x) as usize & mask] = 0;
                missing[(g ^ y) as usize & mask] = 0;
                missing[(h ^ z) as usize & mask] = 0;
            }
            for (part, other) in last_parts.iter().zip(last_others.iter().rev()) {
                missing[(part ^ other) as usize & mask] = 0;
            }
        }
    }

    #[inline(always)]
    fn strike_late_rare(&mut self) {
        let Some(late) = self.known.late_rare else { return };
        let (values, missing) = (self.known.values, &mut *self.missing);
        for total in self.known.moves.totals(self.heap) {
            let rare = &self.known.census.rare;
            let first = late
                .index
                .max(self.known.census.rare_below((total + 1).saturating_sub(values.len())));
            let zero = missing[0];
            for &part in rare.get(first..self.known.census.rare_below(total)).unwrap_or(&[]) {
                missing[(values[part as usize] ^ values[total - part as usize]) as usize] = 0;
            }
            if self.known.moves.unequal {
                // The parts may have been equal. Another split with value 0 is found by the scan.
                missing[0] = zero;
            }
        }
    }
}
