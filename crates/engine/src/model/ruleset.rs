//! A game apart from any position of it: its name, its words, its notation and its table.

use crate::base::error::Result;
use crate::base::job::Task;
use crate::base::phrase::Phrase;
use crate::base::random::Random;
use crate::base::solver::Solver;
use crate::base::text::{Reader, list};
use crate::model::game::Component;
use crate::model::position::Convention;
use impartial_kernels::HeapRule;
use std::ops::Range;
use std::rc::Rc;

/// A game without its position, as `octal[0.007]`.
pub trait Ruleset {
    /// Its notation.
    fn name(&self) -> String;

    fn title(&self) -> Phrase;

    /// What a move is, in one sentence.
    fn sentence(&self) -> Phrase;

    /// Reads the text between the parentheses. Text left unread is an error.
    fn read(self: Rc<Self>, position: &mut Reader) -> Result<Component>;

    /// Whether a position may have quoted strings. Elsewhere a quote can be part of a name.
    fn has_strings(&self) -> bool {
        false
    }

    /// The text of a random position. At `size` 1 plain search of a sum of three is instant, 3 makes
    /// a good game, and 5 a hard one that is still solved at once.
    fn random(&self, size: u64, random: &mut Random) -> String;

    /// The text of a small position to try a rule on, where no usual one would do.
    fn sample(&self) -> Option<String> {
        None
    }

    /// As `random`, for a table where cycles are allowed.
    fn random_loopy(&self, size: u64, random: &mut Random) -> String {
        self.random(size, random)
    }

    /// The text of the position that Clear leaves.
    fn blank(&self) -> String {
        String::new()
    }

    fn tabulation(&self) -> Option<&dyn Tabulation> {
        None
    }

    /// How its games are won, unless `misere` stands before them.
    fn convention(&self) -> Convention {
        Convention::Normal
    }

    /// What wins outright, as a clause, in a game that nearly always ends that way.
    fn goal(&self) -> Option<Phrase> {
        None
    }

    /// Whether a move that would win outright is sure to be there still after any other.
    fn has_lasting_wins(&self) -> bool {
        false
    }

    /// Whether play is known to end from every position, before any search has shown it.
    fn always_ends(&self) -> bool {
        true
    }

    /// Why the game has no misère form, if it has none.
    fn refuses_misere(&self) -> Option<Phrase> {
        None
    }
}

impl dyn Ruleset + '_ {
    pub fn random_under(&self, convention: Convention, size: u64, random: &mut Random) -> String {
        match convention {
            Convention::Loopy => self.random_loopy(size, random),
            _ => self.random(size, random),
        }
    }
}

/// The values of a ruleset's positions, indexed by one number or two.
pub trait Tabulation {
    /// What each index counts, as "stones", or "rows" and "columns".
    fn axes(&self) -> Vec<Phrase>;

    /// The text of the position at an index.
    fn position(&self, index: &[u64]) -> String {
        list(index)
    }

    /// Refuses a table whose last index is `to`, if it is past a limit of the game's own.
    fn check(&self, _to: &[u64]) -> Result<()> {
        Ok(())
    }

    /// A run of the entries of the table whose last index is `to`, counted row by row, where
    /// there is a quicker way than to solve each position.
    fn values<'a>(
        &'a self,
        _solver: &'a Solver,
        _to: &'a [u64],
        _entries: Range<u64>,
    ) -> Option<Task<'a, Vec<u64>>> {
        None
    }

    /// The least period, where a formula for the values proves it.
    fn proved_repeat(&self) -> Option<Repeat> {
        None
    }

    /// A heap game and an offset, if entry n is that game's heap n + offset. Periods are proved on it.
    fn heap_rule(&self) -> Option<(HeapRule, u64)> {
        None
    }

    /// What each entry follows from, if that is a bounded stretch of those before it.
    fn window(&self) -> Option<Window> {
        None
    }
}

/// A table has a row of `states` values for each n. From row `from` on, a row follows from the
/// `width` rows before it and from n mod `modulus`, so once those come again, all the rest does.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub from: u64,
    pub width: u64,
    pub modulus: u64,
    pub states: u64,
}

impl Window {
    /// A period of the rows, if what was `seen` in the entries of so many `rows` must go on for ever.
    pub fn extends(&self, seen: Repeat, rows: u64) -> Option<Repeat> {
        let preperiod = seen.preperiod.div_ceil(self.states);
        let mut lap = seen.period;
        while !lap.is_multiple_of(self.states * self.modulus) && lap / self.states < rows {
            lap += seen.period;
        }
        let period = lap / self.states;
        (seen.saltus == 0 && self.from.max(preperiod + self.width) + period < rows)
            .then_some(Repeat { preperiod, period, saltus: 0 })
    }
}

/// G(n + period) = G(n) + saltus for every n from `preperiod` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub preperiod: u64,
    pub period: u64,
    pub saltus: u64,
}

impl Repeat {
    /// The earliest entry that entry `n` repeats, and how many periods lie between them.
    pub fn fold(&self, n: u64) -> (u64, u64) {
        match n.checked_sub(self.preperiod) {
            Some(past) => (self.preperiod + past % self.period, past / self.period),
            None => (n, 0),
        }
    }
}
