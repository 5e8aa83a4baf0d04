//! Online judges' problems, read and answered in the judges' own formats.

mod formats;
mod generate;
mod input;
#[cfg(test)]
mod tests;

use crate::base::error::{Error, Result};
use crate::base::phrase::{Phrase, phrase};
use crate::base::random::Random;
use crate::base::solver::Solver;
use crate::base::text::{bare, unknown_name};
use crate::games::ktimes::least_winning_take;
use crate::model::known::GameResult;
use crate::model::rules::MOVE_FUEL;
use crate::registry::CATALOG;
use formats::JUDGES;
use input::{Input, Wanted};

pub use input::Case;

/// A problem's input and output formats.
pub struct Judge {
    name: &'static str,
    title: Phrase,
    format: Phrase,
    sample: &'static str,
    /// Reads every case into the input's list.
    read: fn(&mut Input) -> Result<()>,
    generate: fn(&mut Random) -> String,
}

impl Judge {
    /// Every judge.
    pub fn all() -> &'static [Self] {
        JUDGES
    }

    /// The judge with this name, in any letter case.
    pub fn named(name: &str) -> Result<&'static Self> {
        JUDGES.iter().find(|judge| judge.name == bare(name)).ok_or_else(|| {
            let known: Vec<_> = JUDGES.iter().map(Self::name).collect();
            unknown_name(phrase!("judge", "评测题"), name, &known)
        })
    }

    /// Its name, such as `poj3710`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What its input and output are, in a sentence or two.
    pub fn format(&self) -> &Phrase {
        &self.format
    }

    /// A random valid input, the same for a seed on every machine.
    pub fn generate(&self, seed: u64) -> String {
        (self.generate)(&mut Random::new(seed))
    }

    #[doc(hidden)]
    pub fn title(&self) -> &Phrase {
        &self.title
    }

    #[doc(hidden)]
    pub fn sample(&self) -> &'static str {
        self.sample
    }
}

/// The answers to a judge's input, as far as they go.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Judged {
    /// The cases that were answered, in order.
    pub cases: Vec<JudgedCase>,
    /// Why the next case has no answer. It names the line.
    pub error: Option<Error>,
}

/// One case of a judge's input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct JudgedCase {
    /// The line that it starts on, counted from 1.
    pub line: usize,
    /// The case in notation.
    pub position: String,
    /// Its line of output.
    pub answer: String,
}

impl Judged {
    /// What the judge expects, byte for byte.
    pub fn output(&self) -> String {
        self.cases.iter().fold(String::new(), |output, case| output + &case.answer + "\n")
    }
}

/// Hands over each case of an input as it is read, up to the first fault or until `on_case` fails.
pub fn read_cases(
    judge: &Judge,
    text: &str,
    on_case: &mut dyn FnMut(Case) -> Result<()>,
) -> Result<()> {
    input::read_cases(text, judge.read, on_case)
}

pub async fn answer_all(solver: &Solver, judge: &Judge, text: &str) -> Judged {
    let mut cases = Vec::new();
    let ending = read_cases(judge, text, &mut |case| {
        cases.push(case);
        Ok(())
    });
    let mut judged = Judged { cases: Vec::new(), error: ending.err() };
    for case in cases {
        match case.answer(solver).await {
            Ok(answer) => {
                judged.cases.push(JudgedCase { line: case.line, position: case.position, answer })
            }
            Err(error) => {
                judged.error = Some(case.blame(&error));
                break;
            }
        }
    }
    judged
}

impl Case {
    /// Names this case's line in an error.
    pub fn blame(&self, error: &Error) -> Error {
        input::on_line(self.line, error)
    }

    /// Its line of output.
    pub async fn answer(&self, solver: &Solver) -> Result<String> {
        solver.spend(MOVE_FUEL).await?;
        match self.wanted {
            Wanted::Winner([first, second]) => {
                let result = CATALOG.parse(&self.position)?.0.result(solver).await?;
                Ok(if result == GameResult::Win { first } else { second }.to_owned())
            }
            Wanted::LeastTake { stones, k } => {
                solver.spend(10 * k).await?;
                let take =
                    least_winning_take(stones, k).map_or("lose".into(), |take| take.to_string());
                Ok(format!("Case {}: {take}", self.number))
            }
            Wanted::Cost => {
                Ok(CATALOG.parse(&self.position)?.0.least_cost(solver).await?.to_string())
            }
        }
    }
}
