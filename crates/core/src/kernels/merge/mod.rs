//! Stone merging: any two heaps may be merged, at a cost of the XOR of their sizes.

mod subsets;
#[cfg(test)]
mod tests;

use super::simd::Simd;
use subsets::{Costs, Subsets};

/// The cheapest way to merge some heaps into one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MergePlan {
    pub cost: u128,
    /// Each merge joins two groups of the original heaps, given as bit sets of their indices.
    /// A group is made before it is used.
    pub merges: Vec<(u32, u32)>,
}

/// The total size of a group of heaps.
pub(crate) fn group_size(sizes: &[u64], group: u32) -> u128 {
    let members = sizes.iter().enumerate().filter(|(heap, _)| group >> heap & 1 == 1);
    members.map(|(_, &size)| u128::from(size)).sum()
}

/// Finds the least cost of merging every subset of the heaps, in 3^n steps.
pub(crate) struct MergeSolver {
    sizes: Vec<u64>,
    costs: Box<dyn Costs>,
}

impl MergeSolver {
    pub(crate) const MAX_HEAPS: usize = 22;

    /// `None` for more than [`Self::MAX_HEAPS`] heaps.
    pub(crate) fn new(sizes: &[u64], threads: usize) -> Option<Self> {
        (sizes.len() <= Self::MAX_HEAPS).then(|| Self::with_simd(sizes, threads, Simd::best()))
    }

    /// The memory that solving these heaps takes.
    pub(crate) fn bytes_needed(sizes: &[u64]) -> usize {
        cost_bytes(sizes) << sizes.len().min(Self::MAX_HEAPS)
    }

    fn with_simd(sizes: &[u64], threads: usize, simd: Simd) -> Self {
        let costs: Box<dyn Costs> = match cost_bytes(sizes) {
            #[cfg(not(target_family = "wasm"))]
            4 => Box::new(Subsets::<u32>::new(sizes, threads, simd)),
            8 => Box::new(Subsets::<u64>::new(sizes, threads, simd)),
            _ => Box::new(Subsets::<u128>::new(sizes, threads, simd)),
        };
        Self { sizes: sizes.to_vec(), costs }
    }

    /// Works for about `fuel` nanoseconds.
    pub(crate) fn advance(&mut self, fuel: u64) {
        self.costs.advance(fuel);
    }

    /// The steps done, and the steps in all.
    pub(crate) fn progress(&self) -> (u64, u64) {
        self.costs.progress()
    }

    /// The answer, once all steps are done.
    pub(crate) fn plan(&self) -> Option<MergePlan> {
        let (done, total) = self.progress();
        if done < total {
            return None;
        }
        let everything = (1 << self.sizes.len()) - 1;
        let mut merges = Vec::new();
        let mut groups = vec![everything];
        while let Some(group) = groups.pop() {
            if let Some(part) = self.costs.best_part(group) {
                merges.push((part as u32, (group ^ part) as u32));
                groups.extend([part, group ^ part]);
            }
        }
        merges.reverse();
        Some(MergePlan { cost: self.costs.least(everything), merges })
    }
}

/// The narrowest integer that holds every cost that is compared. A merge costs at most the two
/// sizes, and a balanced tree over 32 heaps has five levels, so five times the total bounds the
/// best cost of both parts, and one more total the merge that joins them.
fn cost_bytes(sizes: &[u64]) -> usize {
    let bound = 6 * sizes.iter().map(|&size| u128::from(size)).sum::<u128>();
    match bound.leading_zeros() {
        // In wasm these loops are not vectors, so narrow costs would only add code.
        96.. if cfg!(not(target_family = "wasm")) => 4,
        64.. => 8,
        _ => 16,
    }
}
