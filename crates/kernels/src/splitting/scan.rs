//! The method for any game: search each heap's splits, a batch of heaps at a time.
//!
//! A batch is searched ahead, on several threads if there are any, among the options that are made
//! of earlier heaps. The few other options seldom have the value that this leaves.
//!
//! Invariant: more options can only raise a mex. So the value found ahead stands unless an option
//! with a heap of the batch has it, and then the search goes on from the same list.

use super::Amounts;
use super::census::Census;
use super::matches::Matches;
use super::mex::{self, MexSearch, TOGETHER};
use super::planes::Planes;
use super::prefix::{LateRare, Prefix};
use super::sieve::MISSING;
use crate::simd::Simd;
use crate::threads::each_in_parallel;

/// A batch is at most this fraction of the table, so that few splits have a part in it.
const BATCH_FRACTION: usize = 256;
/// The least fuel that is worth starting a thread for.
const THREAD_FUEL: u64 = 300_000;
/// Trying a rare heap on its own costs as much as striking off this many neighbouring splits.
const LATE_RARE_COST: usize = 2;

pub(super) struct Scan {
    planes: Planes,
    late_rare: Option<LateRare>,
    /// The list of values of each heap in the batch.
    lists: Vec<u8>,
    /// One for each thread.
    matches: Vec<Matches>,
    heap_fuel: u64,
    simd: Simd,
}

/// How many splits the sieve tests in the time that it takes to strike one off.
fn sieve_speed(simd: Simd) -> usize {
    if simd.has_lookup() { simd.width() / 6 + 2 } else { 1 }
}

/// The number of rare heaps to meet by scanning, and the cost of them all.
fn cheapest_rare_split(census: &Census, simd: Simd) -> (usize, usize) {
    let cost = |(index, &heap): (usize, &u32)| {
        (
            index + 1,
            heap as usize / sieve_speed(simd) + LATE_RARE_COST * (census.rare.len() - index),
        )
    };
    let splits = census.rare.iter().enumerate().step_by(census.rare.len() / 256 + 1).map(cost);
    splits.fold((0, LATE_RARE_COST * census.rare.len()), |best, split| {
        if split.1 < best.1 { split } else { best }
    })
}

impl Scan {
    /// About the cycles that a heap takes.
    pub(super) fn cost(moves: &Amounts, census: &Census, len: usize, simd: Simd) -> u64 {
        let splits = cheapest_rare_split(census, simd).1.min(len / 2 / sieve_speed(simd));
        let striking = census.typical * (20 + 400 / simd.width());
        let finding = 300 + striking + census.width() / 16 + moves.leaving_one.len();
        splits as u64 * moves.leaving_two.len() as u64 + finding as u64
    }

    pub(super) fn new(
        moves: &Amounts,
        census: &Census,
        values: &[u32],
        end: usize,
        simd: Simd,
    ) -> Self {
        let (index, cost) = cheapest_rare_split(census, simd);
        let size = census.rare[..index].last().map_or(0, |&heap| heap as usize + 1);
        Self {
            planes: Planes::new(values, end, simd),
            late_rare: (cost < values.len() / 2 / sieve_speed(simd))
                .then_some(LateRare { size, index }),
            lists: Vec::new(),
            matches: Vec::new(),
            heap_fuel: Self::cost(moves, census, values.len(), simd) / 3,
            simd,
        }
    }

    /// Adds a batch of at most `most` heaps. Returns the fuel spent.
    pub(super) fn grow(
        &mut self,
        moves: &Amounts,
        census: &mut Census,
        values: &mut Vec<u32>,
        most: usize,
        threads: usize,
    ) -> u64 {
        let (start, width) = (values.len(), census.width());
        let most = most.min(start / BATCH_FRACTION + 1);
        let share = (THREAD_FUEL / self.heap_fuel + 1) as usize;
        let threads = threads.min(most / share).max(1);
        let share = if threads == 1 {
            most.min(TOGETHER)
        } else {
            (most / threads).min(TOGETHER.max(3 * share))
        };
        self.lists.clear();
        self.lists.resize(threads * share * width, MISSING);
        self.matches.resize_with(threads.max(self.matches.len()), Matches::new);

        let (late_rare, simd) = (self.late_rare, self.simd);
        let prefix = Prefix { moves, census, values, planes: &self.planes, late_rare };
        let lists = self.lists.chunks_mut(width).zip(start..);
        let mut searches: Vec<_> =
            lists.map(|(missing, heap)| MexSearch::new(prefix, heap, missing)).collect();
        let mut jobs: Vec<_> = searches.chunks_mut(share).zip(&mut self.matches).collect();
        each_in_parallel(&mut jobs, |(searches, matches)| {
            searches
                .chunks_mut(TOGETHER)
                .for_each(|searches| mex::run_together(searches, matches, simd));
        });

        for (missing, heap) in self.lists.chunks_mut(width).zip(start..) {
            let prefix = Prefix { moves, census, values, planes: &self.planes, late_rare };
            let mut search = [MexSearch::new(prefix, heap, missing)];
            let candidate = search[0].lowest_missing(simd);
            search[0].strike_recent(heap - start);
            let mut value = candidate as u32;
            if search[0].is_struck(candidate) {
                mex::run_together(&mut search, &mut self.matches[0], simd);
                value = search[0].lowest_missing(simd) as u32;
            }
            values.push(value);
            self.planes.set(heap, value);
            if !census.classes.is_common(heap, value) {
                census.rare.push(heap as u32);
            }
            if value as usize >= census.width() {
                break;
            }
        }
        self.heap_fuel * share as u64
    }

    pub(super) fn bytes(&self) -> usize {
        self.planes.bytes() + self.lists.capacity() + size_of_val(&self.matches[..])
    }
}
