//! The paths that only long searches take, against plain search.

use super::{Bitboards, Cell, Dominoes, LayoutSearch, Prover};
use crate::search::bounds::ValueBounds;
use crate::search::query::{ANY, Asker};
use crate::search::tests::{grown_region, plain_cram, rectangle};
use fastrand::Rng;

const GRID: Cell = [5, 6];

fn search() -> Bitboards<u64> {
    Bitboards(Dominoes::new(GRID[0]), Prover::new())
}

fn ask(search: &mut Bitboards<u64>, cells: &[Cell], goal: u32) -> ValueBounds {
    search.advance(cells, goal, Asker::default(), usize::MAX, u64::MAX).unwrap()
}

#[test]
fn options_fetched_in_batches_give_the_same_values() {
    let (mut random, mut search) = (Rng::with_seed(4), search());
    let table = &mut search.1.table;
    table.cap = usize::MAX;
    // A region's key starts at bit 0, so these are nobody's.
    while !table.is_large() {
        table.set(random.u64(1..1 << 63) * 2, ValueBounds::exactly(9), 0);
    }
    for _ in 0..100 {
        let cells = grown_region(random.usize(4..=17), GRID, &mut random);
        let (value, goal) = (plain_cram(&cells) as u32, random.u32(..5));
        assert_eq!(ask(&mut search, &cells, goal).value() == Some(goal), value == goal);
        assert_eq!(ask(&mut search, &cells, ANY).value(), Some(value), "{cells:?}");
    }
}

#[test]
fn a_large_goal_that_is_sought_with_little_patience_gets_its_answer() {
    let (mut random, mut large) = (Rng::with_seed(5), 0);
    for _ in 0..200 {
        let cells = grown_region(random.usize(14..=18), GRID, &mut random);
        let value = plain_cram(&cells) as u32;
        large += u32::from(value >= 4);
        for goal in [4, 5, 6, 20] {
            let known = ask(&mut search(), &cells, goal);
            assert!(known.settles(goal));
            assert!(!known.settles(value) || known.value() == Some(value), "{cells:?}");
        }
    }
    assert!(large >= 5, "hardly any value was large");
}

#[test]
fn the_shelf_gives_no_region_the_value_of_another() {
    let (mut random, mut search) = (Rng::with_seed(6), search());
    // This meets many times more regions than there are slots.
    ask(&mut search, &rectangle(GRID), ANY);
    for _ in 0..60 {
        search.1 = Prover::new();
        let cells = grown_region(random.usize(8..=17), GRID, &mut random);
        assert_eq!(ask(&mut search, &cells, ANY).value(), Some(plain_cram(&cells) as u32));
    }
}
