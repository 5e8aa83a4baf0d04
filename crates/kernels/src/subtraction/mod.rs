//! Tables of subtraction games.
//!
//! A wide range of amounts is a window that slides along the table, so it costs the same however
//! wide it is. The other amounts are listed, and tried for a block of heaps at once.

mod counts;
mod narrow;

use super::simd::Simd;
use super::word::{self, LINE, Line};
use counts::Counts;
use narrow::Narrow;

/// A range with more amounts than this is a window.
const WIDEST_LISTED: u64 = 16;
/// The heaps in a line of [`Subtraction::bits`].
const BLOCK: usize = LINE / size_of::<u32>();

pub(super) struct Subtraction {
    windows: Vec<(usize, usize)>,
    counts: Counts,
    /// The listed amounts, in order.
    listed: Vec<usize>,
    /// How many of them are smaller than a block, and so may lead to a heap in the same block.
    near: usize,
    /// After a block of zeros, a word for each heap with the bit of its value. An amount then adds
    /// its options to a whole block by a few vector ORs. `None` once a value has no such bit.
    bits: Option<Vec<[u8; 4]>>,
    /// Takes over from `bits` at the next block, for as long as it can.
    narrow: Option<Narrow>,
    /// For each value, the last heap that had it as a listed option.
    stamps: Vec<u32>,
    simd: Simd,
}

impl Subtraction {
    pub(super) fn new(ranges: &[(u64, u64)], simd: Simd) -> Self {
        // No table reaches an amount that does not fit.
        let narrow = |amount: u64| usize::try_from(amount).unwrap_or(usize::MAX);
        let (mut windows, mut listed) = (Vec::new(), Vec::new());
        for &(low, high) in ranges {
            if high - low < WIDEST_LISTED {
                listed.extend((low..=high).map(narrow));
            } else {
                windows.push((narrow(low), narrow(high)));
            }
        }
        let near = listed.partition_point(|&amount| amount < BLOCK);
        Self {
            windows,
            counts: Counts::default(),
            listed,
            near,
            bits: Some(vec![[0; 4]; BLOCK]),
            narrow: None,
            stamps: vec![u32::MAX; 256],
            simd,
        }
    }

    /// Adds blocks until there are at least `goal` heaps, or `fuel` is spent. Returns the fuel spent.
    pub(super) fn grow(&mut self, values: &mut Vec<u32>, goal: usize, fuel: u64) -> u64 {
        let mut spent = 0;
        while values.len() < goal && spent <= fuel {
            let end = values.len() + BLOCK;
            let in_use = self.listed.partition_point(|&amount| amount < end);
            let far_options = self.far_options(values.len(), in_use);
            let had_bits = self.bits.is_some();
            if let Some(narrow) = self.narrow.as_mut().filter(|_| Narrow::pays(self.simd)) {
                narrow.begin_block(&self.listed[self.near..in_use], self.simd);
            }
            for options in far_options.as_chunks().0 {
                self.slide_windows(values);
                let value = self.lowest_by_bits(u32::from_le_bytes(*options));
                let value = value.or_else(|| self.lowest_by_bytes());
                values.push(value.unwrap_or_else(|| self.lowest_by_stamps(values)));
            }
            if had_bits && self.bits.is_none() && Narrow::pays(self.simd) {
                self.narrow = Narrow::new(values);
            }
            let by_vectors = self.bits.is_some() || self.narrow.is_some();
            let listed_fuel = if by_vectors { 3 } else { BLOCK / 2 };
            spent += (BLOCK * (8 + 6 * self.windows.len()) + in_use * listed_fuel) as u64;
        }
        spent
    }

    fn slide_windows(&mut self, values: &[u32]) {
        let heap = values.len();
        for &(low, high) in self.windows.iter().take_while(|window| window.0 <= heap) {
            self.counts.add(values[heap - low]);
            if high < heap {
                self.counts.remove(values[heap - high - 1]);
            }
        }
    }

    /// For each heap of the block that begins at `first`, its options by amounts that are not near.
    fn far_options(&self, first: usize, in_use: usize) -> Line {
        let mut options = [0; LINE];
        if let Some(bits) = &self.bits {
            let line =
                |amount: &usize| word::bytes_at(bits.as_flattened(), 4 * (BLOCK + first - amount));
            self.simd.run(
                #[inline(always)]
                |_| word::or_lines(&mut options, self.listed[self.near..in_use].iter().map(line)),
            );
        }
        options
    }

    fn lowest_by_bits(&mut self, far_options: u32) -> Option<u32> {
        let bits = self.bits.as_mut()?;
        let near = self.listed[..self.near]
            .iter()
            .map(|amount| u32::from_le_bytes(bits[bits.len() - amount]));
        let value = near
            .fold(far_options | self.counts.word(0, 0) as u32, |all, bit| all | bit)
            .trailing_ones();
        let Some(bit) = 1_u32.checked_shl(value) else {
            self.bits = None;
            return None;
        };
        bits.push(bit.to_le_bytes());
        Some(value)
    }

    fn lowest_by_bytes(&mut self) -> Option<u32> {
        let narrow = self.narrow.as_mut().filter(|_| Narrow::pays(self.simd))?;
        let value = narrow.add_heap(&self.listed[..self.near], &self.counts);
        self.narrow.take_if(|_| value.is_none());
        value
    }

    fn lowest_by_stamps(&mut self, values: &[u32]) -> u32 {
        let heap = values.len();
        let stamps = &mut self.stamps[..];
        for amount in self.listed.iter().take_while(|&&amount| amount <= heap) {
            stamps[values[heap - amount] as usize] = heap as u32;
        }
        let mut value = self.counts.lowest_missing(0);
        while self.stamps.get(value) == Some(&(heap as u32)) {
            value = self.counts.lowest_missing(value + 1);
        }
        if value >= self.stamps.len() {
            self.stamps.resize(value + 1, u32::MAX);
        }
        value as u32
    }

    pub(super) fn bytes(&self) -> usize {
        let words = self.bits.as_ref().map_or(0, Vec::capacity) + self.stamps.capacity();
        let narrow = self.narrow.as_ref().map_or(0, Narrow::bytes);
        words * size_of::<u32>() + narrow + self.counts.bytes() + size_of_val(&self.listed[..])
    }
}
