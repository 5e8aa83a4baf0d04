//! The values of Cram's regions.

mod bitboard;
pub mod misere;
mod ordering;
mod shelf;
#[cfg(test)]
mod tests;
mod tree;

use super::bits::{Bits, Wide};
use super::bounds::ValueBounds;
use super::prover::Prover;
use super::query::{Asker, Query};
use bitboard::Bitboard;
use tree::Dominoes;

/// Any grid of this many cells fits the widest bitboard.
pub const MOST_CELLS: u64 = 400;

/// A row and a column.
pub type Cell = [u32; 2];

/// A connected region, placed for the search.
pub struct Region {
    /// The bits in a bitboard, and its rows.
    layout: [u32; 2],
    cells: Vec<Cell>,
}

impl Region {
    /// On a grid that a fast bitboard holds, every region is searched in that one, so that each
    /// move finds the work of the last. On a larger grid, a region takes the least that holds it.
    pub fn new(cells: &[Cell], grid: Cell) -> Self {
        let is_cropped = layout(grid)[0] == Wide::WIDTH;
        let (corner, size) = if is_cropped { bounds(cells) } else { ([0, 0], grid) };
        let short = usize::from(size[0] > size[1]);
        let place = |cell: &Cell| [short, 1 - short].map(|axis| cell[axis] - corner[axis]);
        Self { layout: layout(size), cells: cells.iter().map(place).collect() }
    }
}

/// The top left corner of the least box around `cells`, and its size.
pub fn bounds(cells: &[Cell]) -> (Cell, Cell) {
    let along = |axis: usize| cells.iter().map(move |cell| cell[axis]);
    let corner = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
    (corner, [0, 1].map(|axis| along(axis).max().map_or(0, |last| last + 1 - corner[axis])))
}

fn layout([rows, columns]: Cell) -> [u32; 2] {
    let (short, long) = (rows.min(columns).max(1), rows.max(columns));
    let width = if long < Bitboard::<u64>::stride(short) {
        u64::WIDTH
    } else if long < Bitboard::<u128>::stride(short) {
        u128::WIDTH
    } else {
        Wide::WIDTH
    };
    [width, short]
}

/// The search for one layout, whatever its width.
trait LayoutSearch {
    fn layout(&self) -> [u32; 2];
    fn table_bytes(&self) -> usize;
    fn bytes_besides_table(&self) -> usize;
    fn searched(&self) -> u64;
    fn is_awaited(&self) -> bool;
    fn known(&self, cells: &[Cell]) -> ValueBounds;
    fn advance(
        &mut self,
        cells: &[Cell],
        goal: u32,
        asker: Asker,
        cap: usize,
        fuel: u64,
    ) -> Option<ValueBounds>;
}

struct Bitboards<B>(Dominoes<B>, Prover<B>);

impl<B: Bits> Bitboards<B> {
    fn boxed(rows: u32) -> Box<dyn LayoutSearch> {
        Box::new(Self(Dominoes::new(rows), Prover::new()))
    }

    fn bits(&self, cells: &[Cell]) -> B {
        cells
            .iter()
            .fold(B::NONE, |bits, [row, column]| bits | B::bit(row * self.0.board.stride + column))
    }
}

impl<B: Bits> LayoutSearch for Bitboards<B> {
    fn layout(&self) -> [u32; 2] {
        [B::WIDTH, self.0.board.rows]
    }

    fn table_bytes(&self) -> usize {
        self.1.table.bytes()
    }

    fn bytes_besides_table(&self) -> usize {
        self.0.bytes() + self.1.stack_bytes()
    }

    fn searched(&self) -> u64 {
        self.1.searched
    }

    fn is_awaited(&self) -> bool {
        self.1.is_awaited()
    }

    fn known(&self, cells: &[Cell]) -> ValueBounds {
        self.1.look_up(&self.0, self.bits(cells)).1
    }

    fn advance(
        &mut self,
        cells: &[Cell],
        goal: u32,
        asker: Asker,
        cap: usize,
        fuel: u64,
    ) -> Option<ValueBounds> {
        let region = self.bits(cells);
        let Self(tree, prover) = self;
        prover.table.cap = cap;
        prover.advance(tree, (region, goal), asker, fuel)
    }
}

/// Every search so far, under one cap. The one in use comes last.
pub struct CramEngine {
    cap: usize,
    searches: Vec<Box<dyn LayoutSearch>>,
}

impl CramEngine {
    pub fn new(cap: usize) -> Self {
        Self { cap, searches: Vec::new() }
    }

    pub fn bytes(&self) -> usize {
        self.table_bytes()
            + self.searches.iter().map(|search| search.bytes_besides_table()).sum::<usize>()
    }

    /// What the cap is on. The rest is small beside it, and stacks cannot be forgotten.
    pub(super) fn table_bytes(&self) -> usize {
        self.searches.iter().map(|search| search.table_bytes()).sum()
    }

    /// How many positions the search in use has expanded.
    pub fn searched(&self) -> u64 {
        self.searches.last().map_or(0, |search| search.searched())
    }

    /// The answer about a region, if it takes no search.
    pub fn look_up<T>(&mut self, region: &Region, query: &Query<T>) -> Option<T> {
        query.answer(self.search(region).0.known(&region.cells))
    }

    /// Works on a query about a region, and gives the answer once there is one.
    pub fn advance<T>(&mut self, region: &Region, query: &Query<T>, fuel: u64) -> Option<T> {
        let (search, room) = self.search(region);
        query.answer(search.advance(&region.cells, query.goal, query.asker(), room, fuel)?)
    }

    /// The search that holds `region`, and the bytes that the others leave it.
    fn search(&mut self, region: &Region) -> (&mut dyn LayoutSearch, usize) {
        let search = match self.searches.iter().position(|it| it.layout() == region.layout) {
            Some(index) => self.searches.remove(index),
            None => match region.layout {
                [64, rows] => Bitboards::<u64>::boxed(rows),
                [128, rows] => Bitboards::<u128>::boxed(rows),
                [_, rows] => Bitboards::<Wide>::boxed(rows),
            },
        };
        // Room for this one to double comes from those that have rested longest.
        while self.table_bytes() + 2 * search.table_bytes() > self.cap
            && let Some(idle) = self.searches.iter().position(|it| !it.is_awaited())
        {
            self.searches.remove(idle);
        }
        let (room, last) = (self.cap.saturating_sub(self.table_bytes()), self.searches.len());
        self.searches.push(search);
        (&mut *self.searches[last], room)
    }
}
