//! AVX-512 and AVX2.

use std::arch::x86_64::*;

use super::{Bytes, InstructionSet, Simd, Window};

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
        && is_x86_feature_detected!("avx512vbmi2")
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub(super) fn run_avx2<T>(work: impl FnOnce(Simd) -> T) -> T {
    work(Simd(InstructionSet::Avx2))
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
#[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vbmi,avx512vbmi2")]
pub(super) fn run_avx512<T>(work: impl FnOnce(Simd) -> T) -> T {
    work(Simd(InstructionSet::Avx512))
}

#[inline]
#[target_feature(enable = "avx512f")]
fn load_64(bytes: &[u8]) -> __m512i {
    // SAFETY: the slice has the 64 bytes.
    unsafe { _mm512_loadu_si512(bytes[..64].as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn load_32(bytes: &[u8]) -> __m256i {
    // SAFETY: the slice has the 32 bytes.
    unsafe { _mm256_loadu_si256(bytes[..32].as_ptr().cast()) }
}

#[inline]
fn load_16(bytes: &[u8]) -> __m128i {
    // SAFETY: the slice has the 16 bytes.
    unsafe { _mm_loadu_si128(bytes[..16].as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi")]
pub(super) fn passing_avx512(window: &Window, index: [&Bytes; 2], rest: [&Bytes; 2]) -> u64 {
    let index = _mm512_xor_si512(load_64(index[0]), load_64(index[1]));
    let rest = _mm512_xor_si512(load_64(rest[0]), load_64(rest[1]));
    let place = _mm512_xor_si512(rest, _mm512_set1_epi8(window.first as i8));
    // A shuffle gives 0 where the top bit is set, as it is here for every place from 16 up.
    let place = _mm512_adds_epu8(place, _mm512_set1_epi8(0x70));
    let bits = _mm512_shuffle_epi8(_mm512_broadcast_i32x4(load_16(&window.places)), place);
    let bytes = _mm512_permutex2var_epi8(load_64(&window.bits), index, load_64(&window.bits[64..]));
    _mm512_test_epi8_mask(bytes, bits)
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn passing_avx2(window: &Window, index: [&Bytes; 2], rest: [&Bytes; 2]) -> u64 {
    let table = |bytes| _mm256_broadcastsi128_si256(load_16(bytes));
    let mut failing = 0;
    for at in [0, 32] {
        let index = _mm256_xor_si256(load_32(&index[0][at..]), load_32(&index[1][at..]));
        let rest = _mm256_xor_si256(load_32(&rest[0][at..]), load_32(&rest[1][at..]));
        let place = _mm256_xor_si256(rest, _mm256_set1_epi8(window.first as i8));
        // A shuffle gives 0 where the top bit is set, as it is here for every place from 16 up.
        let place = _mm256_adds_epu8(place, _mm256_set1_epi8(0x70));
        let bits = _mm256_shuffle_epi8(table(&window.places), place);
        let quarter = |at: usize| _mm256_shuffle_epi8(table(&window.bits[at..]), index);
        // A blend chooses by the top bit.
        let is_upper = _mm256_add_epi8(index, _mm256_set1_epi8(0x60));
        let is_odd = _mm256_slli_epi16::<3>(index);
        let half = |at| _mm256_blendv_epi8(quarter(at), quarter(at + 16), is_odd);
        let bytes = _mm256_blendv_epi8(half(0), half(32), is_upper);
        let none = _mm256_cmpeq_epi8(_mm256_and_si256(bytes, bits), _mm256_setzero_si256());
        failing |= u64::from(_mm256_movemask_epi8(none) as u32) << at;
    }
    !failing
}

#[inline]
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi2")]
pub(super) fn packed_avx512(lanes: u64, index: [&Bytes; 2], rest: [&Bytes; 2]) -> [u32; 16] {
    let pack = |bytes: [&Bytes; 2]| {
        let digits = _mm512_xor_si512(load_64(bytes[0]), load_64(bytes[1]));
        _mm512_cvtepu8_epi32(_mm512_castsi512_si128(_mm512_maskz_compress_epi8(lanes, digits)))
    };
    let (index, rest) = (pack(index), pack(rest));
    let place = _mm512_and_si512(rest, _mm512_set1_epi32(7));
    let window = _mm512_slli_epi32::<7>(_mm512_xor_si512(rest, place));
    let values = _mm512_or_si512(_mm512_or_si512(window, _mm512_slli_epi32::<3>(index)), place);
    // SAFETY: both types are 64 bytes, any of which are valid.
    unsafe { std::mem::transmute(values) }
}

#[inline]
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi")]
pub(super) fn look_up_keys_avx512<'a>(
    splits: impl Iterator<Item = ([&'a Bytes; 2], [u8; 2])>,
) -> [u64; 128] {
    // Table k turns the numbers from 8k to 8k + 7 into the bits of a byte.
    let bit_tables: [_; 8] =
        std::array::from_fn(|k| _mm512_maskz_set1_epi64(1 << k, 0x8040_2010_0804_0201_u64 as i64));
    let half_tables = [0xff, 0xff00].map(|table| _mm512_maskz_set1_epi64(0x55, table));
    let mut seen = [[_mm512_setzero_si512(); 8]; 2];
    for ([low, high], xor) in splits {
        let low = _mm512_xor_si512(load_64(low), _mm512_set1_epi8(xor[0] as i8));
        let high = _mm512_xor_si512(load_64(high), _mm512_set1_epi8(xor[1] as i8));
        let halves =
            [_mm512_shuffle_epi8(half_tables[0], high), _mm512_shuffle_epi8(half_tables[1], high)];
        for (k, &table) in bit_tables.iter().enumerate() {
            let bits = _mm512_permutexvar_epi8(low, table);
            for (seen, half) in seen.iter_mut().zip(halves) {
                seen[k] = _mm512_or_si512(seen[k], _mm512_and_si512(bits, half));
            }
        }
    }
    let mut lanes = [0; 128];
    for (lanes, &seen) in lanes.as_chunks_mut::<8>().0.iter_mut().zip(seen.as_flattened()) {
        for (bit, lanes) in lanes.iter_mut().enumerate() {
            *lanes = _mm512_test_epi8_mask(seen, _mm512_set1_epi8(1 << bit));
        }
    }
    lanes
}

/// Each lane's mirror image.
const MIRROR: Bytes = {
    let (mut lanes, mut lane) = ([0; 64], 0);
    while lane < 64 {
        lanes[lane] = 63 - lane as u8;
        lane += 1;
    }
    lanes
};

#[inline]
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi")]
pub(super) fn matching_avx512(forwards: &Bytes, backwards: &Bytes, wanted: u8) -> u64 {
    let needed = _mm512_xor_si512(load_64(forwards), _mm512_set1_epi8(wanted as i8));
    _mm512_cmpeq_epi8_mask(needed, _mm512_permutexvar_epi8(load_64(&MIRROR), load_64(backwards)))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn matching_avx2(forwards: &Bytes, backwards: &Bytes, wanted: u8) -> u64 {
    let mut matching = 0;
    for at in [0, 32] {
        let needed = _mm256_xor_si256(load_32(&forwards[at..]), _mm256_set1_epi8(wanted as i8));
        let halves = _mm256_shuffle_epi8(load_32(&backwards[32 - at..]), load_32(&MIRROR));
        let equal = _mm256_cmpeq_epi8(needed, _mm256_permute4x64_epi64::<0b0100_1110>(halves));
        matching |= u64::from(_mm256_movemask_epi8(equal) as u32) << at;
    }
    matching
}
