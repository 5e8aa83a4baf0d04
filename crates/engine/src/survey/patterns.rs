//! The usual descriptions of the losing positions, tried on a survey of lists of numbers.

use super::SurveyCounts;
use crate::base::phrase::{Phrase, phrase};
use crate::base::value::nim_sum;
use crate::language::Value;

/// With fewer losses or wins than this, too much would fit.
const LEAST_EVIDENCE: u32 = 3;
const MOST_SHOWN: usize = 3;

/// Every second item, counted from one end.
#[derive(Clone, Copy)]
struct Alternate {
    from_last: bool,
    skips_one: bool,
}

#[derive(Clone, Copy)]
enum Pattern {
    Xor,
    XorOfRemainders(u64),
    XorOfItems(Alternate),
    /// A gap is an item less the one before it, or less one more where items must differ.
    XorOfGaps {
        which: Alternate,
        apart: u64,
    },
    Sum {
        modulus: u64,
        remainder: u64,
    },
    Count {
        is_odd: bool,
    },
    AllEven,
    EqualPairs,
    Columns(u64),
}

impl Alternate {
    fn xor(self, items: &[u64]) -> u64 {
        let first = if self.from_last { items.len() + 1 } else { 0 } + usize::from(self.skips_one);
        nim_sum(items.iter().skip(first % 2).step_by(2).copied())
    }

    fn words(self) -> Phrase {
        match (self.from_last, self.skips_one) {
            (true, false) => phrase!("the last", "最后一个"),
            (true, true) => phrase!("the last but one", "倒数第二个"),
            (false, false) => phrase!("the first", "第一个"),
            (false, true) => phrase!("the second", "第二个"),
        }
    }
}

impl Pattern {
    /// The simplest come first.
    fn all() -> Vec<Self> {
        let alternates = [(true, false), (true, true), (false, false), (false, true)]
            .map(|(from_last, skips_one)| Alternate { from_last, skips_one });
        let mut all = vec![Self::Xor, Self::AllEven, Self::EqualPairs];
        for modulus in 2..=8 {
            all.extend((0..modulus).map(|remainder| Self::Sum { modulus, remainder }));
        }
        all.extend([false, true].map(|is_odd| Self::Count { is_odd }));
        all.extend(alternates.map(Self::XorOfItems));
        for apart in [0, 1] {
            all.extend(alternates.map(|which| Self::XorOfGaps { which, apart }));
        }
        all.extend((3..=8).map(Self::XorOfRemainders).chain((3..=6).map(Self::Columns)));
        all
    }

    fn counts_from_first(self) -> bool {
        matches!(self, Self::XorOfItems(which) | Self::XorOfGaps { which, .. } if !which.from_last)
    }

    /// Whether it calls these numbers lost, or `None` if it does not apply to them.
    fn holds(self, items: &[u64]) -> Option<bool> {
        let count =
            |wanted: &dyn Fn(u64) -> bool| items.iter().filter(|&&it| wanted(it)).count() as u64;
        Some(match self {
            Self::Xor => nim_sum(items.iter().copied()) == 0,
            Self::XorOfRemainders(modulus) => nim_sum(items.iter().map(|it| it % modulus)) == 0,
            Self::XorOfItems(which) => which.xor(items) == 0,
            Self::XorOfGaps { which, apart } => {
                let floors = [0].into_iter().chain(items.iter().map(|it| it.saturating_add(apart)));
                let gaps = items.iter().zip(floors).map(|(item, floor)| item.checked_sub(floor));
                which.xor(&gaps.collect::<Option<Vec<_>>>()?) == 0
            }
            Self::Sum { modulus, remainder } => {
                items.iter().map(|it| it % modulus).sum::<u64>() % modulus == remainder
            }
            Self::Count { is_odd } => (count(&|it| it > 0) % 2 == 1) == is_odd,
            Self::AllEven => count(&|it| it % 2 == 1) == 0,
            Self::EqualPairs => {
                items.iter().all(|&item| item == 0 || count(&|it| it == item) % 2 == 0)
            }
            Self::Columns(modulus) => {
                (0..64).all(|bit| count(&|it| it >> bit & 1 == 1) % modulus == 0)
            }
        })
    }

    fn words(self) -> Phrase {
        match self {
            Self::Xor => phrase!("the XOR of the numbers is 0", "各数的异或和为 0"),
            Self::XorOfRemainders(modulus) => {
                phrase!(
                    "the XOR of the numbers, each mod {}, is 0",
                    "各数模 {} 之后的异或和为 0",
                    modulus
                )
            }
            Self::XorOfItems(which) => phrase!(
                "the XOR of alternate numbers, starting with {}, is 0",
                "从{}起每隔一个取一个数，异或和为 0",
                which.words()
            ),
            Self::XorOfGaps { which, apart: 0 } => phrase!(
                "the XOR of alternate gaps, starting with {}, is 0. A gap is a number less the one before it, or the first number itself",
                "从{}起每隔一个取一个差，异或和为 0。差是一个数减去它前面的数，第一个差就是第一个数",
                which.words()
            ),
            Self::XorOfGaps { which, .. } => phrase!(
                "the XOR of alternate gaps, starting with {}, is 0. A gap counts the empty places just below a number",
                "从{}起每隔一个取一个间隔，异或和为 0。间隔是紧挨在一个数之前的空位数",
                which.words()
            ),
            Self::Sum { modulus, remainder } => {
                phrase!("the sum mod {} is {}", "总和模 {} 余 {}", modulus, remainder)
            }
            Self::Count { is_odd: true } => {
                phrase!("an odd count of the numbers is above 0", "非零的数有奇数个")
            }
            Self::Count { is_odd: false } => {
                phrase!("an even count of the numbers is above 0", "非零的数有偶数个")
            }
            Self::AllEven => phrase!("every number is even", "所有数都是偶数"),
            Self::EqualPairs => {
                phrase!("the numbers above 0 make equal pairs", "非零的数可以两两配成相等的对")
            }
            Self::Columns(modulus) => phrase!(
                "each binary column holds a multiple of {} ones",
                "二进制每一位上 1 的个数都是 {} 的倍数",
                modulus
            ),
        }
    }
}

/// The patterns that no position has refuted yet.
pub(super) struct Patterns {
    left: Vec<Pattern>,
    /// Whether a list of even length has been seen, and one of odd length.
    parities: [bool; 2],
}

impl Default for Patterns {
    fn default() -> Self {
        Self { left: Pattern::all(), parities: [false; 2] }
    }
}

impl Patterns {
    pub fn see(&mut self, slots: &[Value], is_lost: bool) {
        if !self.left.is_empty() {
            let items = numbers(slots);
            if let Some(items) = &items {
                self.parities[items.len() % 2] = true;
            }
            self.left
                .retain(|pattern| items.as_ref().and_then(|it| pattern.holds(it)) == Some(is_lost));
        }
    }

    pub fn fitting(&self, counts: &SurveyCounts) -> Vec<Phrase> {
        let has_evidence = counts.loss.min(counts.win + counts.draw) >= LEAST_EVIDENCE;
        // Where all lengths have one parity, counting from the first says nothing new.
        let is_new = |it: &&Pattern| self.parities == [true; 2] || !it.counts_from_first();
        let fitting = self.left.iter().filter(|it| has_evidence && is_new(it)).take(MOST_SHOWN);
        let sentence = |it: &Pattern| phrase!("Lost just when {}.", "必败当且仅当{}。", it.words());
        fitting.map(sentence).collect()
    }
}

/// The slots if they are all numbers, or the items of a lone list of numbers.
pub(super) fn numbers(slots: &[Value]) -> Option<Vec<u64>> {
    let items = if let [Value::List(items)] = slots { items } else { slots };
    let number = |item: &Value| match item {
        Value::Number(number) => u64::try_from(*number).ok(),
        _ => None,
    };
    items.iter().map(number).collect()
}
