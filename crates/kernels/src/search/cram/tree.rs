//! Cram for the prover: the options of a region, and what is known of them.

use super::bitboard::Bitboard;
use super::ordering::{History, difficulty, goal_difficulty, patience};
use super::shelf::Shelf;
use crate::search::bits::Bits;
use crate::search::bounds::ValueBounds;
use crate::search::prover::{GameTree, Successor};
use crate::search::query::ANY;
use crate::search::transpositions::Transpositions;

/// How many of the latest refuting moves are looked up before the others.
const RECENT: usize = 12;
/// From a table that has outgrown the cache, this many options are fetched together. Each batch
/// that fails to refute makes the next one larger by as many.
const BATCH: usize = 3;

/// A move's step is twice the bit of its first cell, plus 1 if it stands upright.
pub(super) struct Dominoes<B> {
    pub(super) board: Bitboard<B>,
    shelf: Shelf<B>,
    history: History,
    recent: [u32; RECENT],
    oldest: usize,
    /// The first cells of the recent steps, lying and upright.
    favoured: [B; 2],
}

impl<B: Bits> Dominoes<B> {
    pub(super) fn new(rows: u32) -> Self {
        Self {
            board: Bitboard::new(rows),
            shelf: Shelf::new(),
            history: History::new(2 * B::WIDTH as usize),
            recent: [0; RECENT],
            oldest: 0,
            favoured: [B::NONE; 2],
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.shelf.bytes() + self.history.bytes()
    }

    /// The option that places `domino`, with the parts of known value taken out. The table is not
    /// yet asked about the main part, which is the one least likely to be in the cache.
    #[inline(always)]
    fn successor(
        &mut self,
        step: u32,
        region: B,
        domino: B,
        table: &Transpositions<B>,
    ) -> Successor<B> {
        let mut successor = Successor::<B>::settled(step);
        let (cells, around) = (region ^ domino, self.board.beside(domino));
        let mut left = cells & self.board.beside(cells);
        while left != B::NONE {
            let part = self.board.part_touching(left, left & around);
            left = left ^ part;
            if let Some(value) = self.shelf.get(part) {
                successor.settled ^= value;
                continue;
            }
            let (key, value) = self.board.identify(part);
            if let Some(value) = self.shelf.keep(part, value) {
                successor.settled ^= value;
            } else if successor.main == B::NONE {
                (successor.main, successor.key) = (part, key);
            } else {
                let (mut lesser, mut key) = (part, key);
                if lesser.count() > successor.main.count() {
                    std::mem::swap(&mut lesser, &mut successor.main);
                    std::mem::swap(&mut key, &mut successor.key);
                }
                match self.shelf.keep(lesser, table.get(key).value()) {
                    Some(value) => successor.settled ^= value,
                    None => successor.others = successor.others | lesser,
                }
            }
        }
        successor
    }

    /// As [`GameTree::expand`], and gives the step that settled `goal`, if one did.
    #[inline(always)]
    fn list_options(
        &mut self,
        region: B,
        goal: u32,
        known: &mut ValueBounds,
        table: &Transpositions<B>,
        successors: &mut Vec<Successor<B>>,
    ) -> Option<u32> {
        let gaps = [1, self.board.stride];
        let starts = [region & region >> 1, region & region >> gaps[1]];
        let end = successors.len() + (starts[0].count() + starts[1].count()) as usize;
        let growth = if table.is_large() { BATCH } else { 0 };
        let (mut unread, mut waiting, mut batch) = (successors.len(), 0, growth.max(1));
        for group in [1, 0, 3, 2] {
            let upright = group % 2;
            let (starts, favoured) = (starts[upright], self.favoured[upright]);
            let mut starts = if group < 2 { starts & favoured } else { starts.without(favoured) };
            while starts != B::NONE {
                let start = starts.lowest();
                starts = starts.without_lowest();
                let domino = (B::ONE | B::bit(gaps[upright])) << start;
                let successor = self.successor(2 * start + upright as u32, region, domino, table);
                successors.push(successor);
                if settles(&successor, goal, known) {
                    return Some(successor.step);
                }
                waiting += usize::from(successor.main != B::NONE);
                if waiting >= batch || successors.len() == end {
                    if let Some(step) = self.look_up(&mut successors[unread..], goal, known, table)
                    {
                        return Some(step);
                    }
                    (unread, waiting, batch) = (successors.len(), 0, batch + growth);
                }
            }
        }
        None
    }

    /// Takes out the main parts whose values the table has, until a step settles `goal`.
    #[inline(always)]
    fn look_up(
        &mut self,
        batch: &mut [Successor<B>],
        goal: u32,
        known: &mut ValueBounds,
        table: &Transpositions<B>,
    ) -> Option<u32> {
        let is_fetched = table.is_large();
        if is_fetched {
            table.fetch(batch.iter().map(|successor| successor.key));
        }
        for successor in batch.iter_mut().filter(|successor| successor.main != B::NONE) {
            let found =
                if is_fetched { table.get(successor.key) } else { table.get_solved(successor.key) };
            if let Some(value) = self.shelf.keep(successor.main, found.value()) {
                (successor.main, successor.settled) = (B::NONE, successor.settled ^ value);
                if settles(successor, goal, known) {
                    return Some(successor.step);
                }
            }
        }
        None
    }

    fn favour(&mut self, step: u32) {
        let old = std::mem::replace(&mut self.recent[self.oldest], step);
        self.oldest = (self.oldest + 1) % RECENT;
        self.favoured[old as usize % 2] = self.favoured[old as usize % 2].without(B::bit(old / 2));
        self.favoured[step as usize % 2] = self.favoured[step as usize % 2] | B::bit(step / 2);
    }
}

/// Rules out the value of `successor` if that is known, and says whether this settles `goal`.
#[inline(always)]
fn settles<B: Bits>(successor: &Successor<B>, goal: u32, known: &mut ValueBounds) -> bool {
    if successor.main | successor.others != B::NONE {
        return false;
    }
    known.rule_out(successor.settled);
    known.settles(goal)
}

impl<B: Bits> GameTree<B> for Dominoes<B> {
    fn identify(&self, region: B) -> (B, Option<u32>) {
        self.board.identify(region)
    }

    fn expand(
        &mut self,
        region: B,
        goal: u32,
        known: &mut ValueBounds,
        table: &Transpositions<B>,
        successors: &mut Vec<Successor<B>>,
    ) -> u64 {
        let first = successors.len();
        if let Some(step) = self.list_options(region, goal, known, table, successors) {
            self.favour(step);
        }
        (successors.len() - first) as u64 * 70 * B::COST
    }

    fn cost(&self, successor: &Successor<B>, goal: u32, before: u32) -> i32 {
        difficulty(&self.board, successor.main) + goal_difficulty(goal)
            - self.history.promise(before, successor.step)
    }

    fn patience(&self, region: B, goal: u32) -> Option<i32> {
        (goal != ANY).then(|| patience(&self.board, region, goal))
    }

    fn part_of(&self, cells: B) -> B {
        self.board.part_touching(cells, cells)
    }

    fn learn(&mut self, before: u32, step: u32, succeeded: bool) {
        self.history.learn(before, step, succeeded);
    }
}
