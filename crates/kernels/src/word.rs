//! The unit of the loops over bits.
//!
//! Natively it is a `u64`, and the compiler joins neighbours into the widest vectors there are.
//! The wasm build is optimised for size, which rules that out, so there it is a vector itself.

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub(super) use native::*;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(super) use wasm::*;

/// The bytes that the loops take at a time.
pub(super) const LINE: usize = 128;
pub(super) type Line = [u8; LINE];
pub(super) const WORD: usize = size_of::<Word>();

/// The `N` bytes that begin at a byte.
#[inline(always)]
pub(super) fn bytes_at<const N: usize>(bytes: &[u8], at: usize) -> &[u8; N] {
    // Put this way, one comparison is left inside a loop.
    assert!(bytes.len() >= N && at <= bytes.len() - N);
    &bytes[at..][..N].as_chunks().0[0]
}

/// ORs all of `lines` into `into`.
#[inline(always)]
pub(super) fn or_lines<'a>(into: &mut Line, lines: impl Iterator<Item = &'a Line>) {
    let mut any = words(
        #[inline(always)]
        |at| load(into, at),
    );
    for line in lines {
        any = words(
            #[inline(always)]
            |at| any[at / WORD] | load(line, at),
        );
    }
    store_line(into, any);
}

#[inline(always)]
pub(super) fn store_line(line: &mut Line, all: [Word; LINE / WORD]) {
    words(
        #[inline(always)]
        |at| {
            store(line, at, all[at / WORD]);
            all[0]
        },
    );
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod native {
    use super::{LINE, WORD};

    pub(crate) type Word = u64;

    #[inline(always)]
    pub(crate) fn splat(bits: u64) -> Word {
        bits
    }

    #[inline(always)]
    pub(crate) fn load(bytes: &[u8], at: usize) -> Word {
        u64::from_le_bytes(bytes[at..at + WORD].as_chunks().0[0])
    }

    #[inline(always)]
    pub(crate) fn store(bytes: &mut [u8], at: usize, word: Word) {
        bytes[at..at + WORD].copy_from_slice(&word.to_le_bytes());
    }

    /// A line of words, each made from its first byte's place in the line.
    #[inline(always)]
    pub(crate) fn words(mut word: impl FnMut(usize) -> Word) -> [Word; LINE / WORD] {
        let mut words = [0; LINE / WORD];
        for (index, slot) in words.iter_mut().enumerate() {
            *slot = word(index * WORD);
        }
        words
    }

    /// A value in the form that [`one_hot`] takes.
    #[inline(always)]
    pub(crate) fn spread(value: u32) -> u64 {
        value.into()
    }

    /// For each spread value, a `u64` with the bit at that value XOR `xor`, if it has such a bit.
    #[inline(always)]
    pub(crate) fn one_hot(values: Word, xor: u32) -> Word {
        let bit = values ^ spread(xor);
        if bit < 64 { 1 << bit } else { 0 }
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm {
    use std::arch::wasm32::*;
    use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Shl, Shr};

    use super::{LINE, WORD};
    use crate::simd::{bytes_of, vector_of};

    /// Two `u64`.
    #[derive(Clone, Copy)]
    pub(crate) struct Word(v128);

    macro_rules! operator {
        ($name:ident, $method:ident, $other:ty, |$word:ident, $with:ident| $result:expr) => {
            impl $name<$other> for Word {
                type Output = Self;
                #[inline(always)]
                fn $method(self, $with: $other) -> Self {
                    let $word = self.0;
                    Self($result)
                }
            }
        };
    }
    operator!(BitAnd, bitand, Word, |word, other| v128_and(word, other.0));
    operator!(BitOr, bitor, Word, |word, other| v128_or(word, other.0));
    operator!(BitXor, bitxor, Word, |word, other| v128_xor(word, other.0));
    operator!(Shl, shl, usize, |word, bits| u64x2_shl(word, bits as u32));
    operator!(Shr, shr, usize, |word, bits| u64x2_shr(word, bits as u32));

    impl BitOrAssign for Word {
        #[inline(always)]
        fn bitor_assign(&mut self, other: Self) {
            *self = *self | other;
        }
    }

    #[inline(always)]
    pub(crate) fn splat(bits: u64) -> Word {
        Word(u64x2_splat(bits))
    }

    #[inline(always)]
    pub(crate) fn load(bytes: &[u8], at: usize) -> Word {
        Word(vector_of(bytes, at))
    }

    #[inline(always)]
    pub(crate) fn store(bytes: &mut [u8], at: usize, word: Word) {
        bytes[at..at + WORD].as_chunks_mut().0[0] = bytes_of(word.0);
    }

    #[inline(always)]
    pub(crate) fn words(mut word: impl FnMut(usize) -> Word) -> [Word; LINE / WORD] {
        [word(0), word(16), word(32), word(48), word(64), word(80), word(96), word(112)]
    }

    /// There is no shift by lane, so each byte has the value XOR that byte's first bit, and looks
    /// up its own share. That takes values below 256.
    #[inline(always)]
    pub(crate) fn spread(value: u32) -> u64 {
        (u64::from(value as u8) * 0x0101_0101_0101_0101) ^ 0x3830_2820_1810_0800
    }

    #[inline(always)]
    pub(crate) fn one_hot(values: Word, xor: u32) -> Word {
        let bits = v128_xor(values.0, u8x16_splat(xor as u8));
        Word(u8x16_swizzle(u64x2(0x8040_2010_0804_0201, 0), bits))
    }
}
