//! Tests 64 splits at a time for any of the values that are still missing.

use std::ops::Range;

use crate::kernels::simd::{Bytes, DigitTables, Simd};
use crate::kernels::word::{self, LINE, WORD};

/// In a list of all values, the byte of one that no option has had yet. The others are 0.
pub(super) const MISSING: u8 = 0xff;
/// The most splits that one call of [`Sieve::sift`] takes.
pub(super) const MOST_SPLITS: usize = 63 * 64;
const MOST_GROUPS: usize = 16;

/// How many groups of neighbouring values a sieve takes. It has a bit of a byte for each, and small
/// groups may share one, which lets a few more splits through.
#[inline(always)]
pub(super) fn most_groups(simd: Simd) -> usize {
    if group_len(simd) == 16 { MOST_GROUPS } else { 8 }
}

/// The values in a group: those that differ only in their lowest digit.
#[inline(always)]
pub(super) fn group_len(simd: Simd) -> usize {
    if simd.width() == 64 { 128 } else { 16 }
}

#[inline(always)]
pub(super) fn any_missing(values: &[u8]) -> bool {
    values.as_chunks::<16>().0.iter().fold(0, |any, &bytes| any | u128::from_ne_bytes(bytes)) != 0
}

/// The lowest missing value, or the list's length.
#[inline(always)]
pub(super) fn first_missing(values: &[u8]) -> usize {
    let words = values.as_chunks::<8>().0.iter().map(|&bytes| u64::from_le_bytes(bytes));
    let found = words.enumerate().find(|&(_, word)| word != 0);
    found.map_or(values.len(), |(index, word)| 8 * index + word.trailing_zeros() as usize / 8)
}

/// The low 12 or 13 bits of every value, as a low and a high byte. Each is kept forwards and
/// backwards, so that both parts of neighbouring splits are neighbours in memory. Wider values
/// only let more splits through the sieve, where they are looked up in full.
pub(super) struct Planes {
    forwards: [Vec<u8>; 2],
    backwards: [Vec<u8>; 2],
    capacity: usize,
    simd: Simd,
}

impl Planes {
    pub(super) fn new(values: &[u32], capacity: usize, simd: Simd) -> Self {
        let plane = |len: usize| [(); 2].map(|()| vec![0; len + 2 * size_of::<Bytes>()]);
        let mut planes =
            Self { forwards: plane(capacity / 2), backwards: plane(capacity), capacity, simd };
        values.iter().enumerate().for_each(|(heap, &value)| planes.set(heap, value));
        planes
    }

    pub(super) fn set(&mut self, heap: usize, value: u32) {
        let bytes = match group_len(self.simd) {
            16 => [value, value >> 8 & 15],
            _ => [value, value >> 7],
        };
        for (plane, byte) in bytes.into_iter().enumerate() {
            self.backwards[plane][self.capacity - heap] = byte as u8;
            if let Some(slot) = self.forwards[plane].get_mut(heap) {
                *slot = byte as u8;
            }
        }
    }

    pub(super) fn bytes(&self) -> usize {
        2 * (self.forwards[0].len() + self.backwards[0].len())
    }
}

/// Catches the missing values of the lowest groups that have any.
pub(super) struct Sieve {
    /// The groups, counted from that of value 0.
    groups: [usize; MOST_GROUPS],
    len: usize,
    tables: DigitTables,
}

/// Room for a call of [`Sieve::sift`].
pub(super) struct Catches {
    /// For each vector, the lanes that were caught.
    vectors: [u64; 64],
    parts: [u32; 2 * MOST_SPLITS],
}

impl Catches {
    pub(super) fn new() -> Self {
        Self { vectors: [0; _], parts: [0; _] }
    }
}

impl Default for Sieve {
    fn default() -> Self {
        Self { groups: [0; MOST_GROUPS], len: 0, tables: [[0; 128]; 3] }
    }
}

impl Sieve {
    /// Takes the lowest groups that have a missing value. They are caught from the next refresh on.
    #[inline(always)]
    pub(super) fn take_lowest(&mut self, missing: &[u8], simd: Simd) {
        let groups = missing.chunks_exact(group_len(simd)).enumerate();
        for (group, _) in groups.filter(|(_, values)| any_missing(values)).take(most_groups(simd)) {
            self.groups[self.len] = group;
            self.len += 1;
        }
    }

    /// Lets go of the values that were found. Returns whether any are left.
    #[inline(always)]
    pub(super) fn refresh(&mut self, missing: &[u8], simd: Simd) -> bool {
        let values = |group: usize| &missing[group * group_len(simd)..][..group_len(simd)];
        for index in 0..std::mem::take(&mut self.len) {
            self.groups[self.len] = self.groups[index];
            self.len += usize::from(any_missing(values(self.groups[index])));
        }
        let mut entries = [word::splat(0); LINE / WORD];
        let entries = &mut entries[..group_len(simd) / WORD];
        self.tables[1][..group_len(simd)].fill(0);
        self.tables[2][..16].fill(0);
        let sharing = self.len.saturating_sub(8);
        for (index, &group) in self.groups[..self.len].iter().enumerate() {
            let bit = 1 << (index - index.div_ceil(2).min(sharing));
            for (index, entry) in entries.iter_mut().enumerate() {
                *entry |= word::load(values(group), index * WORD)
                    & word::splat(u64::from_ne_bytes([bit; 8]));
            }
            self.tables[1][group % group_len(simd).min(64)] |= bit;
            self.tables[2][group / 16 % 16] |= bit;
        }
        for (index, &entry) in entries.iter().enumerate() {
            word::store(&mut self.tables[0], index * WORD, entry);
        }
        self.len > 0
    }

    /// Those `parts` whose split of `total` has a value in the sieve, and maybe a few others.
    #[inline(always)]
    pub(super) fn sift<'a>(
        &self,
        planes: &Planes,
        total: usize,
        parts: Range<usize>,
        catches: &'a mut Catches,
        simd: Simd,
    ) -> &'a [u32] {
        if parts.is_empty() {
            return &[];
        }
        // Whole vectors start at a multiple of 64, where half of the loads are aligned.
        let start = parts.start & !63;
        let len = (parts.end - start).div_ceil(64);
        let other = planes.capacity - total + start;
        let [low, high] =
            planes.forwards.each_ref().map(|plane| &plane[start..].as_chunks().0[..len]);
        let [other_low, other_high] =
            planes.backwards.each_ref().map(|plane| &plane[other..].as_chunks().0[..len]);
        let mut catching = 0_u64;
        for at in 0..len {
            let lanes = simd.passing(
                &self.tables,
                [&low[at], &other_low[at]],
                [&high[at], &other_high[at]],
            );
            catches.vectors[at % 64] = lanes;
            catching |= u64::from(lanes != 0) << (at % 64);
        }
        // Lanes are listed four at a time, whether there are four or not, since a branch on how
        // many there are would mostly be mispredicted.
        let mut len = 0;
        while catching != 0 {
            let at = catching.trailing_zeros() as usize;
            catching &= catching - 1;
            let (first, mut lanes) = ((start + 64 * at) as u32, catches.vectors[at % 64]);
            let end = len + lanes.count_ones() as usize;
            loop {
                let mut next = || {
                    let lane = lanes.trailing_zeros();
                    lanes &= lanes.wrapping_sub(1);
                    first + lane
                };
                catches.parts[len..len + 4].copy_from_slice(&[next(), next(), next(), next()]);
                len += 4;
                if len >= end {
                    break;
                }
            }
            len = end;
        }
        let mut caught = &catches.parts[..len];
        while let [first, rest @ ..] = caught
            && (*first as usize) < parts.start
        {
            caught = rest;
        }
        while let [rest @ .., last] = caught
            && *last as usize >= parts.end
        {
            caught = rest;
        }
        caught
    }
}
