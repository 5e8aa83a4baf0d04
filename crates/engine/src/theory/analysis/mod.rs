//! The whole answer about a position: who wins, the values, and the winning moves.

mod move_list;
#[cfg(test)]
mod tests;
mod valuation;

use crate::base::error::{Error, Result, if_in_reach};
use crate::base::job::attempt;
use crate::base::phrase::Phrase;
use crate::base::solver::{SLICE, Solver};
use crate::base::value::{Outcome, Whole};
use crate::model::known::{GameResult, Known};
use crate::model::notation::Catalog;
use crate::model::position::{Convention, Position};
use crate::theory::loopy::{self, SmithValue};
use move_list::MoveList;
use serde::{Serialize, Serializer};
use valuation::Valuation;

const LONGEST_TAKEN_APART: usize = 200;
/// Enough to see that equal parts cancel, or that a move wins outright.
const QUICK_RESULT_FUEL: u64 = 40 * SLICE;
/// What the components' values and the list of moves may each spend, once the total needs neither.
const SPARE_FUEL: u64 = 1000 * SLICE;
/// What the whole list of moves may spend ahead of a value that needs a search.
const EARLY_LIST_FUEL: u64 = 100 * SLICE;

/// What is known about a position. It serializes to the JSON of `impartial analyze`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Analysis {
    /// The position, as it is printed.
    pub position: String,
    /// How it ends for the player to move, unless that is not known within the limits.
    pub result: Option<GameResult>,
    /// Who wins, if either is known to.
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
    /// Where the value of a table with cycles is infinite: the finite values one move away, sorted.
    #[serde(serialize_with = "decimals", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "string[]", optional))]
    pub escapes: Option<Vec<u64>>,
    /// In a draw, the moves that keep it, as many as were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drawing_moves: Option<Vec<WinningMove>>,
    /// In a draw, whether there is known to be no other such move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drawing_moves_complete: Option<bool>,
    /// With cycles and one thing to move: the moves left when the winner hurries and the loser delays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remoteness: Option<u64>,
    /// The least cost of a one-player puzzle, in decimal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<String>,
    /// How text that could mean two things was read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub notes: Vec<Phrase>,
    /// The terms that a teacher would add: the components, or the heaps of a lone one.
    #[doc(hidden)]
    #[serde(skip)]
    pub terms: Vec<ComponentValue>,
    /// What ran out, if the result is not known.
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

/// A move that leaves the opponent a lost position or, among the drawing moves, a drawn one.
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

fn decimals<S: Serializer>(values: &Option<Vec<u64>>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(values.iter().flatten().copied().map(Whole))
}

/// What an analysis is to find, besides who wins.
#[derive(Clone, Copy)]
pub struct Wanted {
    /// The most winning moves to list.
    pub moves: Option<usize>,
    pub value: bool,
}

/// `on_result` hears who wins as soon as that is known.
pub async fn analyze(
    solver: &Solver,
    catalog: &Catalog,
    text: &str,
    wanted: Wanted,
    on_result: impl FnOnce(&Analysis),
) -> Result<Analysis> {
    solve(solver, catalog, text, wanted, on_result)
        .await
        .map_err(|error| error.at(0..text.chars().count()))
}

async fn solve(
    solver: &Solver,
    catalog: &Catalog,
    text: &str,
    wanted: Wanted,
    on_result: impl FnOnce(&Analysis),
) -> Result<Analysis> {
    let (position, notes) = catalog.parse(text)?;
    let mut analysis = Analysis {
        position: position.to_string(),
        result: None,
        outcome: None,
        value: None,
        components: Vec::new(),
        winning_moves: Vec::new(),
        winning_moves_complete: false,
        escapes: None,
        drawing_moves: None,
        drawing_moves_complete: None,
        remoteness: None,
        cost: None,
        notes,
        terms: Vec::new(),
        exhausted: None,
        misere: position.is_misere(),
    };
    let mut valuation = Valuation::new(&position);
    match decide(solver, &position, &mut valuation, &mut analysis).await {
        Err(error) if error.is_exhaustion() => analysis.exhausted = Some(error),
        other => other.map(|()| on_result(&analysis))?,
    }
    let wants_moves = analysis.exhausted.is_none() && wanted.moves != Some(0);
    let may_value = wanted.value && (analysis.exhausted.is_none() || position.components.len() > 1);
    if may_value {
        valuation.round(solver, SLICE).await?;
    }
    if wants_moves && (!wanted.value || !valuation.is_finished()) {
        // A search can find a winning move long before the value, which may take all the time left.
        let listing = Box::pin(list_moves(solver, &position, wanted.moves, &mut analysis));
        attempt(solver, EARLY_LIST_FUEL, listing).await?;
        if analysis.winning_moves.is_empty() {
            list_moves(solver, &position, Some(1), &mut analysis).await?;
        }
    }
    let mut patience = if wanted.value { u64::MAX } else { 0 };
    if may_value {
        let settled = valuation.settled(solver, analysis.result).await?;
        patience = if settled == Known::Nothing { patience } else { SPARE_FUEL };
        valuation.finish(solver, patience).await?;
        analysis.value = valuation.values.total().or(settled.value());
    }
    for (game, value) in position.components.iter().zip(valuation.values.0) {
        let value = value.filter(|_| wanted.value);
        analysis.components.push(ComponentValue { position: game.notation(), value });
    }
    analysis.terms = terms(solver, &position, &analysis).await?;
    if wants_moves {
        let fuel = if wanted.moves.is_some() { u64::MAX } else { patience };
        let listing = Box::pin(list_moves(solver, &position, wanted.moves, &mut analysis));
        solver.within(fuel, listing).await?;
    }
    if position.convention == Convention::Loopy && analysis.result.is_some() {
        if_in_reach(add_cycles(solver, &position, wanted, &mut analysis).await)?;
    }
    Ok(analysis)
}

/// Finds who wins, or a puzzle's cost.
async fn decide(
    solver: &Solver,
    position: &Position,
    valuation: &mut Valuation<'_>,
    analysis: &mut Analysis,
) -> Result<()> {
    if position.is_puzzle() {
        analysis.cost = Some(position.least_cost(solver).await?.to_string());
        return Ok(());
    }
    let mut result = None;
    if position.components.len() > 1 {
        // If time runs out over a hard component, the easy ones should have their values.
        valuation.round(solver, SLICE).await?;
        result = valuation.values.total().and_then(|total| Known::Value(total).result());
        if result.is_none() {
            result = attempt(solver, QUICK_RESULT_FUEL, position.result(solver)).await?;
        }
        if result.is_none() {
            valuation.share_out(solver).await?;
        }
    }
    let result = match result {
        Some(result) => result,
        None => position.result(solver).await?,
    };
    (analysis.result, analysis.outcome) = (Some(result), result.outcome());
    analysis.winning_moves_complete = result != GameResult::Win;
    Ok(())
}

/// What only a table with cycles has.
async fn add_cycles(
    solver: &Solver,
    position: &Position,
    wanted: Wanted,
    analysis: &mut Analysis,
) -> Result<()> {
    analysis.remoteness = loopy::remoteness(position, solver).await?;
    if analysis.result == Some(GameResult::Draw) {
        (analysis.drawing_moves, analysis.drawing_moves_complete) = (Some(Vec::new()), Some(false));
        let found =
            loopy::drawing_turns(position, solver, MoveList::new(solver, wanted.moves).most)
                .await?;
        let mut moves = Vec::new();
        let is_whole =
            MoveList::new(solver, wanted.moves).write(solver, position, &found, &mut moves).await?;
        (analysis.drawing_moves, analysis.drawing_moves_complete) = (Some(moves), Some(is_whole));
    }
    if wanted.value
        && let Some(SmithValue::Infinite(escapes)) = loopy::total(position, solver).await?
    {
        analysis.escapes = Some(escapes);
    }
    Ok(())
}

async fn terms(
    solver: &Solver,
    position: &Position,
    analysis: &Analysis,
) -> Result<Vec<ComponentValue>> {
    let is_valued = analysis.components.iter().all(|it| it.value.is_some());
    let is_short = is_valued && analysis.position.len() <= LONGEST_TAKEN_APART;
    let heaps = match &position.components[..] {
        [game] if is_short && position.convention != Convention::Loopy => game.parts(),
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

/// Lists as many winning moves as are in reach, unless the list so far is whole or longer.
async fn list_moves(
    solver: &Solver,
    position: &Position,
    asked: Option<usize>,
    analysis: &mut Analysis,
) -> Result<()> {
    let list = MoveList::new(solver, asked);
    if analysis.winning_moves_complete || analysis.winning_moves.len() >= list.most {
        return Ok(());
    }
    let found = if_in_reach(position.winning_turns(solver, list.most).await)?;
    if let Some(found) = found.filter(|it| it.turns.len() >= analysis.winning_moves.len()) {
        analysis.winning_moves_complete =
            list.write(solver, position, &found, &mut analysis.winning_moves).await?;
    }
    Ok(())
}
