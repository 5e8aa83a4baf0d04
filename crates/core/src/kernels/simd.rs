//! Vector instructions, chosen at run time. All of the crate's `unsafe` is in this file.
//!
//! It is needed for two things. Code that uses an instruction set may only run on a processor
//! that has it: a [`Simd`] is the proof, since only detection makes one. And the vector loads take
//! raw pointers: each reads from an array reference that is at least as long as the vector.
#![allow(unsafe_code)]

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub(super) struct Simd(Level);

#[derive(Clone, Copy, Debug)]
enum Level {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    /// What the build assumes: NEON on AArch64, simd128 in wasm, plain loops elsewhere.
    Baseline,
}

/// One byte for each of 64 neighbouring splits.
pub(super) type Bytes = [u8; 64];

/// Lookup tables for the digits of a value, lowest digit first. A value passes when its entries
/// share a bit. AVX-512 reads a digit of 7 bits and one of 6; the others read three of 4 bits.
pub(super) type DigitTables = [[u8; 128]; 3];

impl Simd {
    /// The instruction sets of this processor, the fastest first.
    pub(super) fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let detected =
            [x86::has_avx512().then_some(Level::Avx512), x86::has_avx2().then_some(Level::Avx2)];
        #[cfg(not(target_arch = "x86_64"))]
        let detected: [Option<Level>; 0] = [];
        detected.into_iter().flatten().chain([Level::Baseline]).map(Self)
    }

    pub(super) fn best() -> Self {
        Self::available().next().unwrap_or(Self(Level::Baseline))
    }

    /// The bytes in a vector.
    #[inline(always)]
    pub(super) fn width(self) -> usize {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => 64,
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => 32,
            Level::Baseline => 16,
        }
    }

    /// Whether [`Self::passing`] has a table lookup instruction, without which it does not pay.
    #[inline(always)]
    pub(super) fn has_lookup(self) -> bool {
        self.width() > 16 || baseline::HAS_LOOKUP
    }

    /// Runs `work`, compiled for this instruction set. That only reaches what is inlined into it,
    /// so the closure and the loops that it calls are `#[inline(always)]`.
    #[inline(always)]
    pub(super) fn run<T>(self, work: impl FnOnce(Self) -> T) -> T {
        match self.0 {
            // SAFETY: `available` detected the features.
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => unsafe { x86::run_avx512(work) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => unsafe { x86::run_avx2(work) },
            // Browsers optimise wasm a function at a time, and small ones both sooner and better.
            // A call through an opaque pointer keeps the loop from being inlined into a large one.
            Level::Baseline => std::hint::black_box(run_baseline as fn(_) -> T)(work),
        }
    }

    /// A bit for each of 64 values that passes the tables. A value's low byte is the XOR of
    /// `low`, and its high byte, which holds only its top digit, the XOR of `high`.
    #[inline(always)]
    pub(super) fn passing(self, tables: &DigitTables, low: [&Bytes; 2], high: [&Bytes; 2]) -> u64 {
        match self.0 {
            // SAFETY: `available` detected the features.
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => unsafe { x86::passing_avx512(tables, low, high) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => unsafe { x86::passing_avx2(tables, low, high) },
            Level::Baseline => baseline::passing(tables, low, high),
        }
    }
}

fn run_baseline<T>(work: impl FnOnce(Simd) -> T) -> T {
    work(Simd(Level::Baseline))
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use super::{Bytes, DigitTables, Level, Simd};

    pub(super) fn has_avx2() -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
    }

    pub(super) fn has_avx512() -> bool {
        has_avx2()
            && is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vbmi")
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    pub(super) fn run_avx2<T>(work: impl FnOnce(Simd) -> T) -> T {
        work(Simd(Level::Avx2))
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512vbmi")]
    pub(super) fn run_avx512<T>(work: impl FnOnce(Simd) -> T) -> T {
        work(Simd(Level::Avx512))
    }

    #[inline]
    #[target_feature(enable = "avx512f,avx512bw,avx512vbmi")]
    pub(super) fn passing_avx512(tables: &DigitTables, low: [&Bytes; 2], high: [&Bytes; 2]) -> u64 {
        // SAFETY: the slice has the 64 bytes.
        let load = |bytes: &[u8]| unsafe { _mm512_loadu_si512(bytes[..64].as_ptr().cast()) };
        let low = _mm512_xor_si512(load(low[0]), load(low[1]));
        let high = _mm512_xor_si512(load(high[0]), load(high[1]));
        let low = _mm512_permutex2var_epi8(load(&tables[0]), low, load(&tables[0][64..]));
        _mm512_test_epi8_mask(low, _mm512_permutexvar_epi8(high, load(&tables[1])))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn passing_avx2(tables: &DigitTables, low: [&Bytes; 2], high: [&Bytes; 2]) -> u64 {
        // SAFETY: the slice has the 32 bytes.
        let load = |bytes: &[u8]| unsafe { _mm256_loadu_si256(bytes[..32].as_ptr().cast()) };
        let look_up = |table: usize, digits| {
            let table = _mm256_castsi256_si128(load(&tables[table]));
            _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), digits)
        };
        let digit = |bytes| _mm256_and_si256(bytes, _mm256_set1_epi8(15));
        let mut failing = 0;
        for at in [0, 32] {
            let low = _mm256_xor_si256(load(&low[0][at..]), load(&low[1][at..]));
            let high = _mm256_xor_si256(load(&high[0][at..]), load(&high[1][at..]));
            let middle = look_up(1, digit(_mm256_srli_epi16::<4>(low)));
            let shared = _mm256_and_si256(look_up(0, digit(low)), look_up(2, high));
            let none = _mm256_cmpeq_epi8(_mm256_and_si256(shared, middle), _mm256_setzero_si256());
            failing |= u64::from(_mm256_movemask_epi8(none) as u32) << at;
        }
        !failing
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(super) use baseline::{bytes_of, vector_of, vector_of_values};

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod baseline {
    use std::arch::wasm32::*;

    use super::{Bytes, DigitTables};

    pub(super) const HAS_LOOKUP: bool = true;

    /// Takes no subslice, since the smallest build would make a call of that.
    #[inline(always)]
    pub(crate) fn vector_of(bytes: &[u8], at: usize) -> v128 {
        assert!(bytes.len() >= 16 && at <= bytes.len() - 16);
        // SAFETY: the slice has the 16 bytes, and wasm loads need no alignment.
        unsafe { v128_load(bytes.as_ptr().add(at).cast()) }
    }

    #[inline(always)]
    pub(crate) fn vector_of_values(values: &[u32]) -> v128 {
        // SAFETY: as above.
        unsafe { v128_load(values[..4].as_ptr().cast()) }
    }

    #[inline(always)]
    pub(crate) fn bytes_of(vector: v128) -> [u8; 16] {
        // SAFETY: both types are 16 bytes, any of which are valid.
        unsafe { std::mem::transmute(vector) }
    }

    #[inline(always)]
    fn failing(tables: &DigitTables, low: [&Bytes; 2], high: [&Bytes; 2], at: usize) -> u64 {
        let low = v128_xor(vector_of(low[0], at), vector_of(low[1], at));
        let high = v128_xor(vector_of(high[0], at), vector_of(high[1], at));
        // A shift of bytes would build its mask anew each time.
        let first = u8x16_swizzle(vector_of(&tables[0], 0), v128_and(low, u8x16_splat(15)));
        let middle = v128_and(u16x8_shr(low, 4), u8x16_splat(15));
        let second = u8x16_swizzle(vector_of(&tables[1], 0), middle);
        let shared =
            v128_and(v128_and(first, second), u8x16_swizzle(vector_of(&tables[2], 0), high));
        u64::from(u8x16_bitmask(u8x16_eq(shared, u8x16_splat(0)))) << at
    }

    #[inline(always)]
    pub(super) fn passing(tables: &DigitTables, low: [&Bytes; 2], high: [&Bytes; 2]) -> u64 {
        let first_half = failing(tables, low, high, 0) | failing(tables, low, high, 16);
        !(first_half | failing(tables, low, high, 32) | failing(tables, low, high, 48))
    }
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod baseline {
    use std::arch::aarch64::*;

    use super::{Bytes, DigitTables};

    pub(super) const HAS_LOOKUP: bool = true;

    #[inline(always)]
    pub(super) fn passing(tables: &DigitTables, low: [&Bytes; 2], high: [&Bytes; 2]) -> u64 {
        // SAFETY: the build enables NEON, and each slice has the 16 bytes.
        unsafe {
            let load = |bytes: &[u8]| vld1q_u8(bytes[..16].as_ptr());
            // NEON has no instruction that gathers a bit from each lane, so weights are summed.
            let weights = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
            let quarter = |at: usize| {
                let low = veorq_u8(load(&low[0][at..]), load(&low[1][at..]));
                let high = veorq_u8(load(&high[0][at..]), load(&high[1][at..]));
                let first = vqtbl1q_u8(load(&tables[0]), vandq_u8(low, vdupq_n_u8(15)));
                let second = vqtbl1q_u8(load(&tables[1]), vshrq_n_u8::<4>(low));
                let third = vqtbl1q_u8(load(&tables[2]), high);
                vandq_u8(vtstq_u8(vandq_u8(first, second), third), weights)
            };
            let halves = [vpaddq_u8(quarter(0), quarter(16)), vpaddq_u8(quarter(32), quarter(48))];
            let sums = vpaddq_u8(halves[0], halves[1]);
            vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(sums, sums)))
        }
    }
}

#[cfg(not(any(
    all(target_arch = "wasm32", target_feature = "simd128"),
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
)))]
mod baseline {
    use super::{Bytes, DigitTables};

    pub(super) const HAS_LOOKUP: bool = false;

    pub(super) fn passing(tables: &DigitTables, low: [&Bytes; 2], high: [&Bytes; 2]) -> u64 {
        (0..64).fold(0, |passing, lane| {
            let low = usize::from(low[0][lane] ^ low[1][lane]);
            let high = usize::from(high[0][lane] ^ high[1][lane]);
            let shared = tables[0][low & 15] & tables[1][low >> 4] & tables[2][high];
            passing | u64::from(shared != 0) << lane
        })
    }
}
