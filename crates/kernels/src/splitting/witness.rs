//! Chooses *witnesses*: parts that often show a key to be an option, since the other part then needs
//! a key that many heaps have. Most are chosen from the counts of keys. Heaps come in patterns that
//! counts miss, so the parts that searches keep finding are added.
//!
//! Invariant: a place names a part, and the row of the key that its other part must have. So whatever
//! is read there is a real split, however poor the witness. Places depend on the length of the rows
//! and on the twist, so they are dropped when either changes.

use std::ops::Range;

use super::Amounts;
use super::rows::{BLOCK, BitRows, PHASES};
use crate::order;

/// Reading a witness in every block is cheaper than searching, if searches come this close together.
const SOON: usize = 2 * BLOCK;
/// The recent heaps that show how frequent each key is.
const SAMPLE: usize = 1 << 14;
/// A witness is worth its reading if it spares this many searches a heap.
const LEAST_GAIN: f32 = 1e-5;
/// Witnesses are chosen anew when the table is this many times longer, since frequencies drift.
const LIFETIME: usize = 4;

/// By the part's phase: where to read the rows.
pub(super) type Places = [Vec<i32>; PHASES];

#[derive(Default)]
pub(super) struct Witnesses {
    /// By the key that they show, up to the highest that has any.
    pub(super) by_key: Vec<Places>,
    len: usize,
    kept_until: usize,
    /// For each key, the last heap that lacked a witness for it.
    last_searches: Vec<usize>,
}

impl Witnesses {
    /// Takes the likeliest of `parts` for each key that is not `exact`, while one more is worth reading.
    pub(super) fn new(
        moves: &Amounts,
        rows: &BitRows,
        values: &[u32],
        width: usize,
        parts: Range<usize>,
        exact: &[u32],
    ) -> Self {
        let key_of = |heap: usize| rows.twist.key(heap, values[heap]) as usize;
        let sample = (values.len() / 2).min(SAMPLE);
        let mut counts = vec![0_u32; width];
        (values.len() - sample..values.len()).for_each(|heap| counts[key_of(heap)] += 1);
        let mut parts_by_key = vec![Vec::new(); width];
        parts.for_each(|part| parts_by_key[key_of(part)].push(part as u32));
        let mut frequent = Vec::from_iter(0..width);
        order::sort_by_key(&mut frequent, |&key| !counts[key]);
        let mut witnesses = Self {
            last_searches: vec![0; width],
            kept_until: values.len().saturating_mul(LIFETIME),
            ..Self::default()
        };
        let totals = moves.leaving_two.len() as f32;
        // Only a heap with a higher value needs the key as an option.
        let mut higher = sample as u32;
        for key in 0..width {
            let mut lacking = higher as f32 / sample as f32;
            higher -= counts[key];
            if exact.binary_search(&(key as u32)).is_ok() {
                continue;
            }
            for &other in &frequent {
                let chance = (counts[other] as f32 * totals / sample as f32).min(0.5);
                if lacking * chance < LEAST_GAIN {
                    break;
                }
                for &part in &parts_by_key[key ^ other] {
                    witnesses.add(rows, key, part as usize, other as u32);
                    lacking -= lacking * chance;
                    if lacking * chance < LEAST_GAIN {
                        break;
                    }
                }
            }
        }
        witnesses
    }

    pub(super) fn are_stale(&self, len: usize, width: usize) -> bool {
        len >= self.kept_until || width != self.last_searches.len()
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// A search at `heap` found `key` by `part`, whose other part has the key `other`.
    pub(super) fn offer(&mut self, rows: &BitRows, heap: usize, key: u32, part: usize, other: u32) {
        if heap - std::mem::replace(&mut self.last_searches[key as usize], heap) < SOON {
            self.add(rows, key as usize, part, other);
        }
    }

    fn add(&mut self, rows: &BitRows, key: usize, part: usize, other: u32) {
        if key >= self.by_key.len() {
            self.by_key.resize_with(key + 1, Places::default);
        }
        self.by_key[key][part % PHASES].push(rows.offset(other) as i32 - (part / PHASES) as i32);
        self.len += 1;
    }

    pub(super) fn bytes(&self) -> usize {
        2 * self.len * size_of::<i32>() + size_of_val(&self.by_key[..])
    }
}
