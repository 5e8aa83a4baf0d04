//! The kernels' tables of heap games, kept by the solver and filled on its fuel.

use crate::base::error::Result;
use crate::base::job::Progress;
use crate::base::loan::Growing;
use crate::base::phrase::phrase;
use crate::base::solver::{Engine, LAST_SLICE, Solver, Work};
use impartial_kernels::{HeapRule, HeapTable};
use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

impl Engine for HeapTable {
    fn bytes(&self) -> usize {
        HeapTable::bytes(self)
    }
}

impl Growing for HeapTable {
    const LOOKUP_FUEL: Option<u64> = Some(LAST_SLICE);

    fn reaches(&self, heap: u64) -> bool {
        self.get(heap).is_some()
    }

    fn grow(&mut self, heap: u64, fuel: u64, solver: &Solver) -> Result<Work<()>> {
        let fits = (solver.limits().memory / Self::BYTES_PER_HEAP) as u64;
        if self.computed() >= fits && !self.reaches(heap) {
            return Err(solver.out_of_memory());
        }
        self.advance(heap, fuel);
        // A heap too far for any table waits on a period, and there is no telling how long.
        let total = (heap < fits).then_some(heap);
        Ok(match self.reaches(heap) {
            true => Work::Done(()),
            false => Work::Busy(Progress::new(self.computed(), total, phrase!("heaps", "个堆"))),
        })
    }

    /// A period shortens the search for moves, so it must not be known too early.
    fn stands_in_for(&self, heap: u64) -> bool {
        self.period().is_none() || heap >= self.computed()
    }
}

fn new_table(solver: &Solver, rule: &HeapRule) -> HeapTable {
    let mut table = HeapTable::new(rule.clone());
    table.set_threads(solver.limits().threads);
    table
}

/// The solver's table for a rule, as far as it has been computed.
pub(crate) fn table(solver: &Solver, rule: &HeapRule) -> Rc<RefCell<HeapTable>> {
    solver.engine(rule, || new_table(solver, rule))
}

/// The solver's table for a rule, once it knows every heap up to `heap`.
pub(crate) async fn table_to(
    solver: &Solver,
    rule: &HeapRule,
    heap: u64,
) -> Result<Rc<RefCell<HeapTable>>> {
    let rule = &*within_reach(rule, heap);
    solver.grown(rule, || new_table(solver, rule), heap).await
}

/// The rule without the large amounts that no heap up to `heap` can give. They would hide the period
/// of the others.
fn within_reach(rule: &HeapRule, heap: u64) -> Cow<'_, HeapRule> {
    /// Smaller amounts always stay, so that a usual game has one table for all its heaps.
    const LARGE: u64 = 1 << 16;
    let HeapRule::Subtraction(ranges) = rule else { return Cow::Borrowed(rule) };
    let reached = ranges.partition_point(|range| range.0 <= heap.max(LARGE));
    // Each shorter rule has a table of its own, so a list is cut only where it doubles. A period
    // would spare little elsewhere, as its proof takes as many heaps as the largest amount.
    let is_cut = |&kept: &usize| kept == 1 || ranges[kept].0 / 2 > ranges[kept - 1].0;
    match (reached.max(1)..ranges.len()).find(is_cut) {
        Some(kept) => Cow::Owned(HeapRule::Subtraction(ranges[..kept].to_vec())),
        None => Cow::Borrowed(rule),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listed(amounts: impl IntoIterator<Item = u64>) -> HeapRule {
        HeapRule::Subtraction(amounts.into_iter().map(|amount| (amount, amount)).collect())
    }

    #[test]
    fn growing_heaps_share_one_table_while_amounts_come_into_reach() {
        let squares = listed((1..1000).map(|root| root * root));
        for heap in (0..1_000_000).step_by(4096) {
            assert_eq!(*within_reach(&squares, heap), squares);
        }
    }

    #[test]
    fn far_amounts_are_left_out() {
        let far = 10_u64.pow(18);
        let rule = listed([2, 5, 7, far, far + 2]);
        assert_eq!(*within_reach(&rule, far - 1), listed([2, 5, 7]));
        assert_eq!(*within_reach(&rule, far), rule);
        assert_eq!(*within_reach(&listed([far, far + 2]), far - 1), listed([far]));
    }
}
