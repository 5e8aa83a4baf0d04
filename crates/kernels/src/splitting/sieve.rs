//! Tests 64 splits at a time for the missing values of one *window* of neighbouring values.
//!
//! Invariant: it never fails to match a split whose value is missing and in its window. It may match
//! one whose value was found since the last refresh, or is too wide for the planes.

use std::ops::Range;

use super::matches::Matches;
use super::planes::Splits;
use crate::simd::{Simd, Window};

/// In a list of all values, the byte of one that no option has had yet. The others are 0.
pub(super) const MISSING: u8 = 0xff;
/// The most splits that one call of [`Sieve::sift`] takes.
pub(super) const MOST_SPLITS: usize = 63 * 64;

/// The lowest missing value, or the list's length.
#[inline(always)]
pub(super) fn first_missing(values: &[u8], simd: Simd) -> usize {
    for (index, bytes) in values.as_chunks().0.iter().enumerate() {
        let missing = simd.equal(bytes, MISSING);
        if missing != 0 {
            return 64 * index + missing.trailing_zeros() as usize;
        }
    }
    values.len()
}

pub(super) struct Sieve(Window);

impl Sieve {
    /// The missing values of the window that holds `value`.
    #[inline(always)]
    pub(super) fn around(value: usize, missing: &[u8], simd: Simd) -> Self {
        let number = value / simd.window();
        let mut window = Window::empty(number);
        let values = missing[number * simd.window()..].as_chunks().0;
        for (bits, bytes) in
            window.bits[..simd.window() / 8].as_chunks_mut().0.iter_mut().zip(values)
        {
            *bits = simd.equal(bytes, MISSING).to_le_bytes();
        }
        Self(window)
    }

    /// Matches those of `parts` whose split has a value in the sieve, and maybe a few others.
    #[inline(always)]
    pub(super) fn sift(
        &self,
        splits: &Splits,
        parts: Range<usize>,
        matches: &mut Matches,
        simd: Simd,
    ) {
        // A copy stays in registers.
        let window = self.0;
        matches.take(
            splits,
            parts,
            #[inline(always)]
            |vector| {
                let (bytes, rest) = splits.bytes(vector);
                simd.passing(&window, bytes, rest)
            },
        );
    }
}
