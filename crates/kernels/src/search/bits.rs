//! Positions as sets of bits, in three widths: the narrower, the faster.

use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

pub(super) trait Bits:
    Copy
    + Ord
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const WIDTH: u32;
    const NONE: Self;
    const ONE: Self;
    const ALL: Self;
    /// About how many times longer an operation takes than on one machine word.
    const COST: u64;
    /// Whether reading memory takes longer than working on the bits, so that it pays to avoid it.
    const IS_FAST: bool = Self::COST == 1;

    /// The index of the lowest bit, of a set that has one.
    fn lowest(self) -> u32;
    fn count(self) -> u32;
    fn reversed(self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn folded(self) -> u64;

    fn bit(index: u32) -> Self {
        Self::ONE << index
    }

    fn has(self, index: u32) -> bool {
        (self >> index) & Self::ONE != Self::NONE
    }

    fn without(self, other: Self) -> Self {
        self ^ (self & other)
    }

    fn without_lowest(self) -> Self {
        self & self.plus(Self::ALL)
    }

    /// The bits below `index`.
    fn below(index: u32) -> Self {
        Self::bit(index).plus(Self::ALL)
    }
}

macro_rules! integer_bits {
    ($integer:ty, $cost:literal) => {
        impl Bits for $integer {
            const WIDTH: u32 = Self::BITS;
            const NONE: Self = 0;
            const ONE: Self = 1;
            const ALL: Self = Self::MAX;
            const COST: u64 = $cost;

            fn lowest(self) -> u32 {
                self.trailing_zeros()
            }

            fn count(self) -> u32 {
                self.count_ones()
            }

            fn reversed(self) -> Self {
                self.reverse_bits()
            }

            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            fn folded(self) -> u64 {
                mix((self >> 32 >> 32) as u64, self as u64)
            }
        }
    };
}

integer_bits!(u64, 1);
integer_bits!(u128, 2);

fn mix(hash: u64, word: u64) -> u64 {
    hash.wrapping_mul(0xD6E8_FEB8_6659_FD93).rotate_left(29) ^ word
}

const WORDS: usize = 7;

/// 448 bits, lowest word first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Wide([u64; WORDS]);

impl Wide {
    /// The 64 bits from bit `start` up, with zeros beyond both ends.
    fn window(&self, start: i32) -> u64 {
        let word = |index: i32| self.0.get(index as usize).copied().unwrap_or(0);
        let (index, offset) = (start >> 6, start & 63);
        word(index) >> offset | word(index + 1) << 1 << (63 - offset)
    }

    fn moved_down(self, by: i32) -> Self {
        Self(std::array::from_fn(|index| self.window(64 * index as i32 + by)))
    }
}

macro_rules! word_by_word {
    ($operator:ident, $method:ident) => {
        impl $operator for Wide {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|index| self.0[index].$method(other.0[index])))
            }
        }
    };
}

word_by_word!(BitAnd, bitand);
word_by_word!(BitOr, bitor);
word_by_word!(BitXor, bitxor);

impl Shl<u32> for Wide {
    type Output = Self;

    fn shl(self, by: u32) -> Self {
        self.moved_down(-(by as i32))
    }
}

impl Shr<u32> for Wide {
    type Output = Self;

    fn shr(self, by: u32) -> Self {
        self.moved_down(by as i32)
    }
}

impl Bits for Wide {
    const WIDTH: u32 = 64 * WORDS as u32;
    const NONE: Self = Self([0; WORDS]);
    const ONE: Self = Self([1, 0, 0, 0, 0, 0, 0]);
    const ALL: Self = Self([u64::MAX; WORDS]);
    const COST: u64 = 40;

    fn lowest(self) -> u32 {
        let index = self.0.iter().position(|&word| word != 0).unwrap_or(0);
        64 * index as u32 + self.0[index].trailing_zeros()
    }

    fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    fn reversed(mut self) -> Self {
        self.0.reverse();
        Self(self.0.map(u64::reverse_bits))
    }

    fn plus(mut self, other: Self) -> Self {
        let mut carry = 0;
        for (word, added) in self.0.iter_mut().zip(other.0) {
            let sum = u128::from(*word) + u128::from(added) + carry;
            (*word, carry) = (sum as u64, sum >> 64);
        }
        self
    }

    fn folded(self) -> u64 {
        self.0.into_iter().fold(0, mix)
    }
}
