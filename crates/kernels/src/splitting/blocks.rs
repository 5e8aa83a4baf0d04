//! The method for games with few rare heaps: about a thousand heaps at a time.
//!
//! For the values that heaps often have, every rare part is tried, which finds all the options that
//! would make a heap common. The other values are nearly always options, and need only a *witness*:
//! a part that shows it. Where none does, the splits are searched.
//!
//! Invariants:
//! - A set bit of `options` is the value of a real split. A clear bit proves nothing, unless the
//!   value is `certain`: then every split that could have it has been tried.
//! - So a heap gets its lowest missing value only if that is certain, or a search has ruled it out.
//!   A witness that is lost or stale costs a search, and never a wrong value.
//! - Each split with a rare part is covered by the time that its heap is filled in: by [`Near`] if
//!   the other part may be in this block, by [`Far`] if the rare part is within reach, and by
//!   `add_splits` if it is beyond reach or is new in this block.

use std::ops::Range;

use super::Amounts;
use super::census::Census;
use super::far::{self, Far};
use super::finder::{self, Finder};
use super::near::{Near, RUN};
use super::option_sets::{MOST_VALUES, OptionSets, mark};
use super::rows::BLOCK;
use crate::simd::Simd;

/// A block that lacks many witnesses is cut short after this much searching, to keep slices short.
const SEARCH_FUEL: u64 = 2_000_000;

pub(super) struct Blocks {
    far: Far,
    near: Near,
    finder: Finder,
    options: OptionSets,
    /// A bit for each value that is certain when no option is known to have it, for even heaps and
    /// for odd.
    certain: [[u64; 2]; MOST_VALUES / 64],
    spent: u64,
    simd: Simd,
}

impl Blocks {
    /// About the cycles that a heap takes.
    pub(super) fn cost(moves: &Amounts, census: &Census, len: usize, simd: Simd) -> u64 {
        let (near, within_reach) =
            (census.rare_below(BLOCK), census.rare_below(far::reach(census, len, simd)));
        let rows = far::often_keys(census, len).count();
        let witnesses = rows * (400 + 2 * rows);
        let reading = (within_reach * rows + 2 * witnesses) * (2 + 80 / simd.width()) / BLOCK;
        // While rare heaps come often, the common values drift too, and witnesses go stale.
        let new_rare = census.rare.len() - census.rare_below(len / 2);
        let stale = (8 * witnesses + 500 * (census.typical + 20) * new_rare) / len;
        let searching = Finder::cost(moves, census, len, simd) + stale;
        (near + reading + 2 * (census.rare.len() - within_reach) + searching) as u64
    }

    pub(super) fn new(simd: Simd) -> Self {
        Self {
            far: Far::default(),
            near: Near::default(),
            finder: Finder::default(),
            options: OptionSets::default(),
            certain: Default::default(),
            spent: 0,
            simd,
        }
    }

    pub(super) fn begin_stretch(&mut self, moves: &Amounts, census: &Census, values: &[u32]) {
        self.far.begin_stretch(moves, census, values, self.simd);
        self.options.planes.resize(census.width() / 64, [0; _]);
        self.certain = Default::default();
        let mut highest_certain = 0;
        for heap in [0, 1] {
            for &key in self.far.exact() {
                let value = census.classes.twist().key(heap + moves.leaving_two[0], key);
                self.certain[value as usize / 64][heap] |=
                    u64::from(census.classes.is_common(heap, value)) << (value % 64);
                highest_certain = highest_certain.max(value);
            }
        }
        self.near = Near::new(census.width(), highest_certain, self.simd);
        for &heap in &census.rare[..census.rare_below(self.far.reach())] {
            self.far.add_rare(heap as usize, values[heap as usize]);
            self.near.add(heap as usize, values[heap as usize]);
        }
    }

    /// Adds a block, or the start of one. Returns the fuel spent.
    pub(super) fn grow(
        &mut self,
        moves: &Amounts,
        census: &mut Census,
        values: &mut Vec<u32>,
    ) -> u64 {
        let first_total = values.len() - moves.leaving_two[moves.leaving_two.len() - 1];
        self.options.first_total = first_total;
        self.spent = (BLOCK * (8 + self.near.len() / 4)) as u64;
        self.spent += self.far.read(values, &mut self.options, self.simd);
        for &part in &census.rare[census.rare_below(self.far.reach())..] {
            self.add_splits(values, part as usize);
        }
        if moves.unequal {
            // Equal parts have value 0. Another split that has it too is found by the search.
            let [first, end] =
                [0, BLOCK].map(|total| census.rare_below((first_total + total).div_ceil(2)));
            for &half in &census.rare[first..end] {
                self.options.planes[0][2 * half as usize - first_total] &= !1;
            }
        }
        let start = values.len();
        values.resize(first_total + BLOCK + moves.leaving_two[0], 0);
        let (mut heap, most_spent) = (start, 2 * self.spent + SEARCH_FUEL);
        while heap < values.len() {
            heap = self.simd.run(
                #[inline(always)]
                |simd| self.fill(moves, values, start..heap, simd),
            );
            if heap < values.len()
                && (!self.settle(moves, census, values, heap) || self.spent > most_spent)
            {
                values.truncate(heap + 1);
            }
            heap += 1;
        }
        self.spent
    }

    /// Adds the splits that have `part`, which is too large for the other part to be in the block.
    fn add_splits(&mut self, values: &[u32], part: usize) {
        let total = self.options.first_total.max(part + 1);
        let others = &values[total - part..];
        self.simd.run(
            #[inline(always)]
            |simd| match self.near.vector_passes(simd) {
                Some(passes) => self.options.add_by_passes(total, values[part], others, passes),
                None => self.options.add(total, values[part], others),
            },
        );
        self.spent += BLOCK as u64 / 2;
    }

    /// Fills in the heaps after those that are `done` in this block, for as long as the options
    /// that are known make them certain. Returns the first that they do not.
    #[inline(always)]
    fn fill(
        &mut self,
        moves: &Amounts,
        values: &mut [u32],
        done: Range<usize>,
        simd: Simd,
    ) -> usize {
        let first = self.options.first_total + moves.leaving_two[0];
        let mut heap = done.end;
        while heap < values.len() {
            let run = (heap - first) / RUN * RUN;
            if heap == first + run || heap == done.start {
                self.near.pull(values, done.start, run, &mut self.options, simd);
            }
            let end = values.len().min(first + run + RUN);
            heap = self.fill_low(moves, &mut values[..end], heap);
            while heap < end {
                let value = self.options.lowest_missing(moves, &values[..heap], 0);
                if !self.is_certain(heap, value) {
                    return heap;
                }
                values[heap] = value;
                self.near.push(heap, value, &mut self.options);
                heap += 1;
            }
        }
        heap
    }

    /// The same from `start` within a run, quickly, for a game whose usual values are below 64.
    #[inline(always)]
    fn fill_low(&mut self, moves: &Amounts, values: &mut [u32], start: usize) -> usize {
        let Some(parts) = self.near.low_parts() else { return start };
        let (plane, first_total) = (&mut self.options.planes[0], self.options.first_total);
        let (least_taken, other_twos) = (moves.leaving_two[0], &moves.leaving_two[1..]);
        let (certain, leaving_one) = (self.certain[0], &moves.leaving_one[..]);
        for heap in start..values.len() {
            let index = heap - first_total;
            // Most games have one move of each kind, and a loop that is never entered costs far less.
            let mut known = plane[index - least_taken];
            for taken in other_twos {
                known |= plane[index - taken];
            }
            if let Some((first, others)) = leaving_one.split_first() {
                let bit = |taken: &usize| 1_u64.checked_shl(values[heap - taken]).unwrap_or(0);
                known = others.iter().fold(known | bit(first), |known, taken| known | bit(taken));
            }
            if !known & known.wrapping_add(1) & certain[heap % 2] == 0 {
                return heap;
            }
            let value = known.trailing_ones();
            values[heap] = value;
            let later = &mut plane[index..][..RUN];
            for &(own, part) in parts {
                later[part as usize % RUN] |= 1 << ((own ^ value) % 64);
            }
        }
        values.len()
    }

    #[inline(always)]
    fn is_certain(&self, heap: usize, value: u32) -> bool {
        let bits = self.certain.get(value as usize / 64);
        bits.is_some_and(|bits| bits[heap % 2] >> (value % 64) & 1 == 1)
    }

    /// Fills in a heap whose lowest missing value has no witness yet. Returns whether its value
    /// is narrow enough for the block to go on.
    fn settle(
        &mut self,
        moves: &Amounts,
        census: &mut Census,
        values: &mut [u32],
        heap: usize,
    ) -> bool {
        let (known, width) = (&values[..heap], self.options.width());
        let mut value = 0;
        loop {
            value = self.options.lowest_missing(moves, known, value);
            if value == width || self.is_certain(heap, value) {
                break;
            }
            let (found, splits) = if census.classes.is_common(heap, value) {
                (finder::find_rare(moves, census, known, value), 4 * census.rare.len())
            } else {
                // Near parts cost the most to keep, so they come after those that the rows reach.
                let parts = BLOCK..far::least_reach(census);
                let found = self.finder.find(moves, census, known, value, parts, self.simd);
                (found, found.map_or(heap / 2, |(_, part)| part))
            };
            self.spent += 200 + (splits * moves.leaving_two.len() / 8) as u64;
            let Some((total, part)) = found else { break };
            mark(&mut self.options.planes, total - self.options.first_total, value);
            self.near.add(part, known[part]);
            if part < self.far.reach() {
                self.far.offer_witness(known, total, part, value);
            }
        }
        values[heap] = value;
        let is_rare = !census.classes.is_common(heap, value);
        census.rare.extend(is_rare.then_some(heap as u32));
        if value == width {
            return false;
        }
        if is_rare {
            self.add_splits(values, heap);
            if heap < self.far.reach() {
                self.far.add_rare(heap, value);
            }
        }
        self.near.push(heap, value, &mut self.options);
        true
    }

    pub(super) fn bytes(&self) -> usize {
        let planes = 2 * size_of_val(&self.options.planes[..]);
        self.far.bytes() + self.near.bytes() + self.finder.bytes() + planes
    }
}
