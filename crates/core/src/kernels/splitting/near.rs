//! The parts that are so small that the other part of a split may be in the same block.

use super::rows::BLOCK;
use crate::kernels::simd::Simd;
use crate::kernels::word::{self, LINE, WORD};

/// The totals whose options fill a line, for 64 values.
pub(super) const RUN: usize = LINE / 8;

#[derive(Default)]
pub(super) struct Near {
    /// Parts that hand each new value on to a later total at once. Each is the place of a bit in
    /// the options: its size times the width, plus its value. In order.
    pushed: Vec<u32>,
    /// Parts whose other parts are looked up for a run of totals at a time, with their values. In order.
    pulled: Vec<(u32, u32)>,
    /// How many of them are small enough for their other part to be new in this block.
    within: usize,
    least_pulled: usize,
    /// The values that are pulled, spread, from a run before the block's first total on.
    recent: Vec<[u8; 8]>,
    width: usize,
    /// Pulling takes a pass for every 64 values, so it leaves out those that are never certain.
    passes: usize,
}

impl Near {
    pub(super) fn new(width: usize, highest_certain: u32, simd: Simd) -> Self {
        let passes = highest_certain as usize / 64 + 1;
        let pulls = match simd.width() {
            64 => true,
            32 => passes <= 2,
            // Of the narrow vectors, only wasm's have a way, and only for values that fit a byte.
            _ => cfg!(target_family = "wasm") && passes <= 2 && width <= 256,
        };
        Self {
            least_pulled: if pulls { RUN } else { usize::MAX },
            recent: vec![[0; 8]; BLOCK + RUN],
            width,
            passes,
            ..Self::default()
        }
    }

    pub(super) fn len(&self) -> usize {
        self.pushed.len() + self.pulled.len()
    }

    pub(super) fn add(&mut self, part: usize, value: u32) {
        if part >= self.least_pulled {
            insert(&mut self.pulled, (part as u32, value));
        } else {
            insert(&mut self.pushed, (part * self.width) as u32 | value);
        }
    }

    /// Adds the splits that have a new heap with `value` to the options of the totals from its size on.
    #[inline(always)]
    pub(super) fn push(&self, value: u32, options: &mut [u64]) {
        // When the places do not depend on the value, the processor need not wait for it.
        if self.passes == 1 && value < 64 {
            self.push_to(0, value, options);
        } else {
            self.push_to(value, value, options);
        }
    }

    /// `high` agrees with `value` in all but its low six bits.
    #[inline(always)]
    fn push_to(&self, high: u32, value: u32, options: &mut [u64]) {
        for bit in &self.pushed {
            let Some(word) = options.get_mut((bit ^ high) as usize / 64) else { break };
            *word |= 1 << ((bit ^ value) % 64);
        }
    }

    /// Adds to the options of the run of totals that is `run` past the block's first. Only the
    /// heaps from `first` on are new in this block. The runs must come in order.
    #[inline(always)]
    pub(super) fn pull(
        &mut self,
        values: &[u32],
        (first_total, first): (usize, usize),
        run: usize,
        options: &mut [u64],
    ) {
        if self.least_pulled > RUN {
            return;
        }
        let (total, words) = (first_total + run, self.width / 64);
        for (slot, &value) in self.recent[run..][..RUN].iter_mut().zip(&values[total - RUN..total])
        {
            *slot = word::spread(value).to_le_bytes();
        }
        let recent = self.recent.as_flattened();
        let is_within = |&&(part, _): &&(u32, u32)| first + (part as usize) < total + RUN;
        if run <= first - first_total {
            self.within = 0;
        }
        self.within += self.pulled[self.within..].iter().take_while(is_within).count();
        for word in 0..self.passes {
            let mut bits = [word::splat(0); LINE / WORD];
            // The smallest parts come last, since what they read has only just been written.
            for &(part, value) in self.pulled[..self.within].iter().rev() {
                let others = word::line_at(recent, 8 * (run + RUN - part as usize));
                let xor = value ^ (64 * word as u32);
                bits = word::words(
                    #[inline(always)]
                    |at| bits[at / WORD] | word::one_hot(word::load(others, at), xor),
                );
            }
            let mut line = [0; LINE];
            word::store_line(&mut line, bits);
            for (index, &bits) in line.as_chunks().0.iter().enumerate() {
                if let Some(options) = options.get_mut((run + index) * words + word) {
                    *options |= u64::from_le_bytes(bits);
                }
            }
        }
    }
}

/// Keeps `sorted` in order and free of repeats.
pub(super) fn insert<T: Ord>(sorted: &mut Vec<T>, item: T) {
    if let Err(index) = sorted.binary_search(&item) {
        sorted.insert(index, item);
    }
}
