//! Finds and keeps the parts that show a value to be an option.
//!
//! A witness serves again whenever the other part of its split has the same value as when it was
//! found, so the best have the most frequent one.

use std::ops::Range;

use super::Moves;
use super::census::Census;
use super::rows::{BLOCK, PHASES, Rows};
use crate::kernels::simd::Simd;
use crate::kernels::word;

/// The best of this many witnesses is kept.
const COMPARED: usize = 3;
/// Parts below this are the first choice. The rows always reach that far.
pub(super) const LEAST_REACH: usize = 1 << 16;
/// Reading a witness in every block is cheaper than searching, if searches come this close together.
const SOON: usize = 2 * BLOCK;
/// Witnesses are forgotten when the table is this many times longer, since frequencies drift.
const LIFETIME: usize = 16;

#[derive(Default)]
pub(super) struct Witnesses {
    /// By the part's phase, and then by the value that it shows: where to read the rows.
    kept: [Vec<Vec<i32>>; PHASES],
    len: usize,
    highest_value: u32,
    kept_until: usize,
    /// For each value, the last heap that lacked a witness for it.
    last_searches: Vec<usize>,
}

impl Witnesses {
    pub(super) fn begin_stretch(&mut self, width: usize, heap: usize) {
        if heap >= self.kept_until {
            *self = Self { kept_until: heap.saturating_mul(LIFETIME), ..Self::default() };
        }
        self.kept.iter_mut().for_each(|kept| kept.resize(width, Vec::new()));
        self.last_searches.resize(width, 0);
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn highest_value(&self) -> u32 {
        self.highest_value
    }

    /// For each value, its witnesses of this phase.
    pub(super) fn in_phase(&self, phase: usize) -> &[Vec<i32>] {
        &self.kept[phase]
    }

    /// A search at `heap` found `value` by `part`, whose other part has the value `other`.
    pub(super) fn offer(&mut self, rows: &Rows, heap: usize, value: u32, part: usize, other: u32) {
        if heap - std::mem::replace(&mut self.last_searches[value as usize], heap) < SOON {
            let place = rows.offset(other) as i32 - (part / PHASES) as i32;
            self.kept[part % PHASES][value as usize].push(place);
            self.len += 1;
            self.highest_value = self.highest_value.max(value);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        2 * self.len * size_of::<i32>()
    }
}

/// A rare part of a split of the next heap that has `value`, if there is one. The largest come
/// first, since near parts cost the most to keep.
pub(super) fn find_rare(
    moves: &Moves,
    census: &Census,
    values: &[u32],
    value: u32,
) -> Option<usize> {
    moves.totals(values.len()).find_map(|total| {
        let mut parts =
            census.rare[..census.rare_below(total)].iter().rev().map(|&part| part as usize);
        parts.find(|&part| values[part] ^ values[total - part] == value)
    })
}

/// The smaller part of a split of the next heap that has `value`, if there is one.
pub(super) fn find(
    moves: &Moves,
    census: &Census,
    values: &[u32],
    value: u32,
    simd: Simd,
) -> Option<usize> {
    let doubling = |start: usize, end: usize| {
        let starts = std::iter::successors(Some(start), |start| Some(start * 2));
        starts.take_while(move |&start| start < end).map(move |start| start..end.min(start * 2))
    };
    let (mut best, mut compared) = (None, 0);
    // Near parts cost the most to keep, so they come after all that are within reach.
    for parts in doubling(BLOCK, LEAST_REACH)
        .chain(Some(1..BLOCK))
        .chain(doubling(LEAST_REACH, values.len()))
    {
        for total in moves.totals(values.len()) {
            let mut parts = parts.start..parts.end.min(moves.part_limit(total));
            while compared < COMPARED
                && let Some(part) = find_split(values, total, parts.clone(), value, simd)
            {
                best = best.max(Some((census.count(values[total - part]), part)));
                (parts.start, compared) = (part + 1, compared + 1);
            }
        }
        if best.is_some() {
            break;
        }
    }
    best.map(|(_, part)| part)
}

/// The first of `parts` whose split of `total` has `value`.
fn find_split(
    values: &[u32],
    total: usize,
    parts: Range<usize>,
    value: u32,
    simd: Simd,
) -> Option<usize> {
    let smaller = values.get(parts.clone())?.as_chunks().0;
    let larger = values[..=total - parts.start].as_rchunks().1;
    let mut start = parts.start;
    simd.run(
        #[inline(always)]
        |_| {
            for (smaller, larger) in smaller.iter().zip(larger.iter().rev()) {
                if word::any_split_has(smaller, larger, value) {
                    break;
                }
                start += smaller.len();
            }
        },
    );
    (start..parts.end).find(|&part| values[part] ^ values[total - part] == value)
}
