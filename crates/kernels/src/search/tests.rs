//! The engines against plain search, with tables so small that they overflow and slices so short
//! that they stop everywhere.

use super::Query;
use super::bits::{Bits, Wide};
use super::chomp::{ChompEngine, Method};
use super::cram::{Cell, CramEngine, Region};
use fastrand::Rng;
use std::collections::HashMap;
use std::hash::Hash;

fn mex(values: &[u64]) -> u64 {
    (0..).find(|value| !values.contains(value)).unwrap()
}

/// Calls `advance` until it answers `query`.
fn finish<T>(query: Query<T>, mut advance: impl FnMut(&Query<T>) -> Option<T>) -> T {
    loop {
        if let Some(answer) = advance(&query) {
            return answer;
        }
    }
}

fn cram_value(engine: &mut CramEngine, region: &Region, fuel: u64) -> u64 {
    finish(Query::value(), |query| engine.advance(region, query, fuel))
}

fn plain<P: Clone + Eq + Hash>(
    position: &P,
    options: fn(&P) -> Vec<P>,
    memo: &mut HashMap<P, u64>,
) -> u64 {
    if !memo.contains_key(position) {
        let values = Vec::from_iter(options(position).iter().map(|it| plain(it, options, memo)));
        memo.insert(position.clone(), mex(&values));
    }
    memo[position]
}

/// Asks about some small values in a random order, and then for the value.
macro_rules! check {
    ($value:expr, $random:expr, $advance:expr) => {{
        let value = $value;
        for _ in 0..3 {
            let goal = $random.u64(0..=value + 2);
            assert_eq!(finish(Query::is(goal), $advance), value == goal);
        }
        assert_eq!(finish(Query::value(), $advance), value);
    }};
}

pub(super) fn grown_region(size: usize, grid: Cell, random: &mut Rng) -> Vec<Cell> {
    let mut cells = vec![grid.map(|side| random.usize(..side as usize) as u32)];
    while cells.len() < size {
        let (mut cell, axis) = (cells[random.usize(..cells.len())], random.usize(..2));
        cell[axis] = cell[axis].wrapping_add_signed(if random.bool() { 1 } else { -1 });
        if cell[axis] < grid[axis] && !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    cells
}

pub(super) fn plain_cram(cells: &[Cell]) -> u64 {
    let options = |cells: &Vec<Cell>| {
        let dominoes =
            cells.iter().flat_map(|&[r, c]| [[[r, c], [r + 1, c]], [[r, c], [r, c + 1]]]);
        let without =
            |domino: [Cell; 2]| cells.iter().copied().filter(|it| !domino.contains(it)).collect();
        dominoes.filter(|domino| cells.contains(&domino[1])).map(without).collect()
    };
    plain(&cells.to_vec(), options, &mut HashMap::new())
}

pub(super) fn rectangle([rows, columns]: Cell) -> Vec<Cell> {
    (0..rows * columns).map(|index| [index / columns, index % columns]).collect()
}

#[test]
fn cram_agrees_with_plain_search_in_every_layout() {
    let (mut random, mut engine) = (Rng::with_seed(1), CramEngine::new(1 << 24));
    let grids = [[4, 5], [5, 12], [12, 5], [2, 31], [1, 62], [8, 8], [3, 42], [20, 20], [2, 200]];
    for grid in grids.repeat(25) {
        let cells = grown_region(random.u64(1..=16) as usize, grid, &mut random);
        let region = Region::new(&cells, grid);
        check!(plain_cram(&cells), random, |query| engine.advance(&region, query, 300));
    }
}

#[test]
fn the_half_turn_rule_agrees_with_plain_search() {
    let (mut random, mut engine) = (Rng::with_seed(2), CramEngine::new(1 << 24));
    for grid in [[4, 4], [4, 5], [3, 6], [3, 5], [5, 5]].repeat(30) {
        let mut cells = grown_region(8, grid, &mut random);
        let turned = cells.iter().map(|[r, c]| [grid[0] - 1 - r, grid[1] - 1 - c]);
        let added = Vec::from_iter(turned.filter(|it| !cells.contains(it)));
        let touches = |a: &Cell, b: &Cell| a[0].abs_diff(b[0]) + a[1].abs_diff(b[1]) == 1;
        if added.iter().any(|a| cells.iter().any(|b| touches(a, b))) {
            cells.extend(added);
            let region = Region::new(&cells, grid);
            let value = cram_value(&mut engine, &region, 10_000);
            assert_eq!(value, plain_cram(&cells), "{cells:?}");
        }
    }
}

#[test]
fn the_widest_bitboard_gives_the_values_of_dawsons_kayles() {
    let mut strips = vec![0, 0];
    for length in 2..=140 {
        let options = (0..=length - 2).map(|left| strips[left] ^ strips[length - 2 - left]);
        strips.push(mex(&Vec::from_iter(options)));
    }
    let mut engine = CramEngine::new(1 << 24);
    for grid in [[1, 140], [139, 1], [1, 126], [1, 127], [1, 62], [1, 63]] {
        let region = Region::new(&rectangle(grid), grid);
        let value = cram_value(&mut engine, &region, 10_000);
        assert_eq!(value, strips[(grid[0] * grid[1]) as usize]);
    }
}

#[test]
fn a_full_table_and_interruptions_change_no_answer() {
    const CAP: usize = 100_000;
    let (mut roomy, mut full) = (CramEngine::new(1 << 30), CramEngine::new(CAP));
    let other = Region::new(&rectangle([5, 9]), [5, 9]);
    for grid in [[5, 6], [4, 7], [3, 10]] {
        let region = Region::new(&rectangle(grid), grid);
        let value = cram_value(&mut roomy, &region, u64::MAX);
        for _ in 0..20 {
            full.advance(&region, &Query::value(), 20_000);
            full.advance(&other, &Query::is(0), 20_000);
        }
        assert_eq!(cram_value(&mut full, &region, 20_000), value);
        assert!(full.table_bytes() <= CAP);
    }
    assert!(roomy.table_bytes() > 3 * CAP, "the small table never filled");
}

/// Steps two queries in turn, and gives their answers and the number of turns.
fn interleaved(mut advance: impl FnMut(usize, &Query<u64>) -> Option<u64>) -> ([u64; 2], u32) {
    let (queries, mut answers) = ([Query::value(), Query::value()], [None; 2]);
    for turns in 1..1_000_000 {
        for (index, answer) in answers.iter_mut().enumerate() {
            *answer = answer.or_else(|| advance(index, &queries[index]));
        }
        if let [Some(first), Some(second)] = answers {
            return ([first, second], turns);
        }
    }
    panic!("the queries undo each other's work");
}

// With the least fuel, a turn opens one subgoal. A search that lost its stack would open its first
// again and again.
#[test]
fn two_queries_about_cram_keep_their_places() {
    // In one layout, and in two that do not both fit the cap.
    for (grids, cap) in [([[4, 5], [4, 4]], 1 << 24), ([[4, 5], [3, 5]], 0)] {
        let (mut engine, cells) =
            (CramEngine::new(cap), grids.map(|it| rectangle(it)[1..].to_vec()));
        let regions = [0, 1].map(|index| Region::new(&cells[index], grids[index]));
        let (values, turns) = interleaved(|index, query| engine.advance(&regions[index], query, 1));
        assert_eq!(values, cells.map(|cells| plain_cram(&cells)));
        assert!(turns > 10, "nothing was interrupted");
    }
}

#[test]
fn two_queries_about_chomp_keep_their_places() {
    let bars = [vec![5, 4, 3], vec![6, 3, 3, 2]];
    let values = bars.clone().map(|bar| {
        let mut engine = ChompEngine::new(0);
        let swept = engine.method(&bar);
        finish(Query::value(), |query| engine.advance(&swept, query, u64::MAX))
    });
    let (mut engine, proved) = (ChompEngine::new(0), bars.map(Method::Proved));
    let (answers, _) = interleaved(|index, query| {
        // Nor does a third question, whose sweep wants the prover's room, undo them.
        engine.method(&[9, 9]);
        engine.advance(&proved[index], query, 1)
    });
    assert_eq!(answers, values);
}

#[test]
fn a_query_that_is_asked_anew_goes_on_where_it_was_abandoned() {
    let region = Region::new(&rectangle([3, 5]), [3, 5]);
    let [mut whole, mut broken] = [1 << 24; 2].map(CramEngine::new);
    let value = cram_value(&mut whole, &region, u64::MAX);
    assert_eq!((0..100_000).find_map(|_| broken.advance(&region, &Query::value(), 1)), Some(value));
    assert_eq!(broken.searched(), whole.searched());
}

#[test]
fn both_methods_of_chomp_agree_with_plain_search() {
    let options = |bar: &Vec<u32>| {
        let bites = (0..bar.len()).flat_map(|row| (0..bar[row]).map(move |kept| (row, kept)));
        let after = |(row, kept): (usize, u32)| {
            let cut = (0..bar.len()).map(|it| if it < row { bar[it] } else { bar[it].min(kept) });
            cut.filter(|&length| length > 0).collect()
        };
        bites.skip(1).map(after).collect()
    };
    let (mut random, mut memo) = (Rng::with_seed(3), HashMap::new());
    let mut bars = vec![vec![1], vec![70, 3], vec![30, 30, 20], vec![7; 7]];
    for _ in 0..60 {
        let mut bar = Vec::from_iter((0..random.u64(1..=7)).map(|_| random.u64(1..=7) as u32));
        bar.sort_by(|a, b| b.cmp(a));
        bars.push(bar);
    }
    let mut kept = ChompEngine::new(1 << 24);
    for bar in bars {
        let value = plain(&bar, options, &mut memo);
        for engine in [&mut kept, &mut ChompEngine::new(0)] {
            let swept = engine.method(&bar);
            check!(value, random, |query| engine.advance(&swept, query, 100));
        }
        if bar.iter().sum::<u32>() < 25 || bar == [70, 3] {
            let (mut engine, proved) = (ChompEngine::new(0), Method::Proved(bar));
            check!(value, random, |query| engine.advance(&proved, query, 1000));
        }
    }
}

#[test]
fn a_bar_past_the_cap_goes_to_the_prover() {
    assert!(matches!(ChompEngine::new(1 << 20).method(&[12; 12]), Method::Proved(_)));
    assert!(matches!(ChompEngine::new(256 << 20).method(&[13; 13]), Method::Swept(..)));
    assert!(matches!(ChompEngine::new(0).method(&[500, 500]), Method::Swept(..)));
}

#[test]
fn wide_bits_carry_across_words() {
    for index in [1, 63, 64, 65, 200, 447] {
        let bit = Wide::bit(index);
        assert_eq!((bit.lowest(), bit.reversed().lowest()), (index, 447 - index));
        assert_eq!(Wide::below(index).count(), index);
        assert!(bit >> index == Wide::ONE && Wide::below(index).plus(Wide::ONE) == bit);
    }
}
