//! The values of the regions that were met last, as they lay. Most come up again soon, and are then
//! neither reflected nor fetched from the table.

use super::bitboard::lowered;
use crate::search::bits::Bits;

/// Each shape has one slot, and takes it from the last. Only the fastest bitboard has any.
pub(super) struct Shelf<B>(Vec<(B, u32)>);

impl<B: Bits> Shelf<B> {
    const SLOTS: usize = 1 << 13;

    pub(super) fn new() -> Self {
        Self(vec![(B::NONE, 0); if B::IS_FAST { Self::SLOTS } else { 0 }])
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }

    #[inline]
    fn slot(shape: B) -> usize {
        (shape.folded().wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize % Self::SLOTS
    }

    #[inline]
    pub(super) fn get(&self, region: B) -> Option<u32> {
        if !B::IS_FAST {
            return None;
        }
        let (shape, value) = self.0[Self::slot(lowered(region))];
        (shape == lowered(region)).then_some(value)
    }

    /// Keeps `value` if there is one, and hands it on.
    #[inline]
    pub(super) fn keep(&mut self, region: B, value: Option<u32>) -> Option<u32> {
        if B::IS_FAST {
            self.0[Self::slot(lowered(region))] = (lowered(region), value?);
        }
        value
    }
}
