//! A game so far: where it started, and the moves since.

use crate::board::{Stage, Steps};
use crate::error::Result;
use crate::game::MOVE_FUEL;
use crate::notation::parse;
use crate::phrase::Phrase;
use crate::position::{Position, Turn};
use crate::solver::{Engine, Solver};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(crate) struct GameRecord {
    pub start: String,
    pub moves: Vec<RecordedMove>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(crate) struct RecordedMove {
    pub component: usize,
    pub steps: Steps,
}

/// A record, played through.
pub(crate) struct Replay {
    /// Each turn, with the position that it was made in.
    pub past: Vec<(Position, Turn)>,
    pub now: Position,
    /// How anything ambiguous in the start was read.
    pub notes: Vec<Phrase>,
}

/// The start that was read last. Every question repeats it, and a drawing may have a million edges.
#[derive(Default)]
struct LastStart {
    text: String,
    parsed: Option<(Position, Vec<Phrase>)>,
}

impl Engine for LastStart {
    fn bytes(&self) -> usize {
        const BYTES_PER_CHARACTER: usize = 8;
        self.text.len() * BYTES_PER_CHARACTER
    }
}

impl GameRecord {
    pub(crate) async fn replay(self, solver: &Solver) -> Result<Replay> {
        let last = solver.engine("start", LastStart::default);
        let kept = last.borrow().parsed.clone().filter(|_| last.borrow().text == self.start);
        let (mut now, notes) = kept.map_or_else(|| parse(&self.start), Ok)?;
        last.replace(LastStart { text: self.start, parsed: Some((now.clone(), notes.clone())) });
        let mut past = Vec::new();
        for RecordedMove { component, steps } in self.moves {
            solver.spend(MOVE_FUEL).await?;
            let turn = Turn { component, steps: steps.0 };
            let next = now.play(&turn)?;
            past.push((std::mem::replace(&mut now, next), turn));
        }
        Ok(Replay { past, now, notes })
    }
}

impl Replay {
    /// A still stage for one component, with its history.
    pub(crate) fn stage(&self, component: usize) -> Stage {
        let own = self.past.iter().filter(|(_, turn)| turn.component == component);
        Stage {
            past: own
                .map(|(it, turn)| (it.components[component].clone(), turn.steps.clone()))
                .collect(),
            moved_last: self.past.last().is_some_and(|(_, turn)| turn.component == component),
            alone: self.now.components.len() == 1,
            ..Stage::default()
        }
    }
}

/// A legal move, and what came of it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(crate) struct Played {
    #[serde(rename = "move")]
    pub recorded: RecordedMove,
    pub words: Phrase,
    pub to: String,
    /// Whether no move is left after it.
    pub ends: bool,
}

impl Played {
    pub(crate) async fn new(solver: &Solver, position: &Position, turn: Turn) -> Result<Self> {
        let after = position.play(&turn)?;
        Ok(Self {
            words: position.describe(&turn),
            to: after.to_string(),
            ends: after.is_over(solver).await?,
            recorded: RecordedMove { component: turn.component, steps: Steps(turn.steps) },
        })
    }
}
