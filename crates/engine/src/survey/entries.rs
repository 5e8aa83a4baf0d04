//! The positions of a survey, each apart from the list that it came from.

use super::{Survey, SurveyRow, Tally};
use crate::base::error::{Error, Result, if_in_reach};
use crate::base::job::{Progress, attempt};
use crate::base::phrase::{Language, phrase};
use crate::base::solver::{SLICE, Solver};
use crate::base::text::excerpt;
use crate::language::{Items, Value};
use crate::model::known::GameResult;
use crate::model::notation::parse_component;
use crate::model::position::{Convention, Position};
use std::fmt::Write;
use std::future::poll_fn;
use std::pin::pin;
use std::task::Poll;

/// A row has no value if that takes longer than this, once its result is known.
const VALUE_FUEL: u64 = 200 * SLICE;
const ROW_FUEL: u64 = 2_000;
const REPORT_INTERVAL: u64 = 256;

/// Lists a survey's positions. It may run ahead of the tally.
pub struct Entries<'a> {
    survey: &'a Survey,
    tally: &'a Tally,
    items: Items<'a>,
    done: u64,
}

/// One position. Its errors wait here, since the tally may have no need of what failed.
pub struct Entry {
    pub(super) slots: Vec<Value>,
    /// Whether the guess calls it lost, unless there is none left to test.
    pub(super) guess: Option<Result<bool>>,
    /// The values of the list's names, if a template needs them.
    named: Result<Vec<Value>>,
}

/// What an [`Entry`] came to.
pub struct Finding {
    pub result: Option<GameResult>,
    /// `None` if its row is not wanted. The result counts even if this failed.
    pub row: Result<Option<SurveyRow>>,
}

impl<'a> Entries<'a> {
    /// `None` if the survey has no list.
    pub fn new(survey: &'a Survey, tally: &'a Tally) -> Option<Self> {
        Some(Self { survey, tally, items: survey.listing.as_ref()?.items(), done: 0 })
    }

    pub async fn next(&mut self, solver: &Solver) -> Result<Option<Entry>> {
        if !self.items.advance(solver).await.map_err(unplaced)? {
            return Ok(None);
        }
        solver.spend(ROW_FUEL).await?;
        if self.done.is_multiple_of(REPORT_INTERVAL) {
            solver.report(Progress::new(self.done, None, phrase!("positions", "个局面")));
        }
        self.done += 1;
        let what = phrase!("positions in a survey", "普查的局面数");
        Error::check_limit(what, self.done, u32::MAX.into())?;
        let guess = self.guess(solver).await;
        let named = if self.survey.template.is_some() { self.items.named() } else { Ok(vec![]) };
        Ok(Some(Entry { slots: self.items.values(), guess, named }))
    }

    /// However slow the guess is here, it is given up as soon as an earlier position refutes it.
    async fn guess(&mut self, solver: &Solver) -> Option<Result<bool>> {
        let mut test = pin!(self.items.satisfies(self.survey.guess.as_ref()?, solver));
        poll_fn(|context| match self.tally.is_refuted() {
            true => Poll::Ready(None),
            false => test.as_mut().poll(context).map(Some),
        })
        .await
    }
}

impl Entry {
    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        fn bytes(values: &[Value]) -> usize {
            let inside = values.iter().map(|value| match value {
                Value::Number(_) => 0,
                Value::Text(text) => text.len(),
                Value::List(items) => bytes(items),
            });
            size_of_val(values) + inside.sum::<usize>()
        }
        bytes(&self.slots) + self.named.as_deref().map_or(0, bytes)
    }

    pub async fn solve(&self, survey: &Survey, solver: &Solver) -> Result<Finding> {
        let position = self.position(survey).map_err(|error| self.blame(error))?;
        let result = if_in_reach(position.result(solver).await).map_err(|it| self.blame(it))?;
        let row = async {
            if !survey.has_rows || survey.only.is_some_and(|only| Some(only) != result) {
                return Ok(None);
            }
            let values = attempt(solver, VALUE_FUEL, position.values(solver)).await?;
            let named = self.named.as_ref().map_err(Error::clone)?;
            let input = survey.template.as_ref().map(|template| template.fill(named));
            let value = values.and_then(|values| values.total());
            Ok(Some(SurveyRow { position: position.to_string(), result, value, input }))
        };
        Ok(Finding { result, row: row.await.map_err(|error| self.blame(error)) })
    }

    pub(super) fn position(&self, survey: &Survey) -> Result<Position> {
        let game = parse_component(&survey.source.ruleset, &self.text())?;
        match game.cycle().filter(|_| survey.source.convention != Convention::Loopy) {
            Some(error) => Err(error),
            None => Ok(Position::under(survey.source.convention, vec![game])),
        }
    }

    /// What goes between the ruleset's parentheses.
    fn text(&self) -> String {
        let mut text = String::with_capacity(32);
        for (index, slot) in self.slots.iter().enumerate() {
            let _ = write!(text, "{}{slot}", if index == 0 { "" } else { ", " });
        }
        text
    }

    /// Names the position in an error, unless a rule has named the one where it failed.
    fn blame(&self, error: Error) -> Error {
        if error.is_exhaustion() || names_a_position(&error) {
            return unplaced(error);
        }
        let text = excerpt(&self.text());
        Error::new(error.code(), phrase!("At ({}): {}", "在 ({}) 处：{}", text, error.message()))
    }

    /// A guess takes the values of the list's names for its position, so this one replaces that.
    pub(super) fn blame_guess(&self, error: &Error) -> Error {
        let cause = |language| {
            let message = error.message().text(language);
            &message[message.find('“').filter(|_| names_a_position(error)).unwrap_or(0)..]
        };
        let cause = phrase!("{0}", "{1}", cause(Language::English), cause(Language::Chinese));
        self.blame(Error::new(error.code(), cause))
    }
}

fn names_a_position(error: &Error) -> bool {
    error.message().text(Language::English).starts_with("At the position (")
}

/// A survey has several texts, so an error found while it runs cannot point into one.
fn unplaced(error: Error) -> Error {
    if error.is_exhaustion() { error } else { Error::new(error.code(), error.message().clone()) }
}
