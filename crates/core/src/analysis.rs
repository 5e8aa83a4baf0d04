//! The whole answer about a position: who wins, the values, and the winning moves.

use crate::error::{Error, Result, if_in_reach};
use crate::job::Job;
use crate::notation::parse;
use crate::phrase::Phrase;
use crate::position::Position;
use crate::solver::Solver;
use crate::value::{Outcome, Whole};
use serde::{Serialize, Serializer};

const USUAL_MOVES: usize = 100;
/// Unless a number of moves was asked for, the list stops once it passes this size.
const USUAL_MOVE_BYTES: usize = 10_000_000;
/// About what a listed move holds besides its notation.
const MOVE_OVERHEAD: usize = 512;
const LONGEST_TAKEN_APART: usize = 200;

/// What is known about a position. It serializes to the JSON of `impartial analyze`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Analysis {
    /// The position, as it is printed.
    pub position: String,
    /// Who wins, unless that is not known within the limits.
    pub outcome: Option<Outcome>,
    /// The SG value, unless there is none or it is not known.
    #[serde(serialize_with = "decimal")]
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub value: Option<u64>,
    /// The terms of the sum.
    pub components: Vec<ComponentValue>,
    /// The winning moves, as many as were asked for.
    pub winning_moves: Vec<WinningMove>,
    /// Whether there is known to be no other winning move.
    pub winning_moves_complete: bool,
    /// The least cost of a one-player puzzle, in decimal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<String>,
    /// How text that could mean two things was read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub notes: Vec<Phrase>,
    /// The terms that a teacher would add: the components, or the heaps of a lone one.
    #[serde(skip)]
    #[doc(hidden)]
    pub terms: Vec<ComponentValue>,
    /// What ran out, if the outcome is not known.
    #[serde(skip)]
    pub exhausted: Option<Error>,
    /// Whether the last player to move loses.
    #[serde(skip)]
    pub misere: bool,
}

/// One term of a sum.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ComponentValue {
    /// The component, in notation.
    pub position: String,
    /// Its SG value, unless there is none or it is not known.
    #[serde(serialize_with = "decimal")]
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub value: Option<u64>,
}

/// A move that leaves the opponent a lost position.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct WinningMove {
    /// The whole table after the move, in notation.
    pub to: String,
    /// The move in words.
    #[serde(skip)]
    pub words: Phrase,
}

fn decimal<S: Serializer>(value: &Option<u64>, serializer: S) -> Result<S::Ok, S::Error> {
    value.map(Whole).serialize(serializer)
}

impl Solver {
    /// Analyses a position given in notation.
    ///
    /// It lists up to `moves` winning moves; with `None`, up to 100, or 10 MB of them.
    ///
    /// ```
    /// let analysis = impartial::Solver::default().analyze("kayles(7) + nim(3)", None).finish()?;
    /// assert_eq!(analysis.value, Some(2 ^ 3));
    /// # Ok::<(), impartial::Error>(())
    /// ```
    pub fn analyze(&self, position: &str, moves: Option<usize>) -> Job<Analysis> {
        let (solver, text) = (self.clone(), position.to_owned());
        Job::new(self, async move { analyze(&solver, &text, moves).await })
    }
}

pub(crate) async fn analyze(solver: &Solver, text: &str, moves: Option<usize>) -> Result<Analysis> {
    solve(solver, text, moves).await.map_err(|error| error.at(0..text.chars().count()))
}

async fn solve(solver: &Solver, text: &str, moves: Option<usize>) -> Result<Analysis> {
    let (position, notes) = parse(text)?;
    let mut analysis = Analysis {
        position: position.to_string(),
        outcome: None,
        value: None,
        components: Vec::new(),
        winning_moves: Vec::new(),
        winning_moves_complete: false,
        cost: None,
        notes,
        terms: Vec::new(),
        exhausted: None,
        misere: position.misere,
    };
    let solved = match position.puzzle() {
        Some(puzzle) => {
            puzzle.least_cost(solver).await.map(|it| analysis.cost = Some(it.to_string()))
        }
        None => position.outcome(solver).await.map(|outcome| analysis.outcome = Some(outcome)),
    };
    match solved {
        Err(error) if error.is_exhaustion() => analysis.exhausted = Some(error),
        other => other?,
    }
    let values = position.values(solver).await?;
    analysis.value = values.total();
    for (game, value) in position.components.iter().zip(values.0) {
        analysis.components.push(ComponentValue { position: game.notation(), value });
    }
    analysis.terms = terms(solver, &position, &analysis).await?;
    if analysis.outcome == Some(Outcome::P) {
        analysis.winning_moves_complete = true;
    } else if analysis.exhausted.is_none() && moves != Some(0) {
        if_in_reach(list_moves(solver, &position, moves, &mut analysis).await)?;
    }
    Ok(analysis)
}

async fn terms(
    solver: &Solver,
    position: &Position,
    analysis: &Analysis,
) -> Result<Vec<ComponentValue>> {
    let is_short = analysis.value.is_some() && analysis.position.len() <= LONGEST_TAKEN_APART;
    let heaps = match &position.components[..] {
        [game] if is_short => game.parts(),
        _ => None,
    };
    let Some(heaps) = heaps else { return Ok(analysis.components.clone()) };
    let mut terms = Vec::new();
    for heap in heaps {
        let value = if_in_reach(heap.value(solver).await)?;
        terms.push(ComponentValue { position: heap.notation(), value });
    }
    Ok(terms)
}

async fn list_moves(
    solver: &Solver,
    position: &Position,
    asked: Option<usize>,
    analysis: &mut Analysis,
) -> Result<()> {
    let size = analysis.position.len();
    let most_bytes = if asked.is_some() { solver.limits().memory / 4 } else { USUAL_MOVE_BYTES };
    let most = asked.unwrap_or(USUAL_MOVES).min(most_bytes / MOVE_OVERHEAD);
    let found = position.winning_turns(solver, most).await?;
    let mut bytes = 0;
    for turn in &found.turns {
        if bytes > most_bytes {
            return Ok(());
        }
        let to = position.play(turn)?.to_string();
        bytes += to.len();
        analysis.winning_moves.push(WinningMove { to, words: position.describe(turn) });
        solver.spend(10 * size as u64).await?;
    }
    analysis.winning_moves_complete = found.complete;
    Ok(())
}
