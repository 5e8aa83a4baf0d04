//! The method for any game: one heap at a time, strike the values of its options off a list.
//!
//! The first splits mostly have new values, so they are struck off one by one. The rest go through
//! a sieve for the few values that are left. If the lowest of those would make the heap common,
//! the search ends with the rare heaps.

use std::ops::Range;

use super::Moves;
use super::census::Census;
use super::sieve::{self, Catches, MISSING, Planes, Sieve};
use crate::kernels::simd::Simd;
use crate::kernels::threads::each_in_parallel;

/// The most heaps that threads take on together. Splits with a part among them are left for later.
const MOST_IN_BATCH: usize = 512;
/// The least fuel that is worth starting a thread for.
const THREAD_FUEL: u64 = 200_000;

pub(super) struct Scan {
    planes: Planes,
    /// Rare heaps below this are met by the scan. The others are tried one by one.
    rare_end: usize,
    /// The index of the first of those others; `None` when trying them all is slower than scanning.
    late_rare: Option<usize>,
    width: usize,
    heap_fuel: u64,
    simd: Simd,
}

/// How many splits the sieve tests in the time that it takes to strike one off.
fn sieve_speed(simd: Simd) -> usize {
    if simd.has_lookup() { simd.width() / 6 } else { 1 }
}

/// The number of rare heaps to meet by scanning, and the cost of them all.
fn cheapest_rare_split(census: &Census, simd: Simd) -> (usize, usize) {
    let cost = |(index, &heap): (usize, &u32)| {
        (index + 1, heap as usize / sieve_speed(simd) + census.rare.len() - index)
    };
    let splits = census.rare.iter().enumerate().step_by(census.rare.len() / 256 + 1).map(cost);
    splits.fold((0, census.rare.len()), |best, split| if split.1 < best.1 { split } else { best })
}

impl Scan {
    /// About the cycles that a heap takes.
    pub(super) fn cost(moves: &Moves, census: &Census, len: usize, simd: Simd) -> u64 {
        let splits = cheapest_rare_split(census, simd).1.min(len / 2 / sieve_speed(simd));
        let finding = 100 + 12 * census.typical + census.width() / 16 + moves.leaving_one.len();
        splits as u64 * moves.leaving_two.len() as u64 + finding as u64
    }

    pub(super) fn new(
        moves: &Moves,
        census: &Census,
        values: &[u32],
        end: usize,
        simd: Simd,
    ) -> Self {
        let (early, cost) = cheapest_rare_split(census, simd);
        Self {
            planes: Planes::new(values, end, simd),
            rare_end: census.rare[..early].last().map_or(0, |&heap| heap as usize + 1),
            late_rare: (cost < values.len() / 2 / sieve_speed(simd)).then_some(early),
            width: census.width().max(sieve::group_len(simd)),
            heap_fuel: Self::cost(moves, census, values.len(), simd) / 2,
            simd,
        }
    }

    /// Adds a batch of heaps, no further than `goal`. Returns the fuel spent.
    pub(super) fn grow(
        &mut self,
        moves: &Moves,
        census: &mut Census,
        values: &mut Vec<u32>,
        goal: usize,
        fuel: u64,
        threads: usize,
    ) -> u64 {
        let (start, width) = (values.len(), self.width);
        let affordable = (fuel / self.heap_fuel + 1).min(MOST_IN_BATCH as u64) as usize;
        let len = affordable.saturating_mul(threads).min(MOST_IN_BATCH).min(goal - start);
        let threads = threads.min((len as u64 * self.heap_fuel / THREAD_FUEL) as usize).min(len);
        let parallel = cfg!(not(target_family = "wasm")) && threads > 1 && len < start / 64;
        let len = if parallel { len } else { len.min(affordable) };
        let mut lists = vec![MISSING; if parallel { len * width } else { width }];
        let mut candidates = Vec::new();
        if parallel {
            candidates = self.search_ahead(moves, census, values, &mut lists, threads);
        }
        let mut catches = Catches::new();
        for (index, heap) in (start..start + len).enumerate() {
            let missing = &mut lists[if parallel { index * width } else { 0 }..][..width];
            if !parallel {
                missing.fill(MISSING);
            }
            let mut search =
                Search { scan: self, moves, census, values, heap, missing, catches: &mut catches };
            let value = search.finish(start, candidates.get(index).copied()) as u32;
            values.push(value);
            self.planes.set(heap, value);
            if !census.classes.is_common(heap, value) {
                census.rare.push(heap as u32);
            }
            if value as usize >= census.width() {
                break;
            }
        }
        self.heap_fuel * (len / if parallel { threads } else { 1 }) as u64
    }

    /// Searches the next heaps at once, each with its own list, among the splits whose parts are
    /// both known. Returns the lowest value that each lacks so far.
    fn search_ahead(
        &self,
        moves: &Moves,
        census: &Census,
        values: &[u32],
        lists: &mut [u8],
        threads: usize,
    ) -> Vec<usize> {
        let heaps = lists.chunks_mut(self.width).zip(values.len()..);
        let mut jobs: Vec<_> = heaps.map(|(missing, heap)| (missing, heap, 0)).collect();
        let share = jobs.len().div_ceil(threads);
        each_in_parallel(&mut jobs.chunks_mut(share).collect::<Vec<_>>(), |jobs| {
            let catches = &mut Catches::new();
            for (missing, heap, lowest) in jobs.iter_mut() {
                let heap = *heap;
                *lowest =
                    Search { scan: self, moves, census, values, heap, missing, catches }.lowest();
            }
        });
        jobs.into_iter().map(|(_, _, lowest)| lowest).collect()
    }

    pub(super) fn bytes(&self) -> usize {
        self.planes.bytes()
    }
}

/// The search for one heap's value, among the splits whose parts are both in `values`.
struct Search<'a> {
    scan: &'a Scan,
    moves: &'a Moves,
    census: &'a Census,
    values: &'a [u32],
    heap: usize,
    missing: &'a mut [u8],
    catches: &'a mut Catches,
}

impl Search<'_> {
    /// The heap's value, once all smaller heaps are known. A search ahead, which knew the heaps
    /// below `known`, may have left a `candidate`.
    fn finish(&mut self, known: usize, candidate: Option<usize>) -> usize {
        let (moves, heap) = (self.moves, self.heap);
        if heap > 0 && moves.leaving_none.binary_search(&heap).is_ok() {
            self.missing[0] = 0;
        }
        for taken in moves.leaving_one.iter().take_while(|&&taken| taken < heap) {
            self.missing[self.values[heap - taken] as usize] = 0;
        }
        if let Some(candidate) = candidate {
            self.strike(1..heap - known + 1);
            if self.missing.get(candidate) != Some(&0) {
                return candidate;
            }
        }
        self.lowest()
    }

    /// The lowest value that neither the list nor any split has.
    fn lowest(&mut self) -> usize {
        self.scan.simd.run(
            #[inline(always)]
            |simd| self.lowest_with(simd),
        )
    }

    #[inline(always)]
    fn lowest_with(&mut self, simd: Simd) -> usize {
        self.strike_late_rare();
        let mut start = 1;
        while !self.is_settled(start) {
            if start > 1 && simd.has_lookup() && !self.is_crowded(simd) {
                break;
            }
            let len = (start / 2).max(self.census.typical * 3 / self.moves.leaving_two.len());
            let end = (start + len + 1).next_multiple_of(64);
            self.strike(start..end);
            start = end;
        }
        while !self.is_settled(start) {
            let mut sieve = Sieve::new(self.missing, simd);
            let mut next = start;
            while sieve.refresh(self.missing, simd) {
                if self.is_settled(next) {
                    return sieve::first_missing(self.missing);
                }
                let end = next + (next / 2).next_multiple_of(64).clamp(256, sieve::MOST_SPLITS);
                for total in self.moves.totals(self.heap) {
                    let (parts, values) = (self.parts_of(total, next..end), self.values);
                    let missing = &mut *self.missing;
                    for &part in sieve.sift(&self.scan.planes, total, parts, self.catches, simd) {
                        missing[(values[part as usize] ^ values[total - part as usize]) as usize] =
                            0;
                    }
                }
                next = end;
            }
        }
        sieve::first_missing(self.missing)
    }

    /// Whether the lowest missing value is the answer, if no smaller part below `tried` gives it.
    #[inline(always)]
    fn is_settled(&self, tried: usize) -> bool {
        let largest = self.moves.totals(self.heap).next();
        if largest.is_none_or(|total| tried >= self.moves.part_limit(total)) {
            return true;
        }
        let lowest = sieve::first_missing(self.missing);
        let rare_tried = self.scan.late_rare.is_some() && tried >= self.scan.rare_end;
        lowest == self.missing.len()
            || rare_tried && self.census.classes.is_common(self.heap, lowest as u32)
    }

    /// Whether so many values are missing that sieving for them is slower than striking off.
    #[inline(always)]
    fn is_crowded(&self, simd: Simd) -> bool {
        let groups = self.missing.chunks_exact(sieve::group_len(simd));
        let likely = groups.take(self.census.typical / sieve::group_len(simd));
        likely.filter(|group| sieve::any_missing(group)).count()
            > sieve::GROUPS * sieve_speed(simd) / 2
    }

    /// Those of `parts` that are the smaller part of a split of `total` into known heaps.
    #[inline(always)]
    fn parts_of(&self, total: usize, parts: Range<usize>) -> Range<usize> {
        let least = (total + 1).saturating_sub(self.values.len());
        parts.start.max(least)..parts.end.min(self.moves.part_limit(total))
    }

    #[inline(always)]
    fn strike(&mut self, parts: Range<usize>) {
        for total in self.moves.totals(self.heap) {
            let parts = self.parts_of(total, parts.clone());
            if parts.is_empty() {
                continue;
            }
            // The list's length is a power of two, and the mask spares a bounds check.
            let mask = self.missing.len() - 1;
            let missing = &mut self.missing[..=mask];
            let others = &self.values[total + 1 - parts.end..=total - parts.start];
            let mut strike = |part: u32, other: u32| missing[(part ^ other) as usize & mask] = 0;
            let ((parts, last_parts), (last_others, others)) =
                (self.values[parts].as_chunks(), others.as_rchunks());
            for (&[a, b, c, d], &[z, y, x, w]) in parts.iter().zip(others.iter().rev()) {
                strike(a, w);
                strike(b, x);
                strike(c, y);
                strike(d, z);
            }
            last_parts
                .iter()
                .zip(last_others.iter().rev())
                .for_each(|(&part, &other)| strike(part, other));
        }
    }

    #[inline(always)]
    fn strike_late_rare(&mut self) {
        let Some(first) = self.scan.late_rare else { return };
        let (values, missing) = (self.values, &mut *self.missing);
        for total in self.moves.totals(self.heap) {
            for &rare in &self.census.rare[first..] {
                let (rare, other) = (rare as usize, total.wrapping_sub(rare as usize));
                if (1..values.len()).contains(&other) && !(self.moves.unequal && other == rare) {
                    missing[(values[rare] ^ values[other]) as usize] = 0;
                }
            }
        }
    }
}
