//! The table in bytes, laid out so that the values of neighbouring splits are a vector XOR.
//!
//! Invariant: heap `n` is at `n` forwards and at `capacity - n` backwards. Only a smaller part is read
//! forwards, so that copy stops at half the capacity. Both are padded to whole vectors.

use std::ops::Range;

use crate::simd::{Bytes, Simd};

/// The low 13 to 15 bits of every value, as the two bytes that a window looks up. Each is kept
/// forwards and backwards, so that both parts of neighbouring splits are neighbours in memory. Wider
/// values only let more splits through the sieve, where they are looked up in full.
pub(super) struct Planes {
    forwards: Vec<AlignedBytes>,
    backwards: [Vec<u8>; 2],
    capacity: usize,
    simd: Simd,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct AlignedBytes([Bytes; 2]);

impl Planes {
    pub(super) fn new(values: &[u32], capacity: usize, simd: Simd) -> Self {
        let forwards = vec![AlignedBytes([[0; _]; 2]); capacity / 128 + 2];
        let backwards = [(); 2].map(|()| vec![0; capacity + 2 * size_of::<Bytes>()]);
        let mut planes = Self { forwards, backwards, capacity, simd };
        values.iter().enumerate().for_each(|(heap, &value)| planes.set(heap, value));
        planes
    }

    pub(super) fn set(&mut self, heap: usize, value: u32) {
        let window = self.simd.window() as u32;
        let bytes = [value % window / 8, value / window * 8 + value % 8];
        for (plane, byte) in bytes.into_iter().enumerate() {
            self.backwards[plane][self.capacity - heap] = byte as u8;
            if let Some(AlignedBytes(planes)) = self.forwards.get_mut(heap / 64) {
                planes[plane][heap % 64] = byte as u8;
            }
        }
    }

    /// The whole vectors that cover the splits of `total` with `parts`.
    #[inline(always)]
    pub(super) fn splits(&self, total: usize, parts: &Range<usize>) -> Splits<'_> {
        let first = parts.start & !63;
        let (len, other) = ((parts.end - first).div_ceil(64), self.capacity - total + first);
        let [low, high] = &self.backwards;
        Splits {
            first,
            smaller: &self.forwards[first / 64..][..len],
            larger: [&low[other..].as_chunks().0[..len], &high[other..].as_chunks().0[..len]],
        }
    }

    pub(super) fn bytes(&self) -> usize {
        3 * self.capacity
    }
}

pub(super) struct Splits<'a> {
    /// The smaller part of the first split.
    pub(super) first: usize,
    smaller: &'a [AlignedBytes],
    larger: [&'a [Bytes]; 2],
}

impl Splits<'_> {
    /// In vectors.
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.smaller.len()
    }

    /// The first bytes of both parts of a vector's splits, and their second bytes.
    #[inline(always)]
    pub(super) fn bytes(&self, vector: usize) -> ([&Bytes; 2], [&Bytes; 2]) {
        let AlignedBytes([low, high]) = &self.smaller[vector];
        ([low, &self.larger[0][vector]], [high, &self.larger[1][vector]])
    }
}
