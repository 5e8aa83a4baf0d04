//! Sorts heaps into common and rare.
//!
//! A heap is common when a fixed set of the bits of its value, and perhaps the parity of its size,
//! hold an odd number of ones. Two common parts XOR to an even number, so a value that would make
//! a heap common can only come from a split with a rare part. That holds for any set of bits; a
//! good one leaves few rare heaps, and so few splits to try.
//!
//! Invariants:
//! - `rare` lists, in order, every heap of the table from 1 up that `classes` does not call common.
//!   All methods skip splits on the strength of this, so each adds a rare heap as it computes it.
//! - `counts` covers only the heaps before this stretch. It steers the work, and decides no value.

use super::Amounts;

const LEAST_WIDTH: usize = 64;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Classes {
    mask: u32,
    /// 1 when the parity of the stones that a split leaves counts as a bit.
    by_parity: u32,
    /// The parity of the stones that a split takes.
    taken: u32,
}

impl Classes {
    #[inline(always)]
    pub(super) fn is_common(self, heap: usize, value: u32) -> bool {
        ((value & self.mask).count_ones() ^ (self.by_parity & (heap as u32 ^ self.taken))) & 1 == 1
    }

    /// Numbers the keys of either class by leaving out the lowest bit of the set, which the others
    /// decide. A split's number is the XOR of its parts' numbers.
    #[inline(always)]
    pub(super) fn number(self, key: u32) -> u32 {
        let below = self.lowest_bit() - 1;
        key & below | key >> 1 & !below
    }

    /// The key with this number that would make a heap common.
    pub(super) fn common_key(self, number: u32) -> u32 {
        let below = self.lowest_bit() - 1;
        let key = number & below | (number & !below) << 1;
        if (key & self.mask).count_ones() % 2 == 1 { key } else { key | self.lowest_bit() }
    }

    /// 0 for an empty set.
    #[inline(always)]
    pub(super) fn lowest_bit(self) -> u32 {
        self.mask & self.mask.wrapping_neg()
    }

    pub(super) fn twist(self) -> Twist {
        Twist(self.by_parity * self.lowest_bit())
    }
}

/// Turns values into *keys* and back. Where parity counts, a value is common for only half of the
/// heaps. Flipping one bit of the set in odd heaps gives keys that are common for all or for none.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Twist(u32);

impl Twist {
    /// The bit that is flipped, or 0.
    pub(super) fn bit(self) -> u32 {
        self.0
    }

    /// The key of a part or a total with this value. A split's key is the XOR of its parts' keys.
    #[inline(always)]
    pub(super) fn key(self, stones: usize, value: u32) -> u32 {
        value ^ (stones as u32 % 2 * self.0)
    }
}

pub(super) struct Census {
    pub(super) classes: Classes,
    /// Every rare heap, in order. The methods add those that they compute.
    pub(super) rare: Vec<u32>,
    /// The mean value of the last stretch.
    pub(super) typical: usize,
    /// For each value, how many even and how many odd heaps have it.
    counts: Vec<[u32; 2]>,
    counted: usize,
    /// Parity can only count when all splits take an even number of stones, or all an odd one.
    /// Without it no common heap has value 0, so equal parts need little care where they are barred.
    parity_allowed: bool,
}

impl Census {
    pub(super) fn new(moves: &Amounts) -> Self {
        let taken = moves.leaving_two.first().map_or(0, |taken| taken % 2);
        Self {
            classes: Classes { taken: taken as u32, ..Classes::default() },
            rare: Vec::new(),
            typical: 0,
            counts: vec![[0; 2]; LEAST_WIDTH],
            counted: 1,
            parity_allowed: !moves.unequal
                && moves.leaving_two.iter().all(|other| other % 2 == taken),
        }
    }

    /// A power of two above every counted value, and so above the XOR of any two.
    pub(super) fn width(&self) -> usize {
        self.counts.len()
    }

    /// How many counted heaps are common, and have the value that this key has in their totals.
    pub(super) fn common_count(&self, key: u32) -> u32 {
        let count = |heap: usize| {
            let value = self.classes.twist().key(heap ^ self.classes.taken as usize, key);
            u32::from(self.classes.is_common(heap, value)) * self.counts[value as usize][heap]
        };
        count(0) + count(1)
    }

    pub(super) fn rare_below(&self, heap: usize) -> usize {
        self.rare.partition_point(|&rare| (rare as usize) < heap)
    }

    /// Counts the new values, and sorts the heaps afresh if that leaves fewer rare.
    /// Returns the fuel spent.
    pub(super) fn update(&mut self, values: &[u32]) -> u64 {
        let Some(&last) = values.last() else { return 0 };
        // A stretch ends at the first value that is too wide.
        self.counts.resize(self.width().max((last as usize + 1).next_power_of_two()), [0; 2]);
        let fresh = &values[self.counted..];
        let mut sum = 0;
        for (heap, &value) in (self.counted..).zip(fresh) {
            self.counts[value as usize][heap % 2] += 1;
            sum += u64::from(value);
        }
        self.typical = (sum / fresh.len().max(1) as u64) as usize;
        self.counted = values.len();
        let (classes, rare) = self.best_classes();
        if rare >= self.rare.len() {
            return fresh.len() as u64;
        }
        self.classes = classes;
        self.rare = Vec::with_capacity(rare);
        let heaps = (1..values.len()).filter(|&heap| !classes.is_common(heap, values[heap]));
        self.rare.extend(heaps.map(|heap| heap as u32));
        values.len() as u64
    }

    /// The classes with the fewest rare heaps, and how many that is. A Walsh-Hadamard transform
    /// gives the rare heaps less the common ones for every set of bits at once.
    fn best_classes(&self) -> (Classes, usize) {
        let taken = self.classes.taken as usize;
        let mut surplus: Vec<i64> = Vec::with_capacity(2 * self.width());
        for counts in &self.counts {
            surplus.extend([counts[taken], counts[1 - taken]].map(i64::from));
        }
        for half in (0..surplus.len().ilog2()).map(|bit| 1 << bit) {
            for low in (0..surplus.len()).filter(|low| low & half == 0) {
                let (first, second) = (surplus[low], surplus[low + half]);
                (surplus[low], surplus[low + half]) = (first + second, first - second);
            }
        }
        let allowed = (0..surplus.len()).step_by(if self.parity_allowed { 1 } else { 2 });
        let best = allowed.min_by_key(|&bits| surplus[bits]).unwrap_or(0);
        let classes = Classes { mask: best as u32 / 2, by_parity: best as u32 % 2, ..self.classes };
        (classes, ((surplus[0] + surplus[best]) / 2) as usize)
    }

    pub(super) fn bytes(&self) -> usize {
        self.rare.capacity() * size_of::<u32>() + self.counts.capacity() * size_of::<[u32; 2]>()
    }
}
