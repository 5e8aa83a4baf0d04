//! A row of bits for each key, with a bit for each recent heap that has it.
//!
//! A row moved along by a part is read from the nearest byte, which is off by up to seven bits.
//! Parts with the same *phase*, their size mod 8, are off alike. So they are read together, and
//! what they gather is moved down once.
//!
//! Invariants, after `catch_up`:
//! - Bit `MARGIN + heap - first` of a row is set just when `heap` has that row's key, for each heap
//!   of the table from `first - MARGIN` on. Heap 0 is no part, so it has no bit.
//! - The bits past the table are clear, so a read that runs into the block adds no option.
//! - `first` is a multiple of 8, so sliding the rows changes no part's phase.

use super::census::Twist;
use super::option_sets::Plane;
use crate::simd::Simd;
use crate::word::{self, LINE, Line, WORD, Word};

pub(super) const PHASES: usize = 8;
/// The totals that one read covers in every phase.
pub(super) const BLOCK: usize = 8 * LINE - PHASES;
/// The most stones that a move may take. Reads begin up to that far before the first heap.
pub(super) const MARGIN: usize = 128;

#[derive(Default)]
pub(super) struct BitRows {
    /// The rows go back this many heaps, so larger parts are tried heap by heap.
    pub(super) reach: usize,
    pub(super) twist: Twist,
    row_bytes: usize,
    bytes: Vec<u8>,
    /// The heap whose bit follows the margin, and the first heap that is not set.
    first: usize,
    end: usize,
}

impl BitRows {
    pub(super) fn new(reach: usize, twist: Twist) -> Self {
        // Room for twice the reach, so that the rows seldom slide. An odd number of cache lines
        // keeps them from competing for the same cache sets.
        Self {
            reach,
            twist,
            row_bytes: 2 * reach / 8 + 3 * LINE + 64,
            bytes: Vec::new(),
            first: 0,
            end: 0,
        }
    }

    pub(super) fn widen(&mut self, width: usize) {
        self.bytes.reserve_exact(width * self.row_bytes - self.bytes.len());
        self.bytes.resize(width * self.row_bytes, 0);
    }

    /// Sets the bits of the new heaps, and makes room for a block after them.
    pub(super) fn catch_up(&mut self, values: &[u32]) {
        let row_bytes = self.row_bytes;
        if values.len() > self.first + 2 * self.reach {
            let passed = (values.len() - self.reach - self.first) / 8;
            self.first += 8 * passed;
            let passed = passed.min(row_bytes);
            for row in self.bytes.chunks_exact_mut(row_bytes) {
                row.copy_within(passed.., 0);
                row[row_bytes - passed..].fill(0);
            }
        }
        let (bytes, first, twist) = (&mut self.bytes[..], self.first, self.twist);
        let start = self.end.max(self.first.saturating_sub(MARGIN)).max(1);
        for (heap, &value) in (start..).zip(&values[start..]) {
            let bit = MARGIN + heap - first;
            bytes[twist.key(heap, value) as usize * row_bytes + bit / 8] |= 1 << (bit % 8);
        }
        self.end = values.len();
    }

    /// The first byte of a key's row.
    #[inline(always)]
    pub(super) fn offset(&self, key: u32) -> usize {
        key as usize * self.row_bytes
    }

    pub(super) fn reading(&self, first_total: usize) -> Reading<'_> {
        Reading { bytes: &self.bytes, bit: MARGIN + first_total - self.first, lines: [0; _] }
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes.capacity()
    }
}

/// The rows as one block reads them.
#[repr(C, align(64))]
pub(super) struct Reading<'a> {
    /// What each phase gathered, and bytes to spare.
    lines: [u8; PHASES * LINE + 8],
    bytes: &'a [u8],
    /// The bit of a row that belongs to the block's first total.
    bit: usize,
}

impl Reading<'_> {
    /// Adds to `totals` a row moved along by each of `parts`, which are listed by their phase.
    /// A part's `place` is its row's offset, less its size in bytes.
    #[inline(always)]
    pub(super) fn gather<T>(
        &mut self,
        totals: &mut Line,
        parts: &[Vec<T>; PHASES],
        place: impl Fn(&T) -> isize,
    ) {
        let bytes = self.bytes;
        for (off, line) in self.lines.as_chunks_mut().0.iter_mut().enumerate() {
            let phase = (self.bit - off) % PHASES;
            let start = (self.bit - phase) / 8;
            let places = parts[phase].iter().map(|part| start.wrapping_add_signed(place(part)));
            *line = [0; LINE];
            word::or_lines(line, places.map(|place| word::bytes_at(bytes, place)));
        }
        let mut any = word::words(
            #[inline(always)]
            |at| word::load(totals, at),
        );
        for off in 0..PHASES {
            // The word one byte up holds the same bits, and those that come down from the next.
            let own: &Line = word::bytes_at(&self.lines, off * LINE);
            let up: &Line = word::bytes_at(&self.lines, off * LINE + 1);
            any = word::words(
                #[inline(always)]
                |at| any[at / WORD] | word::load(own, at) >> off | word::load(up, at) << (8 - off),
            );
        }
        word::store_line(totals, any);
    }
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct AlignedLine(Line);

/// For each key, a bit for each total of a block.
#[derive(Default)]
pub(super) struct Totals(Vec<AlignedLine>);

impl Totals {
    pub(super) fn clear(&mut self, width: usize) {
        self.0.clear();
        self.0.resize(width, AlignedLine([0; LINE]));
    }

    #[inline(always)]
    pub(super) fn of(&mut self, key: u32) -> &mut Line {
        &mut self.0[key as usize].0
    }

    /// Turns keys into values: the odd totals change places between keys that differ by `twist`.
    #[inline(always)]
    pub(super) fn untwist(&mut self, twist: usize, first_total: usize) {
        let odd = word::splat(0xaaaa_aaaa_aaaa_aaaa >> (first_total % 2));
        for key in (0..self.0.len()).filter(|key| key & twist != 0) {
            exchange(&mut self.0, [key, key ^ twist], 0, odd);
        }
    }

    /// Gives each total in turn a bit for each value.
    pub(super) fn transpose_into(&mut self, planes: &mut [Plane], simd: Simd) {
        let mut squares = self.0.as_chunks_mut().0.iter_mut();
        for plane in planes {
            let Some(square) = squares.next() else {
                plane.fill(0);
                continue;
            };
            simd.run(
                #[inline(always)]
                |_| transpose(square),
            );
            for (lane, words) in (0..LINE / 8).zip(plane.as_chunks_mut::<64>().0) {
                for (word, AlignedLine(line)) in words.iter_mut().zip(&*square) {
                    *word = u64::from_le_bytes(line.as_chunks().0[lane]);
                }
            }
        }
    }
}

/// Transposes the 64 by 64 square of bits that each `u64` of these lines makes.
#[inline(always)]
fn transpose(square: &mut [AlignedLine; 64]) {
    let mut mask = u64::MAX;
    for half in (0..6).rev().map(|bit| 1_usize << bit) {
        mask ^= mask << half;
        for upper in (0..64).filter(|upper| upper & half == 0) {
            exchange(square, [upper, (upper + half) % 64], half, word::splat(mask));
        }
    }
}

/// Exchanges the bits under `mask` in the second line with those `shift` higher in the first.
#[inline(always)]
fn exchange(lines: &mut [AlignedLine], pair: [usize; 2], shift: usize, mask: Word) {
    let [AlignedLine(first), AlignedLine(second)] = [&lines[pair[0]], &lines[pair[1]]];
    let differing = word::words(
        #[inline(always)]
        |at| (word::load(first, at) >> shift ^ word::load(second, at)) & mask,
    );
    for (line, shift) in [(pair[0], shift), (pair[1], 0)] {
        let AlignedLine(line) = &mut lines[line];
        let words = word::words(
            #[inline(always)]
            |at| word::load(line, at) ^ differing[at / word::WORD] << shift,
        );
        word::store_line(line, words);
    }
}
