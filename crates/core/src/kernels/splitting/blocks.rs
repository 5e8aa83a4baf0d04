//! The method for games with few rare heaps: about a thousand heaps at a time.
//!
//! Fix one part of a split and the value wanted. The totals that get that value are then a row of
//! bits, moved along by the part. For the values that heaps often have, every rare part is tried,
//! which finds all the options that would make a heap common. The other values are nearly always
//! options, and need only a *witness*: a part that shows it. A missing one is searched for, and kept.

use std::ops::Range;

use super::Moves;
use super::census::Census;
use super::near::{self, Near, RUN};
use super::rows::{BLOCK, MARGIN, PHASES, Rows, Totals};
use super::witness::{self, LEAST_REACH, Witnesses};
use crate::kernels::simd::Simd;

const MOST_VALUES: usize = 512;
/// What the rows of a long table may take.
const ROW_BYTES_PER_HEAP: usize = 8;
const FIRST_HEAP: usize = 2 * (BLOCK + MARGIN);
/// A block that lacks many witnesses is cut short after this much searching, to keep slices short.
const SEARCH_FUEL: u64 = 2_000_000;
/// Searching the rare parts for a value costs more than reading them, if one heap in this many has it.
const OFTEN: usize = 700;
/// Many rare parts are read in groups whose values differ by less than this. Neighbouring values
/// then read the same few rows, which stay in the fastest cache.
const TILE: usize = 32;

pub(super) struct Blocks {
    rows: Rows,
    /// The rare heaps within reach, by their phase and in order: the value of each, and its size
    /// in bytes of a row.
    rare: [Vec<(u32, u32)>; PHASES],
    /// The values that are tried with every rare part.
    exact: Vec<u32>,
    /// For each value, whether it is certain when no option is known to have it: a bit for even
    /// heaps and one for odd.
    certain: Vec<u8>,
    witnesses: Witnesses,
    near: Near,
    /// For each value, the totals of the block that have a split with it.
    totals: Totals,
    /// The same by total: `words` words of bits for each, from `first_total` on.
    options: Vec<u64>,
    words: usize,
    first_total: usize,
    spent: u64,
    simd: Simd,
}

impl Blocks {
    /// About the cycles that a heap takes, if the method suits the game at all.
    pub(super) fn cost(moves: &Moves, census: &Census, len: usize, simd: Simd) -> Option<u64> {
        let most_taken = moves.leaving_two.last()?.max(moves.leaving_one.last().unwrap_or(&0));
        let suits = *most_taken <= MARGIN && moves.leaving_none.last() < Some(&FIRST_HEAP);
        if !suits || len < FIRST_HEAP || census.width() > MOST_VALUES {
            return None;
        }
        let (near, within_reach) =
            (census.rare_below(BLOCK), census.rare_below(reach(census, len)));
        let rows = exact_values(census, len).count();
        let witnesses = 9 * rows * rows;
        let reading = (within_reach * rows + witnesses) * (5 + 96 / simd.width()) / BLOCK;
        // A new rare heap takes a search of all its splits, and a witness some hundred cycles.
        let new_rare = census.rare.len() - census.rare_below(len / 2);
        let searching =
            new_rare * moves.leaving_two.len() * 16 / simd.width() + witnesses / (len / 500);
        Some((near + reading + 2 * (census.rare.len() - within_reach) + searching) as u64)
    }

    pub(super) fn new(simd: Simd) -> Self {
        Self {
            rows: Rows::new(LEAST_REACH),
            rare: Default::default(),
            exact: Vec::new(),
            certain: Vec::new(),
            witnesses: Witnesses::default(),
            near: Near::default(),
            totals: Totals::default(),
            options: Vec::new(),
            words: 0,
            first_total: 0,
            spent: 0,
            simd,
        }
    }

    pub(super) fn begin_stretch(&mut self, census: &Census, values: &[u32]) {
        let reach = reach(census, values.len());
        if reach != self.rows.reach {
            (self.rows, self.witnesses) = (Rows::new(reach), Witnesses::default());
        }
        self.words = census.width() / 64;
        self.options.resize(BLOCK * self.words, 0);
        self.rows.widen(census.width());
        self.witnesses.begin_stretch(census.width(), values.len());
        self.exact = exact_values(census, values.len()).collect();
        self.near = Near::new(census.width(), self.exact.last().copied().unwrap_or(0), self.simd);
        self.certain = vec![0; census.width()];
        for &value in &self.exact {
            let [even, odd] = [0, 1].map(|heap| u8::from(census.classes.is_common(heap, value)));
            self.certain[value as usize] = even | odd << 1;
        }
        self.rare = Default::default();
        for &heap in &census.rare[..census.rare_below(self.rows.reach)] {
            self.add_rare(heap as usize, values[heap as usize]);
        }
    }

    fn add_rare(&mut self, heap: usize, value: u32) {
        near::insert(&mut self.rare[heap % PHASES], (value, (heap / PHASES) as u32));
        if heap < BLOCK {
            self.near.add(heap, value);
        }
    }

    /// Adds a block, or the start of one. Returns the fuel spent.
    pub(super) fn grow(
        &mut self,
        moves: &Moves,
        census: &mut Census,
        values: &mut Vec<u32>,
    ) -> u64 {
        self.first_total = values.len() - moves.leaving_two[moves.leaving_two.len() - 1];
        self.spent = (BLOCK * (8 + self.near.len() / 4)) as u64;
        self.simd.run(|_| self.rows.catch_up(values));
        self.simd.run(
            #[inline(always)]
            |_| self.read_rows(),
        );
        self.totals.transpose_into(&mut self.options, self.simd);
        for &part in &census.rare[census.rare_below(self.rows.reach)..] {
            self.add_splits(values, part as usize);
        }
        if moves.unequal {
            // Equal parts have value 0. Another split that has it too is found by the search.
            let [first, end] =
                [0, BLOCK].map(|total| census.rare_below((self.first_total + total).div_ceil(2)));
            for &half in &census.rare[first..end] {
                self.options[(2 * half as usize - self.first_total) * self.words] &= !1;
            }
        }
        let start = values.len();
        values.resize(self.first_total + BLOCK + moves.leaving_two[0], 0);
        let (mut heap, most_spent) = (start, 2 * self.spent + SEARCH_FUEL);
        while heap < values.len() {
            heap = self.simd.run(
                #[inline(always)]
                |_| self.fill(moves, values, start..heap),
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

    /// Fills `totals` from the splits whose parts are both before the block.
    #[inline(always)]
    fn read_rows(&mut self) {
        let highest = self.witnesses.highest_value().max(self.exact.last().copied().unwrap_or(0));
        let used = highest as usize + 1;
        self.totals.clear(used.next_multiple_of(64));
        for (phase, start) in self.rows.phases(self.first_total) {
            self.totals.shift(used);
            let rare = &self.rare[phase];
            let tile = if rare.len() > TILE { TILE } else { MOST_VALUES };
            for rare in rare.chunk_by(|first, second| ((first.0 ^ second.0) as usize) < tile) {
                for &value in &self.exact {
                    let place = |&(own, bytes): &(u32, u32)| {
                        start + self.rows.offset(value ^ own) - bytes as usize
                    };
                    self.rows.gather(self.totals.of(value), rare.iter().map(place));
                }
            }
            self.spent += 2 * (self.exact.len() * self.rare[phase].len()) as u64;
            for (value, witnesses) in (0..used as u32).zip(self.witnesses.in_phase(phase)) {
                if !witnesses.is_empty() {
                    let places =
                        witnesses.iter().map(|&place| start.wrapping_add_signed(place as isize));
                    self.rows.gather(self.totals.of(value), places);
                }
            }
        }
        self.spent += 2 * self.witnesses.len() as u64;
    }

    /// Adds the splits that have `part`, which is too large for the other part to be in the block.
    fn add_splits(&mut self, values: &[u32], part: usize) {
        let skipped = (part + 1).saturating_sub(self.first_total).min(BLOCK);
        let others = &values[(self.first_total + skipped).saturating_sub(part)..];
        let (options, value) = (&mut self.options[..], values[part]);
        for (total, other) in (skipped..BLOCK).zip(others) {
            let bit = (value ^ other) as usize;
            options[total * self.words + bit / 64] |= 1 << (bit % 64);
        }
        self.spent += BLOCK as u64 / 2;
    }

    /// Fills in the heaps after those that are `done` in this block, for as long as the options
    /// that are known make them certain. Returns the first that they do not.
    #[inline(always)]
    fn fill(&mut self, moves: &Moves, values: &mut [u32], done: Range<usize>) -> usize {
        let (near, words, first_total) = (&mut self.near, self.words, self.first_total);
        let certain = &self.certain[..];
        let (options, least_taken) = (&mut self.options[..], moves.leaving_two[0]);
        let (other_twos, leaving_one) = (&moves.leaving_two[1..], &moves.leaving_one[..]);
        for heap in done.end..values.len() {
            let newest = heap - least_taken - first_total;
            if newest % RUN == 0 || heap == done.start {
                near.pull(values, (first_total, done.start), newest - newest % RUN, options);
            }
            // Most games have one move of each kind, and a loop that is never entered costs far less.
            let mut known = options[newest * words];
            for taken in other_twos {
                known |= options[(heap - taken - first_total) * words];
            }
            if let Some((first, others)) = leaving_one.split_first() {
                let bit = |taken: &usize| 1_u64.checked_shl(values[heap - taken]).unwrap_or(0);
                known = others.iter().fold(known | bit(first), |known, taken| known | bit(taken));
            }
            let value = match known {
                u64::MAX => {
                    lowest_missing(moves, &values[..heap], options, (first_total, words), 64)
                }
                _ => known.trailing_ones(),
            };
            if !is_certain(certain, heap, value) {
                return heap;
            }
            values[heap] = value;
            near.push(value, options.get_mut((heap - first_total) * words..).unwrap_or(&mut []));
        }
        values.len()
    }

    /// Fills in a heap whose lowest missing value has no witness yet. Returns whether its value
    /// is narrow enough for the block to go on.
    fn settle(
        &mut self,
        moves: &Moves,
        census: &mut Census,
        values: &mut [u32],
        heap: usize,
    ) -> bool {
        let (known, width) = (&values[..heap], 64 * self.words as u32);
        let mut least = 0;
        let value = loop {
            let value =
                lowest_missing(moves, known, &self.options, (self.first_total, self.words), least);
            if value == width || is_certain(&self.certain, heap, value) {
                break value;
            }
            let (found, splits) = if census.classes.is_common(heap, value) {
                (witness::find_rare(moves, census, known, value), 4 * census.rare.len())
            } else {
                let found = witness::find(moves, census, known, value, self.simd);
                (found, found.unwrap_or(heap / 2))
            };
            self.spent += 200 + (splits * moves.leaving_two.len() / 8) as u64;
            match found {
                None => break value,
                Some(part @ ..BLOCK) => self.near.add(part, known[part]),
                Some(part) if part < self.rows.reach => {
                    self.witnesses.offer(&self.rows, heap, value, part, known[part] ^ value)
                }
                Some(_) => {}
            }
            least = value + 1;
        };
        values[heap] = value;
        let is_rare = !census.classes.is_common(heap, value);
        census.rare.extend(is_rare.then_some(heap as u32));
        if value == width {
            return false;
        }
        if is_rare {
            self.add_splits(values, heap);
            if heap < self.rows.reach {
                self.add_rare(heap, value);
            }
        }
        self.near.push(
            value,
            self.options.get_mut((heap - self.first_total) * self.words..).unwrap_or(&mut []),
        );
        true
    }

    pub(super) fn bytes(&self) -> usize {
        self.rows.bytes() + self.witnesses.bytes() + 2 * size_of_val(&self.options[..])
    }
}

/// Far enough for nearly all rare heaps and those to come, if the rows may take the memory.
fn reach(census: &Census, len: usize) -> usize {
    let most_bytes = len.saturating_mul(ROW_BYTES_PER_HEAP).clamp(8 << 20, 1 << 30);
    let mut reach = LEAST_REACH;
    while census.rare.len() - census.rare_below(reach / 2) > 4
        && reach / 2 <= most_bytes / census.width()
    {
        reach *= 2;
    }
    reach
}

fn exact_values(census: &Census, len: usize) -> impl Iterator<Item = u32> {
    let often = move |value| census.count(value) as usize > len / OFTEN;
    (0..census.width() as u32)
        .filter(move |&value| often(value) && census.classes.can_be_common(value))
}

#[inline(always)]
fn is_certain(certain: &[u8], heap: usize, value: u32) -> bool {
    certain.get(value as usize).is_some_and(|parities| parities >> (heap % 2) & 1 == 1)
}

/// The lowest value from `least` up that no known option of the next heap has.
#[inline(always)]
fn lowest_missing(
    moves: &Moves,
    values: &[u32],
    options: &[u64],
    (first_total, words): (usize, usize),
    least: u32,
) -> u32 {
    let heap = values.len();
    let mut known = (1 << (least % 64)) - 1_u64;
    for word in least as usize / 64..words {
        for taken in &moves.leaving_two {
            known |= options[(heap - taken - first_total) * words + word];
        }
        for taken in &moves.leaving_one {
            let value = values[heap - taken] as usize;
            known |= u64::from(value / 64 == word) << (value % 64);
        }
        if known != u64::MAX {
            return word as u32 * 64 + known.trailing_ones();
        }
        known = 0;
    }
    64 * words as u32
}
