//! Reads the options that a block's totals have by splits whose parts are both before the block.
//!
//! Fix one part and the key wanted. The totals that get that key are then a row of bits, moved
//! along by the part.
//!
//! Invariant: after `read`, a total has the bit of an `exact` key if a rare part within reach and a
//! common heap before the block make that key. Other keys are read only at their witnesses.

use super::Amounts;
use super::census::Census;
use super::lookup::{self, KeyLookup};
use super::option_sets::OptionSets;
use super::rows::{BLOCK, BitRows, MARGIN, PHASES, Totals};
use super::witness::Witnesses;
use crate::order;
use crate::simd::Simd;

/// What the rows of a long table may take.
const ROW_BYTES_PER_HEAP: usize = 8;
/// The most bits that the rows hold for the sake of witnesses.
const WITNESS_BITS: usize = 1 << 24;
/// Searching the rare parts for a key costs more than reading them, if one heap in this many has it.
const OFTEN: usize = 1500;

#[derive(Default)]
pub(super) struct Far {
    rows: BitRows,
    /// The rare heaps within reach, by their phase: the key of each, and its size in bytes of a row.
    rare: [Vec<(u32, u32)>; PHASES],
    /// The keys that are tried with every rare part, in order.
    exact: Vec<u32>,
    /// Those of them that the lookup does not cover.
    by_rows: Vec<u32>,
    lookup: KeyLookup,
    witnesses: Witnesses,
    totals: Totals,
}

impl Far {
    /// Leaves it with no rare parts.
    pub(super) fn begin_stretch(
        &mut self,
        moves: &Amounts,
        census: &Census,
        values: &[u32],
        simd: Simd,
    ) {
        let (len, classes, width) = (values.len(), census.classes, census.width());
        let reach = reach(census, len, simd);
        if reach != self.rows.reach || classes.twist() != self.rows.twist {
            (self.rows, self.witnesses) =
                (BitRows::new(reach, classes.twist()), Witnesses::default());
        }
        self.rows.widen(width);
        self.exact = often_keys(census, len).collect();
        self.by_rows = self.exact.clone();
        if simd.width() == 64 {
            self.look_up_where_cheaper(census);
        }
        self.rare = Default::default();
        if self.witnesses.are_stale(len, width) {
            // A part that is half of a total would make a split that the game bars.
            let most = if moves.unequal { len / 2 - MARGIN } else { len };
            let parts = BLOCK..most.min(least_reach(census));
            self.witnesses = Witnesses::new(moves, &self.rows, values, width, parts, &self.exact);
        }
    }

    fn look_up_where_cheaper(&mut self, census: &Census) {
        let (classes, parts) = (census.classes, census.rare_below(self.rows.reach));
        self.lookup.begin_stretch(lookup::passes(&self.by_rows, classes, parts), classes);
        self.by_rows.retain(|&key| !self.lookup.covers(key));
        // The keys in between come free with a pass, and higher ones would make near parts cost more.
        let end = self.exact.last().map_or(0, |highest| (highest + 1).next_multiple_of(64));
        let free = (0..self.lookup.key_limit() as u32 / 2).map(|number| classes.common_key(number));
        self.exact.extend(free.filter(|&key| key < end && self.lookup.covers(key)));
        order::sort(&mut self.exact);
    }

    /// Parts from this size up cannot be read.
    pub(super) fn reach(&self) -> usize {
        self.rows.reach
    }

    pub(super) fn exact(&self) -> &[u32] {
        &self.exact
    }

    pub(super) fn add_rare(&mut self, heap: usize, value: u32) {
        let key = self.rows.twist.key(heap, value);
        self.rare[heap % PHASES].push((key, (heap / PHASES) as u32));
        self.lookup.add_rare(heap, key);
    }

    /// A search found `value` by `part`, in a split of `total`.
    pub(super) fn offer_witness(&mut self, values: &[u32], total: usize, part: usize, value: u32) {
        let key = self.rows.twist.key(total, value);
        let other = key ^ self.rows.twist.key(part, values[part]);
        self.witnesses.offer(&self.rows, values.len(), key, part, other);
    }

    /// Fills `options` for the block that follows `values`. Returns the fuel spent.
    pub(super) fn read(&mut self, values: &[u32], options: &mut OptionSets, simd: Simd) -> u64 {
        simd.run(|_| self.rows.catch_up(values));
        let (first_total, twist) = (options.first_total, self.rows.twist.bit() as usize);
        let used =
            self.witnesses.by_key.len().max(self.by_rows.last().map_or(1, |&key| key as usize + 1));
        self.totals.clear(used.next_multiple_of(64.max(2 * twist)).max(self.lookup.key_limit()));
        simd.run(
            #[inline(always)]
            |_| self.gather(first_total),
        );
        let looked_up = simd.run(
            #[inline(always)]
            |simd| {
                // Asking again keeps the lookup's code out of the copies for other vectors.
                let looked_up = if simd.width() == 64 {
                    self.lookup.add_to(&mut self.totals, values, first_total, simd)
                } else {
                    0
                };
                self.totals.untwist(twist, first_total);
                looked_up
            },
        );
        self.totals.transpose_into(&mut options.planes, simd);
        let rare: usize = self.rare.iter().map(Vec::len).sum();
        looked_up + 2 * (self.by_rows.len() * rare + self.witnesses.len()) as u64
    }

    #[inline(always)]
    fn gather(&mut self, first_total: usize) {
        let (rows, mut reading) = (&self.rows, self.rows.reading(first_total));
        for &key in &self.by_rows {
            let place =
                |&(own, bytes): &(u32, u32)| rows.offset(key ^ own) as isize - bytes as isize;
            reading.gather(self.totals.of(key), &self.rare, place);
        }
        for (key, places) in (0..).zip(&self.witnesses.by_key) {
            if places.iter().any(|places| !places.is_empty()) {
                reading.gather(self.totals.of(key), places, |&place| place as isize);
            }
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.rows.bytes() + self.witnesses.bytes() + self.lookup.bytes()
    }
}

/// The rows always reach this far, and witnesses are smaller. A wider game needs more parts to
/// choose from, until its rows would take too much memory.
pub(super) fn least_reach(census: &Census) -> usize {
    (128 * census.width()).min(WITNESS_BITS / census.width())
}

/// Far enough for most rare heaps and those to come, if the rows may take the memory. The wider
/// the vectors, the less it costs to try the others heap by heap.
pub(super) fn reach(census: &Census, len: usize, simd: Simd) -> usize {
    let most_bytes = len.saturating_mul(ROW_BYTES_PER_HEAP).clamp(8 << 20, 1 << 30);
    let mut reach = least_reach(census);
    while census.rare.len() - census.rare_below(reach / 2) > simd.width() / 2
        && reach / 2 <= most_bytes / census.width()
    {
        reach *= 2;
    }
    reach
}

pub(super) fn often_keys(census: &Census, len: usize) -> impl Iterator<Item = u32> {
    (0..census.width() as u32).filter(move |&key| census.common_count(key) as usize > len / OFTEN)
}
