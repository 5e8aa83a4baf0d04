//! The parts that are so small that the other part of a split may be in the same block.
//!
//! Invariant: a total has had its near splits before any heap that leaves it is filled in. A part
//! below [`RUN`] may need a heap of the same run, so it is *pushed* as each value is found. A larger
//! one needs only earlier runs, so it is *pulled* once a run. Quick paths may leave out values that
//! are never certain, and no others.

use super::option_sets::{OptionSets, mark};
use super::rows::BLOCK;
use super::tally::Tally;
use crate::simd::Simd;
use crate::word::{self, LINE, Line, WORD};

/// The totals whose options fill a line, for 64 values.
pub(super) const RUN: usize = LINE / 8;

#[derive(Default)]
pub(super) struct Near {
    /// Parts below a run, which hand each new value on to a later total at once: the value of each,
    /// and its size. In order.
    pushed: Vec<(u32, u32)>,
    /// How many of them have a value below 64.
    low: usize,
    /// Parts whose other parts are looked up for a run of totals at a time, with their values. In order.
    pulled: Vec<(u32, u32)>,
    /// How many of them are small enough for their other part to be new in this block.
    within: usize,
    /// The values that vectors pull, spread, from a run before the block's first total on.
    recent: Vec<[u8; 8]>,
    /// Every 64 values take a pass, so those that are never certain are left out.
    passes: usize,
    by_vectors: bool,
    /// What pulls where vectors would take too many passes.
    tally: Tally,
}

impl Near {
    pub(super) fn new(width: usize, highest_certain: u32, simd: Simd) -> Self {
        let passes = highest_certain as usize / 64 + 1;
        let by_vectors = match simd.width() {
            64 => passes <= 6,
            32 => passes <= 3,
            // Of the narrow vectors, only wasm's have a way, and only for values that fit a byte.
            _ => cfg!(target_family = "wasm") && passes <= 2 && width <= 256,
        };
        Self { recent: vec![[0; 8]; BLOCK + RUN], passes, by_vectors, ..Self::default() }
    }

    pub(super) fn len(&self) -> usize {
        self.pushed.len() + self.pulled.len()
    }

    pub(super) fn bytes(&self) -> usize {
        self.tally.bytes()
    }

    /// Takes the part if it is near.
    pub(super) fn add(&mut self, part: usize, value: u32) {
        if part >= BLOCK {
            return;
        }
        if part >= RUN {
            insert(&mut self.pulled, (part as u32, value));
        } else if insert(&mut self.pushed, (value, part as u32)) {
            self.low += usize::from(value < 64);
        }
    }

    /// Adds the splits that have a new heap with `value` to the totals after its size.
    #[inline(always)]
    pub(super) fn push(&self, heap: usize, value: u32, options: &mut OptionSets) {
        for &(own, part) in &self.pushed {
            mark(&mut options.planes, heap - options.first_total + part as usize, own ^ value);
        }
    }

    /// The parts that are worth pushing a value below 64 to, if they all write to the first plane.
    #[inline(always)]
    pub(super) fn low_parts(&self) -> Option<&[(u32, u32)]> {
        (self.passes == 1).then(|| &self.pushed[..self.low])
    }

    /// The planes that hold certain values, if the compiler's own vectors are quick to fill them.
    #[inline(always)]
    pub(super) fn vector_passes(&self, simd: Simd) -> Option<usize> {
        (simd.width() >= 32 && self.by_vectors).then_some(self.passes)
    }

    /// Adds to the options of the run of totals that is `run` past the block's first. Only the
    /// heaps from `first` on are new in this block. The runs must come in order.
    #[inline(always)]
    pub(super) fn pull(
        &mut self,
        values: &[u32],
        first: usize,
        run: usize,
        options: &mut OptionSets,
        simd: Simd,
    ) {
        let total = options.first_total + run;
        if total <= first {
            self.within = 0;
        }
        let is_within = |&&(part, _): &&(u32, u32)| first + (part as usize) < total + RUN;
        self.within += self.pulled[self.within..].iter().take_while(is_within).count();
        let pulled = &self.pulled[..self.within];
        if !self.by_vectors {
            for half in [0, RUN / 2] {
                self.tally.add(options, self.passes, &values[..total], total + half, pulled, simd);
            }
            return;
        }
        for (slot, &value) in self.recent[run..][..RUN].iter_mut().zip(&values[total - RUN..total])
        {
            *slot = word::spread(value).to_le_bytes();
        }
        let recent = self.recent.as_flattened();
        for (pass, plane) in (0..self.passes as u32).zip(&mut options.planes) {
            let mut bits = [word::splat(0); LINE / WORD];
            // The smallest parts come last, since what they read has only just been written.
            for &(part, value) in pulled.iter().rev() {
                let others: &Line = word::bytes_at(recent, 8 * (run + RUN - part as usize));
                let xor = value ^ (64 * pass);
                bits = word::words(
                    #[inline(always)]
                    |at| bits[at / WORD] | word::one_hot(word::load(others, at), xor),
                );
            }
            let mut line = [0; LINE];
            word::store_line(&mut line, bits);
            for (options, &bits) in plane[run..][..RUN].iter_mut().zip(line.as_chunks().0) {
                *options |= u64::from_le_bytes(bits);
            }
        }
    }
}

/// Keeps `sorted` in order and free of repeats. Returns whether the item is new.
fn insert<T: Ord>(sorted: &mut Vec<T>, item: T) -> bool {
    sorted.binary_search(&item).map_err(|index| sorted.insert(index, item)).is_err()
}
