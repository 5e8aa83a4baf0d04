//! Chomp for the prover, where a dense array would pass the cap.
//!
//! A bar is its outline, walked from the end of the last row: a 0 for each step along a row, and a 1
//! at the end of each row.

use crate::search::bits::{Bits, Wide};
use crate::search::bounds::ValueBounds;
use crate::search::prover::{GameTree, Successor};
use crate::search::transpositions::Transpositions;

/// A move's step is the number of squares that it leaves.
pub(super) struct Bites;

pub(super) fn outline(bar: &[u32]) -> Wide {
    let ends = bar.iter().rev().zip(0..).map(|(length, below)| Wide::bit(length + below));
    ends.fold(Wide::NONE, |outline, end| outline | end)
}

impl GameTree<Wide> for Bites {
    fn identify(&self, bar: Wide) -> (Wide, Option<u32>) {
        (bar, None)
    }

    fn expand(
        &mut self,
        bar: Wide,
        goal: u32,
        known: &mut ValueBounds,
        table: &Transpositions<Wide>,
        successors: &mut Vec<Successor<Wide>>,
    ) -> u64 {
        let (mut lengths, mut ends) = (Vec::new(), bar);
        while ends != Wide::NONE {
            lengths.push(ends.lowest() - lengths.len() as u32);
            ends = ends.without_lowest();
        }
        let squares: u32 = lengths.iter().sum();
        // Rows are counted from the last. A bite cuts rows `low..=high` down to `kept`.
        let mut low = 0;
        for kept in 0..lengths.last().copied().unwrap_or(0) {
            low += lengths[low as usize..].iter().take_while(|&&it| it <= kept).count() as u32;
            let mut left = squares;
            for high in low..lengths.len() as u32 - u32::from(kept == 0) {
                let (length, start) = (lengths[high as usize], kept + low);
                left -= length - kept;
                let outside = bar.without(Wide::below(length + high + 1) ^ Wide::below(start));
                let main = match kept {
                    0 => outside >> (high + 1),
                    _ => outside | Wide::below(high - low + 1) << start,
                };
                let successor = Successor { main, key: main, ..Successor::settled(left) };
                table.get_solved(main).value().inspect(|&value| known.rule_out(value));
                successors.push(successor);
            }
            if known.settles(goal) {
                break;
            }
        }
        300 * u64::from(squares)
    }

    fn cost(&self, successor: &Successor<Wide>, _goal: u32, _before: u32) -> i32 {
        16 * successor.step as i32
    }
}
