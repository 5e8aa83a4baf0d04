//! The method for games with some thousand rare heaps, and too many usual values for rows of bits.
//!
//! Each total is tried with every rare part, which gives all the options that would make a heap
//! common, and with the smallest common parts, which give nearly all others. The rest are searched for.
//!
//! Invariant: before a heap is filled in, its totals have had every split with a rare part: by the
//! tally, or else because one part is below [`LANES`], and all of those are tried.

use super::Amounts;
use super::census::Census;
use super::finder::Finder;
use super::option_sets::{OptionSets, mark};
use super::rows::BLOCK;
use super::tally::{LANES, Tally};
use crate::simd::Simd;

/// How many splits a search passes in the time that the tally takes for one.
const SEARCH_SPEED: usize = 5;
/// Starting a search costs as much as passing this many splits.
const SEARCH_START: usize = 1000;
/// A block is cut short after this much work, to keep slices short.
const MOST_FUEL: u64 = 4_000_000;

pub(super) struct Runs {
    /// Every part below this is tried.
    dense: usize,
    /// The parts for the tally, with their values, in order.
    parts: Vec<(u32, u32)>,
    tally: Tally,
    finder: Finder,
    options: OptionSets,
    /// The searches of this block that found their value, and the splits that they passed.
    found: usize,
    passed: usize,
    spent: u64,
    simd: Simd,
}

impl Runs {
    /// About the cycles that a heap takes.
    pub(super) fn cost(moves: &Amounts, census: &Census, len: usize, simd: Simd) -> u64 {
        let dense = likely_dense(moves, census).min(len / 2);
        let parts = dense + census.rare.len() - census.rare_below(dense);
        (200 + census.width() / 8 + parts * 3 / 2 + Finder::cost(moves, census, len, simd)) as u64
    }

    pub(super) fn new(moves: &Amounts, census: &Census, simd: Simd) -> Self {
        Self {
            dense: likely_dense(moves, census),
            parts: Vec::new(),
            tally: Tally::default(),
            finder: Finder::default(),
            options: OptionSets::default(),
            found: 0,
            passed: 0,
            spent: 0,
            simd,
        }
    }

    /// Adds a block of heaps, or the start of one. Returns the fuel spent.
    pub(super) fn grow(
        &mut self,
        moves: &Amounts,
        census: &mut Census,
        values: &mut Vec<u32>,
    ) -> u64 {
        let start = values.len();
        let first_total = start - moves.leaving_two[moves.leaving_two.len() - 1];
        self.begin_block(census, values, first_total);
        for total in first_total..first_total + BLOCK {
            self.try_parts(moves, census, values, total);
            let heap = total + moves.leaving_two[0];
            if heap < start {
                continue;
            }
            let value = self.next_value(moves, census, values);
            values.push(value);
            if !census.classes.is_common(heap, value) {
                census.rare.push(heap as u32);
                self.parts.push((heap as u32, value));
            }
            // The next block tries the totals before its first heap again, so each adds as many.
            let may_stop = heap - start > start - first_total + LANES;
            if value == self.options.width() || may_stop && self.spent > MOST_FUEL {
                break;
            }
        }
        self.adjust_dense(moves, values.len() - start);
        self.spent
    }

    fn begin_block(&mut self, census: &Census, values: &[u32], first_total: usize) {
        self.options.clear(first_total, census.width());
        self.dense = self.dense.max(2 * LANES).min(first_total / 2);
        self.parts.clear();
        let rare = census.rare[census.rare_below(self.dense)..].iter().copied();
        for part in (LANES as u32..self.dense as u32).chain(rare) {
            self.parts.push((part, values[part as usize]));
        }
        (self.found, self.passed, self.spent) = (0, 0, 0);
    }

    fn try_parts(&mut self, moves: &Amounts, census: &Census, values: &[u32], total: usize) {
        let options = &mut self.options;
        let index = total - options.first_total;
        if index.is_multiple_of(LANES) {
            let smaller = self.parts.partition_point(|&(part, _)| (part as usize) < total);
            let (parts, planes) = (&self.parts[..smaller], options.planes.len());
            self.tally.add(options, planes, values, total, parts, self.simd);
            self.spent += (LANES * (100 + parts.len() / 2)) as u64;
        }
        for part in 1..LANES {
            mark(&mut options.planes, index, values[part] ^ values[total - part]);
        }
        let half = total / 2;
        if moves.unequal && 2 * half == total && !census.classes.is_common(half, values[half]) {
            // Equal parts have value 0. Another split that has it too is found by the search.
            options.planes[0][index] &= !1;
        }
    }

    fn next_value(&mut self, moves: &Amounts, census: &Census, values: &[u32]) -> u32 {
        let mut value = 0;
        loop {
            value = self.options.lowest_missing(moves, values, value);
            if value == self.options.width() || census.classes.is_common(values.len(), value) {
                return value;
            }
            let untried = self.dense..values.len();
            let found = self.finder.find(moves, census, values, value, untried, self.simd);
            let splits = found.map_or(values.len() / 2 * moves.leaving_two.len(), |(_, part)| part);
            self.spent += splits as u64 / 12;
            let Some((total, part)) = found else { return value };
            mark(&mut self.options.planes, total - self.options.first_total, value);
            self.found += 1;
            self.passed += part.abs_diff(self.dense);
        }
    }

    /// Tries more common parts if the next would have spared more searching than it costs.
    fn adjust_dense(&mut self, moves: &Amounts, heaps: usize) {
        // It spares a search of n splits with a chance of one in n for each total.
        let usual = self.passed / (self.found + 1) + 1;
        let spared = moves.leaving_two.len() * (self.found + self.found * SEARCH_START / usual);
        if spared > SEARCH_SPEED * heaps {
            self.dense += self.dense / 8;
        } else {
            self.dense -= self.dense / 8;
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let parts = self.parts.capacity() * size_of::<(u32, u32)>();
        parts + self.tally.bytes() + self.finder.bytes() + size_of_val(&self.options.planes[..])
    }
}

/// About how many common parts it takes to give nearly all options of a heap.
fn likely_dense(moves: &Amounts, census: &Census) -> usize {
    10 * census.typical / moves.leaving_two.len()
}
