//! The parts that are so small that the other part of a split may be in the same block.

use crate::kernels::simd::Simd;

/// The totals that a vector of shifts serves.
pub(super) const RUN: usize = 16;

#[derive(Default)]
pub(super) struct Near {
    /// Parts that hand each new value on to a later total at once. Each is the place of a bit in
    /// the options: its size times the width, plus its value. In order.
    pushed: Vec<u32>,
    /// Parts whose other parts are looked up for a run of totals at a time, with their values. In order.
    pulled: Vec<(u32, u32)>,
    least_pulled: usize,
    width: usize,
}

impl Near {
    pub(super) fn new(width: usize, simd: Simd) -> Self {
        // Pulling takes a shift by lane, which narrow vectors lack, and a pass for every 64 values.
        let pulls = simd.width() > 16 && width <= 4 * simd.width();
        Self { least_pulled: if pulls { RUN } else { usize::MAX }, width, ..Self::default() }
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
        for bit in &self.pushed {
            let bit = (bit ^ value) as usize;
            let Some(word) = options.get_mut(bit / 64) else { break };
            *word |= 1 << (bit % 64);
        }
    }

    /// Adds to the options of the run of totals from `total` on. Only the heaps from `first` on
    /// are new in this block.
    #[inline(always)]
    pub(super) fn pull(&self, values: &[u32], first: usize, total: usize, options: &mut [u64]) {
        if cfg!(target_family = "wasm") || self.pulled.is_empty() {
            return;
        }
        let words = self.width / 64;
        for word in 0..words {
            let mut bits = [0; RUN];
            for &(part, value) in
                self.pulled.iter().take_while(|part| first + (part.0 as usize) < total + RUN)
            {
                let (others, value) =
                    (&values[total - part as usize..][..RUN], value ^ (64 * word as u32));
                for (bits, other) in bits.iter_mut().zip(others) {
                    let bit = u64::from(other ^ value);
                    *bits |= if bit < 64 { 1 << bit } else { 0 };
                }
            }
            for (options, bits) in options.chunks_exact_mut(words).zip(bits) {
                options[word] |= bits;
            }
        }
    }
}

fn insert<T: Ord>(sorted: &mut Vec<T>, item: T) {
    if let Err(index) = sorted.binary_search(&item) {
        sorted.insert(index, item);
    }
}
