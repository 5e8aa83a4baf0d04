//! Tries a list of parts with a few neighbouring totals, one split at a time. Unlike rows and
//! vectors, it costs the same however wide the values are.
//!
//! Each total has a list with a byte for each value, since a byte is set without being read.
//!
//! Invariant: a byte equals `stamp` only if it was set for the present totals.

use super::option_sets::{MOST_VALUES, OptionSets};
use crate::simd::Simd;
use crate::word;

/// The totals that are taken together. Their lists stay in the fastest cache.
pub(super) const LANES: usize = 8;
/// The spare bytes keep equal values of different lists out of one cache set.
const LIST: usize = MOST_VALUES + 64;
/// With room for any `u16` after the start of each list, no place needs a bounds check.
type Lists = [u8; LANES * LIST + (1 << 16)];

#[derive(Default)]
pub(super) struct Tally {
    /// The values in 16 bits, so that one XOR makes four splits.
    table: Vec<[u8; 2]>,
    lists: Vec<u8>,
    stamp: u8,
}

impl Tally {
    /// Adds the splits of the totals from `total` that have one of `parts`, which come with their
    /// values, to the first `planes` of `options`. Their other parts must be among `values`.
    pub(super) fn add(
        &mut self,
        options: &mut OptionSets,
        planes: usize,
        values: &[u32],
        total: usize,
        parts: &[(u32, u32)],
        simd: Simd,
    ) {
        for &value in &values[self.table.len().min(values.len())..] {
            self.table.push((value as u16).to_le_bytes());
        }
        self.stamp = self.stamp.saturating_sub(1);
        if self.stamp == 0 {
            self.lists.resize(size_of::<Lists>(), 0);
            self.lists[..LANES * LIST].fill(0);
            self.stamp = u8::MAX;
        }
        let lists = &mut self.lists.as_chunks_mut().0[0];
        stamp(lists, self.stamp, self.table.as_flattened(), total, parts);
        let (first, stamp) = (total - options.first_total, self.stamp);
        simd.run(
            #[inline(always)]
            |simd| {
                for (index, plane) in options.planes[..planes].iter_mut().enumerate() {
                    for (lane, known) in plane[first..][..LANES].iter_mut().enumerate() {
                        *known |=
                            simd.equal(word::bytes_at(lists, lane * LIST + 64 * index), stamp);
                    }
                }
            },
        );
    }

    pub(super) fn bytes(&self) -> usize {
        2 * self.table.capacity() + self.lists.capacity()
    }
}

/// On its own, its loop keeps everything in registers.
#[inline(never)]
fn stamp(lists: &mut Lists, stamp: u8, table: &[u8], total: usize, parts: &[(u32, u32)]) {
    // Each part is read before the last is written, as some processors let no read pass a write.
    // The first write goes to the spare bytes.
    let mut splits = [four(MOST_VALUES as u32); 2];
    for &(part, own) in parts {
        let others = u128::from_le_bytes(*word::bytes_at(table, 2 * (total - part as usize)));
        let next = [others as u64 ^ four(own), (others >> 64) as u64 ^ four(own)];
        write(lists, stamp, std::mem::replace(&mut splits, next));
    }
    write(lists, stamp, splits);
}

#[inline(always)]
fn write(lists: &mut Lists, stamp: u8, [low, high]: [u64; 2]) {
    lists[usize::from(low as u16)] = stamp;
    lists[LIST + usize::from((low >> 16) as u16)] = stamp;
    lists[2 * LIST + usize::from((low >> 32) as u16)] = stamp;
    lists[3 * LIST + usize::from((low >> 48) as u16)] = stamp;
    lists[4 * LIST + usize::from(high as u16)] = stamp;
    lists[5 * LIST + usize::from((high >> 16) as u16)] = stamp;
    lists[6 * LIST + usize::from((high >> 32) as u16)] = stamp;
    lists[7 * LIST + usize::from((high >> 48) as u16)] = stamp;
}

/// The value in each 16 bits of a word.
#[inline(always)]
fn four(value: u32) -> u64 {
    u64::from(value) * 0x0001_0001_0001_0001
}
