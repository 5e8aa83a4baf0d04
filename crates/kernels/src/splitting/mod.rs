//! Tables of octal games and Grundy's game, where a heap has a split for each of its stones.
//!
//! The table grows in stretches. Before each, a census of the values so far chooses a method:
//! [`Blocks`] when few heaps are rare and few values are usual, [`Runs`] when few heaps are rare, and
//! [`Scan`] otherwise.
//!
//! A *split* leaves a *total* of stones in two *parts*, and its value is the XOR of theirs.
//!
//! Invariants, between calls of [`Splitting::grow`]:
//! - Every value in the table is final. Estimates of cost choose a method, and never a value.
//! - Every value but the last is below the census's width, a power of two, and so is the XOR of any
//!   two. A mex can equal the width; that ends the stretch, and the next census widens it.
//! - The classes and the width change only between stretches, when the method is set up again.

mod blocks;
mod census;
mod far;
mod finder;
mod lookup;
mod matches;
mod mex;
mod near;
mod option_sets;
mod planes;
mod prefix;
mod rows;
mod runs;
mod scan;
mod sieve;
mod strike;
mod tally;
mod witness;

use super::rule::{HeapRule, LEAVES_NONE, LEAVES_ONE, LEAVES_TWO};
use super::simd::Simd;
use blocks::Blocks;
use census::Census;
use option_sets::OptionSets;
use runs::Runs;
use scan::Scan;

/// Keeps a census short.
const LONGEST_STRETCH: usize = 1 << 20;

/// The amounts that a move may take, in order, by the number of heaps that it leaves.
struct Amounts {
    leaving_none: Vec<usize>,
    leaving_one: Vec<usize>,
    leaving_two: Vec<usize>,
    /// The two heaps must differ.
    unequal: bool,
}

impl Amounts {
    fn new(rule: &HeapRule) -> Self {
        let (digits, unequal) = match rule {
            HeapRule::Octal(digits) => (&digits[..], false),
            _ => (&[LEAVES_TWO][..], true),
        };
        let amounts = |bit| (0..digits.len()).filter(|&taken| digits[taken] & bit != 0).collect();
        Self {
            leaving_none: amounts(LEAVES_NONE),
            leaving_one: amounts(LEAVES_ONE),
            leaving_two: amounts(LEAVES_TWO),
            unequal,
        }
    }

    /// The numbers of stones that a move from `heap` may leave in two parts.
    #[inline(always)]
    fn totals(&self, heap: usize) -> impl Iterator<Item = usize> {
        self.leaving_two.iter().map_while(move |&taken| heap.checked_sub(taken))
    }

    /// The smaller part of a split of `total` is below this.
    #[inline(always)]
    fn part_limit(&self, total: usize) -> usize {
        if self.unequal { total.div_ceil(2) } else { total / 2 + 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Scan,
    Runs,
    Blocks,
}

enum Strategy {
    Scan(Scan),
    Runs(Box<Runs>),
    Blocks(Box<Blocks>),
}

impl Strategy {
    fn kind(&self) -> Kind {
        match self {
            Self::Scan(_) => Kind::Scan,
            Self::Runs(_) => Kind::Runs,
            Self::Blocks(_) => Kind::Blocks,
        }
    }
}

pub(super) struct Splitting {
    moves: Amounts,
    census: Census,
    method: Option<Strategy>,
    stretch_end: usize,
    simd: Simd,
    /// Every stretch that can use this method does, whatever it costs.
    #[cfg(test)]
    pub(super) wanted: Option<Kind>,
}

impl Splitting {
    pub(super) fn new(rule: &HeapRule, simd: Simd) -> Self {
        let moves = Amounts::new(rule);
        Self {
            census: Census::new(&moves),
            moves,
            method: None,
            stretch_end: 0,
            simd,
            #[cfg(test)]
            wanted: None,
        }
    }

    /// Adds some heaps on the way to `goal`. Returns the fuel spent.
    pub(super) fn grow(&mut self, values: &mut Vec<u32>, goal: usize, threads: usize) -> u64 {
        if values.len() >= self.stretch_end {
            return self.begin_stretch(values);
        }
        let (moves, census, goal) = (&self.moves, &mut self.census, goal.min(self.stretch_end));
        let spent = match &mut self.method {
            Some(Strategy::Scan(scan)) => {
                scan.grow(moves, census, values, goal - values.len(), threads)
            }
            Some(Strategy::Blocks(blocks)) => blocks.grow(moves, census, values),
            Some(Strategy::Runs(runs)) => runs.grow(moves, census, values),
            None => 0,
        };
        // All methods stop at a value that is wider than they were built for.
        if values.last().is_some_and(|&value| value as usize >= census.width()) {
            self.stretch_end = 0;
        }
        spent
    }

    fn begin_stretch(&mut self, values: &[u32]) -> u64 {
        let (moves, len) = (&self.moves, values.len());
        let spent = self.census.update(values);
        let kind = self.cheapest(len);
        let (census, simd) = (&self.census, self.simd);
        let stretch = match kind {
            Kind::Scan => (len / 8).max(256),
            Kind::Runs => len / 4,
            Kind::Blocks => len / 2,
        };
        self.stretch_end = len + stretch.min(LONGEST_STRETCH);
        // Whatever is not kept goes before the next method takes its memory.
        let earlier =
            self.method.take().filter(|method| kind != Kind::Scan && method.kind() == kind);
        let method = self.method.insert(earlier.unwrap_or_else(|| match kind {
            Kind::Scan => Strategy::Scan(Scan::new(moves, census, values, self.stretch_end, simd)),
            Kind::Runs => Strategy::Runs(Box::new(Runs::new(moves, census, simd))),
            Kind::Blocks => Strategy::Blocks(Box::new(Blocks::new(simd))),
        }));
        match method {
            Strategy::Scan(_) => return spent + len as u64,
            Strategy::Runs(_) => {}
            Strategy::Blocks(blocks) => blocks.begin_stretch(moves, census, values),
        }
        spent
    }

    fn cheapest(&self, len: usize) -> Kind {
        let (moves, census, simd) = (&self.moves, &self.census, self.simd);
        if !OptionSets::suit(moves, census.width(), len) {
            return Kind::Scan;
        }
        #[cfg(test)]
        if let Some(kind) = self.wanted {
            return kind;
        }
        let [scan, runs, blocks] =
            [Scan::cost, Runs::cost, Blocks::cost].map(|cost| cost(moves, census, len, simd));
        if blocks < scan.min(runs) {
            Kind::Blocks
        } else if runs < scan {
            Kind::Runs
        } else {
            Kind::Scan
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let method = match &self.method {
            Some(Strategy::Scan(scan)) => scan.bytes(),
            Some(Strategy::Blocks(blocks)) => blocks.bytes(),
            Some(Strategy::Runs(runs)) => runs.bytes(),
            None => 0,
        };
        method + self.census.bytes()
    }

    #[cfg(test)]
    pub(super) fn kind(&self) -> Kind {
        self.method.as_ref().map_or(Kind::Scan, Strategy::kind)
    }
}
