//! Vector instructions, chosen at run time. All of the crate's `unsafe` is in this folder.
//!
//! It is needed for two things. Code that uses an instruction set may only run on a processor
//! that has it: a [`Simd`] is the proof, since only detection makes one. And the vector loads take
//! raw pointers: each reads from an array reference that is at least as long as the vector.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod x86;

#[cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), path = "wasm.rs")]
#[cfg_attr(
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    path = "neon.rs"
)]
mod baseline;

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(super) use baseline::{bytes_of, vector_of};

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub(super) struct Simd(InstructionSet);

#[derive(Clone, Copy, Debug)]
enum InstructionSet {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    /// What the build assumes: NEON on AArch64, simd128 in wasm, plain loops elsewhere.
    Baseline,
}

/// One byte for each of 64 neighbouring splits.
pub(super) type Bytes = [u8; 64];

/// A set of values that lie in one aligned range of [`Simd::window`] values.
///
/// A value is looked up as two bytes. One is the index of its byte in `bits`. The *rest* has the
/// place of its bit in that byte, and above those three bits the number of its window.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) bits: [u8; 128],
    /// The rest of its first value.
    first: u8,
    /// The bit at each place of a byte, and none for other windows.
    places: [u8; 16],
    /// The bytes that one lookup reads. Browsers build a constant vector anew for each use, but keep
    /// one that is made from a field.
    #[cfg(target_family = "wasm")]
    step: u8,
}

impl Window {
    /// The empty set in the window with this number.
    pub(super) fn empty(number: usize) -> Self {
        Self {
            bits: [0; _],
            first: (number << 3) as u8,
            places: 0x8040_2010_0804_0201_u128.to_le_bytes(),
            #[cfg(target_family = "wasm")]
            step: 16,
        }
    }
}

impl Simd {
    /// The instruction sets of this processor, the fastest first.
    pub(super) fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let detected = [
            x86::has_avx512().then_some(InstructionSet::Avx512),
            x86::has_avx2().then_some(InstructionSet::Avx2),
        ];
        #[cfg(not(target_arch = "x86_64"))]
        let detected: [Option<InstructionSet>; 0] = [];
        detected.into_iter().flatten().chain([InstructionSet::Baseline]).map(Self)
    }

    pub(super) fn best() -> Self {
        Self::available().next().unwrap_or(Self(InstructionSet::Baseline))
    }

    /// The bytes in a vector.
    #[inline(always)]
    pub(super) fn width(self) -> usize {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512 => 64,
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 => 32,
            InstructionSet::Baseline => 16,
        }
    }

    /// The values in a [`Window`]: as many bits as one lookup can read at a fair cost.
    #[inline(always)]
    pub(super) fn window(self) -> usize {
        if cfg!(target_family = "wasm") {
            256
        } else if self.width() == 64 {
            1024
        } else {
            512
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
            InstructionSet::Avx512 => unsafe { x86::run_avx512(work) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 => unsafe { x86::run_avx2(work) },
            // Browsers optimise wasm a function at a time, and small ones both sooner and better.
            // A call through an opaque pointer keeps the loop from being inlined into a large one.
            InstructionSet::Baseline => std::hint::black_box(run_baseline as fn(_) -> T)(work),
        }
    }

    /// A bit for each of 64 values that is in `window`. Their two bytes are the XORs of these pairs.
    #[inline(always)]
    pub(super) fn passing(self, window: &Window, index: [&Bytes; 2], rest: [&Bytes; 2]) -> u64 {
        match self.0 {
            // SAFETY: `available` detected the features.
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512 => unsafe { x86::passing_avx512(window, index, rest) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 => unsafe { x86::passing_avx2(window, index, rest) },
            InstructionSet::Baseline => baseline::passing(window, index, rest),
        }
    }

    /// The values in the first 16 of `lanes`, made as for [`Self::passing`], if there is an
    /// instruction that packs lanes.
    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    pub(super) fn packed(
        self,
        lanes: u64,
        index: [&Bytes; 2],
        rest: [&Bytes; 2],
    ) -> Option<[u32; 16]> {
        match self.0 {
            // SAFETY: `available` detected the features.
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512 => Some(unsafe { x86::packed_avx512(lanes, index, rest) }),
            _ => None,
        }
    }

    /// For each of 128 numbers, a bit for each of 64 lanes in which some of `splits` has it, if
    /// there are registers for that many. A split is the low six bits of 64 numbers, their higher
    /// bits, and a number to XOR them with. A lane whose higher bits are 128 or more has no number.
    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    pub(super) fn look_up_keys<'a>(
        self,
        splits: impl Iterator<Item = ([&'a Bytes; 2], [u8; 2])>,
    ) -> Option<[u64; 128]> {
        match self.0 {
            // SAFETY: `available` detected the features.
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512 => Some(unsafe { x86::look_up_keys_avx512(splits) }),
            _ => None,
        }
    }

    /// A bit for each of `bytes` that is `wanted`.
    #[inline(always)]
    pub(super) fn equal(self, bytes: &Bytes, wanted: u8) -> u64 {
        self.matching(bytes, &[0; 64], wanted)
    }

    /// A bit for each of `forwards` whose XOR with its mirror image in `backwards` is `wanted`.
    #[inline(always)]
    pub(super) fn matching(self, forwards: &Bytes, backwards: &Bytes, wanted: u8) -> u64 {
        match self.0 {
            // SAFETY: `available` detected the features.
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512 => unsafe { x86::matching_avx512(forwards, backwards, wanted) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 => unsafe { x86::matching_avx2(forwards, backwards, wanted) },
            InstructionSet::Baseline => baseline::matching(forwards, backwards, wanted),
        }
    }
}

fn run_baseline<T>(work: impl FnOnce(Simd) -> T) -> T {
    work(Simd(InstructionSet::Baseline))
}
