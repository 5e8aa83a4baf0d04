//! The values of a heap game, computed on demand.

use std::ops::Range;

use super::period::{self, Period};
use super::rule::HeapRule;
use super::textbook;

/// The values of one heap game, from heap 0 up, until a period is proved.
pub(crate) struct HeapTable {
    rule: HeapRule,
    values: Vec<u32>,
    period: Option<Period>,
    next_proof: usize,
}

impl HeapTable {
    /// A bound on the memory that each computed heap takes at the table's peak.
    pub(crate) const BYTES_PER_HEAP: usize = 24;

    pub(crate) fn new(rule: HeapRule) -> Self {
        let mut table =
            Self { rule: rule.simplified(), values: Vec::new(), period: None, next_proof: 16 };
        let period = table.one_range().and_then(|(low, high)| low.checked_add(high));
        table.period = period.map(|period| Period { preperiod: 0, period });
        table
    }

    /// Heaps `0..len` are computed. It stops growing once `get` answers for every heap.
    pub(crate) fn len(&self) -> u64 {
        self.values.len() as u64
    }

    /// The heap's value, if it is computed or follows from a proved period.
    pub(crate) fn get(&self, heap: u64) -> Option<u64> {
        if let Some((low, high)) = self.one_range() {
            return Some(low.checked_add(high).map_or(heap, |period| heap % period) / low);
        }
        let heap = if heap < self.len() {
            heap
        } else {
            let Period { preperiod, period } = self.period?;
            preperiod + (heap - preperiod) % period
        };
        Some(self.values[heap as usize].into())
    }

    /// The period, once a theorem has proved it.
    pub(crate) fn period(&self) -> Option<Period> {
        self.period
    }

    /// Works for about `fuel` nanoseconds towards `get(heap)` having an answer.
    pub(crate) fn advance(&mut self, heap: u64, fuel: u64) {
        let mut spent = 0;
        while spent <= fuel && self.get(heap).is_none() {
            self.values.push(textbook::next_value(&self.rule, &self.values));
            spent += self.len();
            if self.values.len() >= self.next_proof {
                self.period = period::prove(&self.rule, &self.values);
                self.next_proof += self.next_proof / 4;
            }
        }
    }

    /// Appends the values of `heaps` to `out`, stopping at the first that `get` does not know.
    /// A value is at most its heap's size, so heaps below 2^32 always fit.
    pub(crate) fn copy_values(&self, heaps: Range<u64>, out: &mut Vec<u32>) {
        out.extend(heaps.map_while(|heap| u32::try_from(self.get(heap)?).ok()));
    }

    /// The memory held now.
    pub(crate) fn bytes(&self) -> usize {
        self.values.capacity() * size_of::<u32>()
    }

    fn one_range(&self) -> Option<(u64, u64)> {
        match &self.rule {
            HeapRule::Subtraction(ranges) if ranges.len() == 1 => Some(ranges[0]),
            _ => None,
        }
    }
}
