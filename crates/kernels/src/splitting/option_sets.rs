//! The values that the splits of a block's totals are known to have.
//!
//! Invariant: bit `v % 64` of `planes[v / 64][i]` is set only if some split of `first_total + i` has
//! the value `v`. Words past the block are scratch, and are never read as options.

use super::Amounts;
use super::near::RUN;
use super::rows::{BLOCK, MARGIN};

pub(super) const MOST_VALUES: usize = 2048;
/// From here on, no part that is smaller than a block is half of a total.
const FIRST_HEAP: usize = 2 * (BLOCK + MARGIN);

/// A word of bits for each total. There is room past the block, so that writes need not stop at its end.
pub(super) type Plane = [u64; BLOCK + MARGIN + 2 * RUN];

#[derive(Default)]
pub(super) struct OptionSets {
    /// One for every 64 values.
    pub(super) planes: Vec<Plane>,
    pub(super) first_total: usize,
}

impl OptionSets {
    /// Whether they can hold the options of the heaps from `len` on.
    pub(super) fn suit(moves: &Amounts, width: usize, len: usize) -> bool {
        let Some(most_split) = moves.leaving_two.last() else { return false };
        *most_split.max(moves.leaving_one.last().unwrap_or(&0)) <= MARGIN
            && moves.leaving_none.last() < Some(&FIRST_HEAP)
            && len >= FIRST_HEAP
            && width <= MOST_VALUES
    }

    pub(super) fn clear(&mut self, first_total: usize, width: usize) {
        self.first_total = first_total;
        self.planes.clear();
        self.planes.resize(width / 64, [0; _]);
    }

    pub(super) fn width(&self) -> u32 {
        64 * self.planes.len() as u32
    }

    /// Adds the splits of `part` with each of `others`, the first of which makes `total`.
    #[inline(always)]
    pub(super) fn add(&mut self, total: usize, part: u32, others: &[u32]) {
        let (planes, first) = (&mut self.planes[..], total - self.first_total);
        let (fours, last) = others[..others.len().min(BLOCK.saturating_sub(first))].as_chunks();
        // Four are read before any is written, as in `strike`.
        for (index, &[a, b, c, d]) in (first..BLOCK).step_by(4).zip(fours) {
            mark(planes, index, part ^ a);
            mark(planes, index + 1, part ^ b);
            mark(planes, index + 2, part ^ c);
            mark(planes, index + 3, part ^ d);
        }
        for (index, other) in (first + 4 * fours.len()..).zip(last) {
            mark(planes, index, part ^ other);
        }
    }

    /// The same for the first planes alone, in a form that the compiler turns into vectors.
    #[inline(always)]
    pub(super) fn add_by_passes(&mut self, total: usize, part: u32, others: &[u32], passes: usize) {
        for (pass, plane) in (0..passes as u32).zip(&mut self.planes) {
            let words = plane[..BLOCK].iter_mut().skip(total - self.first_total);
            for (word, other) in words.zip(others) {
                let bit = u64::from(part ^ other ^ (64 * pass));
                *word |= if bit < 64 { 1 << bit } else { 0 };
            }
        }
    }

    /// The lowest value from `least` up that no known option of the next heap has.
    #[inline(always)]
    pub(super) fn lowest_missing(&self, moves: &Amounts, values: &[u32], least: u32) -> u32 {
        let heap = values.len();
        let mut known = (1 << (least % 64)) - 1_u64;
        for word in least as usize / 64..self.planes.len() {
            for taken in &moves.leaving_two {
                known |= self.planes[word][heap - taken - self.first_total];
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
        self.width()
    }
}

#[inline(always)]
pub(super) fn mark(planes: &mut [Plane], index: usize, value: u32) {
    planes[value as usize / 64][index] |= 1 << (value % 64);
}
