//! Every game that the product knows. The notation, the gallery and the shared tests find it here.

use crate::error::{Error, ErrorCode, Result};
use crate::game::Ruleset;
use crate::games;
use crate::notation::Reader;
use crate::phrase::{Phrase, phrase};
use std::rc::Rc;

const GAMES: &[&[Entry]] = &[
    games::heaps::ENTRIES,
    games::ktimes::ENTRIES,
    games::staircase::ENTRIES,
    games::parity::ENTRIES,
    games::treblecross::ENTRIES,
    games::coins::ENTRIES,
    games::hackenbush::ENTRIES,
    games::tokens::ENTRIES,
    games::wythoff::ENTRIES,
    games::cram::ENTRIES,
    games::chomp::ENTRIES,
    games::rule::ENTRIES,
    games::merge::ENTRIES,
];

/// A name in the notation, and its card in the gallery. Several cards may share a name.
pub(crate) struct Entry {
    pub name: &'static str,
    /// The notation takes either language's title for the name.
    pub title: Phrase,
    /// Other names that people write.
    pub aliases: &'static [&'static str],
    /// A line for the card.
    pub summary: Phrase,
    /// Good positions to play, in notation. The first is the card's picture.
    pub examples: &'static [&'static str],
    /// Reads the text between the brackets, which is empty where there are none.
    pub open: fn(&mut Reader) -> Result<Rc<dyn Ruleset>>,
}

pub(crate) fn entries() -> impl Iterator<Item = &'static Entry> {
    GAMES.iter().copied().flatten()
}

impl Entry {
    /// Opens a ruleset, explaining a rule that is missing or not wanted.
    pub(crate) fn ruleset(&self, rule: &mut Reader) -> Result<Rc<dyn Ruleset>> {
        let (is_missing, whole) = (rule.is_done(), rule.clone());
        let example = self.examples[0];
        let refusal = |message| Error::new(ErrorCode::Syntax, message).at(whole.span_of_rest());
        let ruleset = (self.open)(rule).map_err(|error| match is_missing {
            true => refusal(phrase!(
                "{} needs a rule in square brackets, as in {}.",
                "{} 需要写在方括号里的规则，例如 {}。",
                self.name,
                example
            )),
            false => error,
        })?;
        if !is_missing && rule.offset() == whole.offset() {
            return Err(refusal(phrase!(
                "{} takes no rule in square brackets. Write it as in {}.",
                "{} 不带方括号里的规则，写法如 {}。",
                self.name,
                example
            )));
        }
        rule.finish()?;
        Ok(ruleset)
    }
}
