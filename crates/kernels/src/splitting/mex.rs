//! The search for one heap's value: strike the values of its options off a list.
//!
//! The first splits mostly have new values, so they are struck off one by one. The rest go through
//! a sieve for the values that are left. If the lowest of those would make the heap common,
//! the search ends with the rare heaps.
//!
//! Invariants:
//! - A value is struck off only for a real option, so the lowest missing one never passes the mex.
//! - Every part below `sifted.start` was struck off. Those in `sifted` were tested only for the
//!   values in one window, so the next window starts again from `sifted.start`.

use std::ops::Range;

use super::matches::Matches;
use super::prefix::Prefix;
use super::sieve::{self, MISSING, Sieve};
use super::strike;
use crate::simd::Simd;

/// The searches that run together. Each has a bit of a byte.
pub(super) const TOGETHER: usize = u8::BITS as usize;
/// The neighbouring splits in a sample.
const SAMPLE: usize = 128;
/// With more values than this missing below the typical one, striking off is faster than a sieve.
/// Heaps that share their totals share the striking, so that allows fewer.
const MOST_MISSING: usize = 140;
/// The fewest splits that are worth making a sieve for.
const LEAST_SIFTED: usize = 384;

pub(super) struct MexSearch<'a> {
    prefix: Prefix<'a>,
    heap: usize,
    missing: &'a mut [u8],
    /// The window of values that is being sifted for.
    window: usize,
    /// The parts that were sifted for it. Those before them were struck off.
    sifted: Range<usize>,
    /// Whether too many values are missing for the sieve to take over.
    is_striking: bool,
    done: bool,
}

/// Runs the searches of neighbouring heaps until the lowest missing value of each is that of no
/// option. They take turns, so that what one reads of the table is still in the cache for the next.
pub(super) fn run_together(searches: &mut [MexSearch], matches: &mut Matches, simd: Simd) {
    simd.run(
        #[inline(always)]
        |simd| {
            searches.iter_mut().for_each(MexSearch::strike_moves_without_split);
            strike_plenty(searches, simd);
            while searches.iter().any(|search| !search.done) {
                for search in searches.iter_mut().filter(|search| !search.done) {
                    search.sift_next(matches, simd);
                }
            }
        },
    );
}

/// Strikes splits off until few values are missing.
#[inline(always)]
fn strike_plenty(searches: &mut [MexSearch], simd: Simd) {
    let MexSearch { prefix, heap, .. } = searches[0];
    let (limit, takes) = (prefix.moves.part_limit(heap), prefix.moves.leaving_two.len());
    let round = 2 * prefix.census.typical / takes.max(1) + 1;
    let (mut start, mut struck) = (1, 0);
    while searches.iter().any(|search| search.is_striking) {
        let len = round.max(struck / 2).next_multiple_of(64);
        // Values drift along the table, so samples from all over it find more than one run.
        // That is unless few heaps are rare: they come early, and have the values that are hard to find.
        let by_samples =
            prefix.late_rare.is_none() && simd.has_lookup() && 8 * (struck + len) < limit;
        let end = if by_samples { start } else { (start + len) & !63 };
        each_total(searches, &mut |missing, total| {
            if struck == 0 {
                prefix.strike_late_rare(missing, total);
            }
            if !by_samples {
                return prefix.strike(missing, total, start..end);
            }
            for sample in (struck..struck + len).step_by(SAMPLE) {
                let fraction = ((sample / 64) as u32).wrapping_mul(0x9e37_79b9);
                let first = 1 + ((u64::from(fraction) * limit as u64) >> 32) as usize;
                prefix.strike(missing, total, first..first + SAMPLE);
            }
        });
        (start, struck) = (end, struck + len);
        for search in searches.iter_mut().filter(|search| search.is_striking) {
            search.sifted = start..start;
            search.is_striking = search.wants_striking(start, simd);
        }
    }
}

/// Has `strike` go through each total of the searches that are striking. Where several moves split
/// a heap, neighbouring heaps leave the same totals, and one list serves all that share them.
fn each_total(searches: &mut [MexSearch], strike: &mut dyn FnMut(&mut [u8], usize)) {
    let MexSearch { prefix: Prefix { moves, .. }, heap, .. } = searches[0];
    let mut first = heap.saturating_sub(moves.leaving_two.last().copied().unwrap_or(0));
    // For each total from `first` on, a bit for each search that has it.
    let mut by_total = vec![0_u8; heap + searches.len() - first];
    for (index, search) in searches.iter().enumerate().filter(|(_, search)| search.is_striking) {
        moves.totals(search.heap).for_each(|total| by_total[total - first] |= 1 << index);
    }
    let mut shared = Vec::new();
    for run in by_total.chunk_by(u8::eq) {
        let (totals, sharers) = (first..first + run.len(), run[0]);
        first = totals.end;
        if sharers.is_power_of_two() {
            totals.for_each(|total| strike(searches[sharers.ilog2() as usize].missing, total));
        } else if sharers != 0 {
            shared.clear();
            shared.resize(searches[0].missing.len(), MISSING);
            totals.for_each(|total| strike(&mut shared, total));
            for index in (0..searches.len()).filter(|index| sharers >> index & 1 == 1) {
                strike::as_in(searches[index].missing, &shared);
            }
        }
    }
}

impl<'a> MexSearch<'a> {
    pub(super) fn new(prefix: Prefix<'a>, heap: usize, missing: &'a mut [u8]) -> Self {
        Self { prefix, heap, missing, window: 0, sifted: 0..0, is_striking: true, done: false }
    }

    /// Strikes off the options that have one of the last `count` heaps.
    pub(super) fn strike_recent(&mut self, count: usize) {
        self.strike_moves_without_split();
        for total in self.prefix.moves.totals(self.heap) {
            self.prefix.strike(self.missing, total, 1..count + 1);
        }
    }

    #[inline(always)]
    pub(super) fn lowest_missing(&self, simd: Simd) -> usize {
        sieve::first_missing(self.missing, simd)
    }

    pub(super) fn is_struck(&self, value: usize) -> bool {
        self.missing.get(value) == Some(&0)
    }

    fn strike_moves_without_split(&mut self) {
        let (Prefix { moves, values, .. }, heap) = (self.prefix, self.heap);
        if heap > 0 && moves.leaving_none.binary_search(&heap).is_ok() {
            self.missing[0] = 0;
        }
        let amounts = moves.leaving_one.iter().take_while(|&&taken| taken < heap);
        for &value in amounts.filter_map(|taken| values.get(heap - taken)) {
            self.missing[value as usize] = 0;
        }
    }

    #[inline(always)]
    fn sift_next(&mut self, matches: &mut Matches, simd: Simd) {
        let lowest = self.lowest_missing(simd);
        if lowest / simd.window() != self.window {
            (self.window, self.sifted.end) = (lowest / simd.window(), self.sifted.start);
        }
        let next = self.sifted.end;
        self.done = lowest == self.missing.len() || self.is_settled(next, lowest);
        if self.done {
            return;
        }
        // Many values are missing at first, and each is matched until the sieve is made anew.
        self.sifted.end = (next + (next / 2 + LEAST_SIFTED).min(sieve::MOST_SPLITS)) & !63;
        let (sieve, parts) = (Sieve::around(lowest, self.missing, simd), next..self.sifted.end);
        let Prefix { moves, values, planes, .. } = self.prefix;
        simd.run(
            #[inline(always)]
            |simd| {
                for total in moves.totals(self.heap) {
                    let parts = self.prefix.parts_of(total, parts.clone());
                    if !parts.is_empty() {
                        let splits = planes.splits(total, &parts);
                        sieve.sift(&splits, parts, matches, simd);
                        matches.strike(&splits, total, values, self.missing, simd);
                    }
                }
            },
        );
    }

    /// Whether to go on striking splits off, once all smaller parts below `tried` have been.
    #[inline(always)]
    fn wants_striking(&self, tried: usize, simd: Simd) -> bool {
        !self.is_settled(tried, self.lowest_missing(simd))
            && (!simd.has_lookup() || self.is_crowded(simd))
    }

    /// Whether the lowest missing value is the answer, if no smaller part below `tried` gives it.
    #[inline(always)]
    fn is_settled(&self, tried: usize, lowest: usize) -> bool {
        let largest = self.prefix.moves.totals(self.heap).next();
        if largest.is_none_or(|total| tried >= self.prefix.moves.part_limit(total)) {
            return true;
        }
        self.prefix.late_rare.is_some_and(|late| tried >= late.size)
            && self.prefix.census.classes.is_common(self.heap, lowest as u32)
    }

    /// Whether so many values are missing that sieving for them is slower than striking off.
    #[inline(always)]
    fn is_crowded(&self, simd: Simd) -> bool {
        let vectors = self.prefix.census.typical / 64 + 1;
        let mut missing = 0;
        for bytes in self.missing.as_chunks().0.iter().take(vectors) {
            missing += simd.equal(bytes, MISSING).count_ones() as usize;
        }
        missing * self.prefix.moves.leaving_two.len().min(3) > MOST_MISSING
    }
}
