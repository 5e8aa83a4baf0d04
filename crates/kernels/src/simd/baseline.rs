//! Plain loops, for a build that assumes no vectors.

use super::{Bytes, Window};

pub(super) const HAS_LOOKUP: bool = false;

pub(super) fn passing(window: &Window, index: [&Bytes; 2], rest: [&Bytes; 2]) -> u64 {
    (0..64).fold(0, |passing, lane| {
        let byte = window.bits[usize::from(index[0][lane] ^ index[1][lane])];
        let place = usize::from(rest[0][lane] ^ rest[1][lane] ^ window.first);
        let bit = window.places.get(place).copied().unwrap_or(0);
        passing | u64::from(byte & bit != 0) << lane
    })
}

pub(super) fn matching(forwards: &Bytes, backwards: &Bytes, wanted: u8) -> u64 {
    (0..64).fold(0, |matching, lane| {
        matching | u64::from(forwards[lane] ^ backwards[63 - lane] == wanted) << lane
    })
}
