//! What the positions of a survey add up to.

use super::patterns::Patterns;
use super::{Entry, Survey, SurveyCounts, SurveyGuess, SurveySummary};
use crate::base::error::{Error, Result};
use crate::model::known::GameResult;
use std::cell::RefCell;

/// Takes the results of a survey's positions, in their order.
#[derive(Default)]
pub struct Tally(RefCell<Totals>);

#[derive(Default)]
struct Totals {
    counts: SurveyCounts,
    counterexample: Option<String>,
    patterns: Patterns,
}

impl Tally {
    /// Fails if the guess was needed here, and failed.
    pub fn count(&self, survey: &Survey, entry: &Entry, result: Option<GameResult>) -> Result<()> {
        let Totals { counts, counterexample, patterns } = &mut *self.0.borrow_mut();
        *match result {
            Some(GameResult::Win) => &mut counts.win,
            Some(GameResult::Loss) => &mut counts.loss,
            Some(GameResult::Draw) => &mut counts.draw,
            None => &mut counts.unknown,
        } += 1;
        let Some(is_lost) = result.map(|it| it == GameResult::Loss) else { return Ok(()) };
        patterns.see(&entry.slots, is_lost);
        if let Some(guess) = entry.guess.as_ref().filter(|_| counterexample.is_none())
            && *guess.as_ref().map_err(|error| entry.blame_guess(error))? != is_lost
        {
            *counterexample = Some(entry.position(survey)?.to_string());
        }
        Ok(())
    }

    pub(super) fn is_refuted(&self) -> bool {
        self.0.borrow().counterexample.is_some()
    }

    pub fn summary(&self, survey: &Survey, cut_short: Option<Error>) -> SurveySummary {
        let Totals { counts, counterexample, patterns } = self.0.take();
        let is_whole = cut_short.is_none() && counts.unknown == 0;
        let holds = if counterexample.is_some() { Some(false) } else { is_whole.then_some(true) };
        let guess = survey.guess.as_ref().map(|_| SurveyGuess { holds, counterexample });
        SurveySummary { counts, guess, patterns: patterns.fitting(&counts), cut_short }
    }
}
