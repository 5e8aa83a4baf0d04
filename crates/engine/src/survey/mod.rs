//! A survey: how each of a list of positions ends.
//!
//! Its positions are listed and tallied in order. In between, any thread may solve them.

mod entries;
mod family;
mod patterns;
mod tally;
mod template;
#[cfg(test)]
mod tests;

pub use entries::{Entries, Entry, Finding};
pub use family::family_around;
pub use tally::Tally;

use crate::base::error::{Error, Result};
use crate::base::phrase::Phrase;
use crate::base::solver::Solver;
use crate::base::text::{Reader, read_noted};
use crate::language::{Condition, Listing};
use crate::model::known::GameResult;
use crate::model::position::Convention;
use crate::registry::CATALOG;
use crate::theory::tables::Source;
use serde::Serialize;
use template::Template;

/// A ruleset and a list of its positions.
pub struct Survey {
    source: Source,
    listing: Option<Listing>,
    guess: Option<Condition>,
    template: Option<Template>,
    only: Option<GameResult>,
    has_rows: bool,
}

/// One position of a [`Survey`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SurveyRow {
    /// The position, as it is printed.
    pub position: String,
    /// How it ends for the player to move, if that is in reach.
    pub result: Option<GameResult>,
    /// Its SG value, if it has one that is in reach.
    #[serde(serialize_with = "as_whole")]
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub value: Option<u64>,
    /// The position as a program reads it, if the survey has a template.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "string", optional))]
    pub input: Option<String>,
}

fn as_whole<S: serde::Serializer>(
    value: &Option<u64>,
    to: S,
) -> std::result::Result<S::Ok, S::Error> {
    value.map(crate::base::value::Whole).serialize(to)
}

/// How many positions of a [`Survey`] have each result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SurveyCounts {
    pub win: u32,
    pub loss: u32,
    pub draw: u32,
    pub unknown: u32,
}

/// How a guess at the losing positions fared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SurveyGuess {
    /// It is `None` if no counterexample was found, but some position is not known.
    pub holds: Option<bool>,
    /// The first position that it gets wrong.
    pub counterexample: Option<String>,
}

/// What a [`Survey`] came to.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SurveySummary {
    /// Of all positions, whichever rows were asked for.
    pub counts: SurveyCounts,
    /// Set if the survey has a guess.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "SurveyGuess", optional))]
    pub guess: Option<SurveyGuess>,
    /// Descriptions that fit the losing positions exactly. None is proved.
    #[serde(skip)]
    pub patterns: Vec<Phrase>,
    /// Why it ended before its last position, if it did.
    #[serde(skip)]
    pub cut_short: Option<Error>,
}

impl Survey {
    /// A survey of a ruleset, such as `misere nim`, that has no positions yet.
    pub fn of(ruleset: &str) -> Result<Self> {
        let source = Source::read(&CATALOG, ruleset)?;
        if source.ruleset.convention() == Convention::LeastCost {
            return Err(Error::puzzle());
        }
        Ok(Self { source, listing: None, guess: None, template: None, only: None, has_rows: true })
    }

    /// Lists the positions, as in `(a, b) for b in 1..9 for a in 1..b`. It drops any guess and template.
    pub fn over(&mut self, listing: &str) -> Result<()> {
        let (listing, notes) = read_noted(listing, Listing::read)?;
        (self.listing, self.guess, self.template) = (Some(listing), None, None);
        self.source.notes.extend(notes);
        Ok(())
    }

    /// Tests a condition for the losing positions, in the names of [`over`](Self::over).
    pub fn guess(&mut self, condition: &str) -> Result<()> {
        let Some(listing) = &self.listing else { return Ok(()) };
        let (guess, notes) =
            read_noted(condition, |reader: &mut Reader| listing.condition(reader))?;
        self.guess = Some(guess);
        self.source.notes.extend(notes);
        Ok(())
    }

    /// Gives each row an `input`, from a template such as `{len(a)}\n{a}`.
    pub fn template(&mut self, template: &str) -> Result<()> {
        let names = self.listing.as_ref().map_or(&[][..], Listing::names);
        self.template = Some(Template::read(template, names)?);
        Ok(())
    }

    /// Gives only the rows with this result.
    pub fn only(&mut self, result: GameResult) {
        self.only = Some(result);
    }

    /// Gives no rows.
    pub fn count_only(&mut self) {
        self.has_rows = false;
    }

    /// The ruleset, as it is printed.
    pub fn ruleset(&self) -> String {
        self.source.name()
    }

    /// How anything ambiguous was read.
    pub fn notes(&self) -> &[Phrase] {
        &self.source.notes
    }

    /// Hands each row to `on_row` as it is found.
    #[doc(hidden)]
    pub async fn run(
        &self,
        solver: &Solver,
        on_row: &mut dyn FnMut(SurveyRow) -> Result<()>,
    ) -> SurveySummary {
        let tally = Tally::default();
        let walk = async {
            let Some(mut entries) = Entries::new(self, &tally) else { return Ok(()) };
            while let Some(entry) = entries.next(solver).await? {
                let Finding { result, row } = entry.solve(self, solver).await?;
                tally.count(self, &entry, result)?;
                row?.map_or(Ok(()), &mut *on_row)?;
            }
            Ok(())
        };
        tally.summary(self, walk.await.err())
    }
}
