//! NEON, which every AArch64 build enables.

use std::arch::aarch64::*;

use super::{Bytes, Window};

pub(super) const HAS_LOOKUP: bool = true;

#[inline(always)]
fn load(bytes: &[u8]) -> uint8x16_t {
    // SAFETY: the build enables NEON, and the slice has the 16 bytes.
    unsafe { vld1q_u8(bytes[..16].as_ptr()) }
}

/// A bit for each of 64 lanes that is all ones. NEON has no instruction for it, so weights are summed.
#[inline(always)]
fn bits(lanes_from: impl Fn(usize) -> uint8x16_t) -> u64 {
    // SAFETY: the build enables NEON.
    unsafe {
        let weights = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
        let quarter = |at| vandq_u8(lanes_from(at), weights);
        let halves = [vpaddq_u8(quarter(0), quarter(16)), vpaddq_u8(quarter(32), quarter(48))];
        let sums = vpaddq_u8(halves[0], halves[1]);
        vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(sums, sums)))
    }
}

#[inline(always)]
pub(super) fn passing(window: &Window, index: [&Bytes; 2], rest: [&Bytes; 2]) -> u64 {
    let quarter = |at| load(&window.bits[at..]);
    let table = uint8x16x4_t(quarter(0), quarter(16), quarter(32), quarter(48));
    // SAFETY: the build enables NEON.
    bits(|at| unsafe {
        let index = veorq_u8(load(&index[0][at..]), load(&index[1][at..]));
        let rest = veorq_u8(load(&rest[0][at..]), load(&rest[1][at..]));
        let place = veorq_u8(rest, vdupq_n_u8(window.first));
        vtstq_u8(vqtbl4q_u8(table, index), vqtbl1q_u8(load(&window.places), place))
    })
}

#[inline(always)]
pub(super) fn matching(forwards: &Bytes, backwards: &Bytes, wanted: u8) -> u64 {
    // SAFETY: the build enables NEON.
    bits(|at| unsafe {
        let halves = vrev64q_u8(load(&backwards[48 - at..]));
        vceqq_u8(veorq_u8(load(&forwards[at..]), vextq_u8::<8>(halves, halves)), vdupq_n_u8(wanted))
    })
}
