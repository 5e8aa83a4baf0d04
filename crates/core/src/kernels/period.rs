//! Proves that a table's period holds for ever.

use super::rule::{HeapRule, LEAVES_TWO};

/// G(n + period) = G(n) for every n from `preperiod` on. Both are the least that do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    pub preperiod: u64,
    pub period: u64,
}

pub(super) fn prove(rule: &HeapRule, values: &[u32]) -> Option<Period> {
    let len = values.len();
    let window = match rule {
        HeapRule::Subtraction(ranges) => ranges.last().map_or(1, |range| range.1),
        HeapRule::Octal(digits) if digits.iter().all(|digit| digit & LEAVES_TWO == 0) => {
            digits.len() as u64
        }
        HeapRule::Octal(digits) => (len + digits.len()) as u64 / 2,
        HeapRule::Grundy => return None,
    };
    let window = usize::try_from(window).ok().filter(|&window| window < len)?;
    let repeats = |period: usize| {
        let pairs = values[..len - period].iter().rev().zip(values.iter().rev());
        pairs.take_while(|(earlier, later)| earlier == later).count()
    };
    let period = (1..len - window).find(|&period| repeats(period) >= window)?;
    Some(Period { preperiod: (len - period - repeats(period)) as u64, period: period as u64 })
}
