//! Regions on a bitboard. Rows lie end to end with blank bits between them, so a cell's neighbours
//! are 1 and `stride` bits away, and a shift moves a region without changing it.

use crate::search::bits::Bits;

pub(super) struct Bitboard<B> {
    pub(super) rows: u32,
    pub(super) stride: u32,
    first_row: B,
}

/// The same shape, moved to start at bit 0.
#[inline]
pub(super) fn lowered<B: Bits>(cells: B) -> B {
    cells >> cells.lowest()
}

impl<B: Bits> Bitboard<B> {
    /// Rows are as long as they can be, so that boards of one height share a table.
    pub(super) fn stride(rows: u32) -> u32 {
        ((B::WIDTH + 1) / rows).min(B::WIDTH - 1)
    }

    pub(super) fn new(rows: u32) -> Self {
        let stride = Self::stride(rows);
        Self { rows, stride, first_row: B::below(stride - 1) }
    }

    /// The places that have one of `cells` to their left, to their right, above and below.
    #[inline]
    pub(super) fn sides(&self, cells: B) -> [B; 4] {
        [cells << 1, cells >> 1, cells << self.stride, cells >> self.stride]
    }

    #[inline]
    pub(super) fn beside(&self, cells: B) -> B {
        let [left, right, up, down] = self.sides(cells);
        left | right | up | down
    }

    /// One of the parts of `cells`, all of which have a cell in `contacts`. One that has all the
    /// contacts is the only one, which is often seen long before it has been filled.
    #[inline]
    pub(super) fn part_touching(&self, cells: B, contacts: B) -> B {
        let mut part = contacts ^ contacts.without_lowest();
        loop {
            // The carry of an addition runs along a row in one step.
            let run = (cells.plus(part) ^ cells | part) & cells;
            let grown = (run | self.beside(run)) & cells;
            let is_whole = grown & contacts == contacts;
            if is_whole | (grown == run) {
                return if is_whole { cells } else { grown };
            }
            part = grown;
        }
    }

    /// The key that a region shares with its reflections, and its value if a theorem gives it.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn identify(&self, region: B) -> (B, Option<u32>) {
        if region.without_lowest().without_lowest().without_lowest() == B::NONE {
            // Two or three joined cells hold exactly one domino.
            return (region, Some(u32::from(region.without_lowest() != B::NONE)));
        }
        let flipped = self.upside_down(region);
        let (upright, turned) = (lowered(region), lowered(region.reversed()));
        let key = upright.min(turned).min(lowered(flipped).min(lowered(flipped.reversed())));
        (key, (upright == turned && !self.has_central_domino(upright)).then_some(0))
    }

    #[inline]
    fn upside_down(&self, mut cells: B) -> B {
        let mut flipped = cells & self.first_row;
        for _ in 1..self.rows {
            cells = cells >> self.stride;
            flipped = flipped << self.stride | cells & self.first_row;
        }
        flipped
    }

    /// Whether a domino can overlap its own image, in a region that starts at bit 0 and that a half
    /// turn maps to itself. If none can, the second player wins by answering each with its image.
    #[cold]
    fn has_central_domino(&self, region: B) -> bool {
        let last = B::WIDTH - 1 - region.reversed().lowest();
        let is_central =
            |gap| last >= gap && (last - gap).is_multiple_of(2) && region.has((last - gap) / 2);
        [0, 1, self.stride].into_iter().any(is_central)
    }
}
