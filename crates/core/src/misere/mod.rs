//! Misère play, where the last player to move loses and values no longer add.

use crate::error::{Error, ErrorCode, Result};
use crate::phrase::phrase;
use crate::position::Position;
use crate::solver::Solver;
use crate::sum::WinningTurns;
use crate::value::Outcome;
use crate::why::Block;

fn unsupported<T>() -> Result<T> {
    Err(Error::new(
        ErrorCode::Unsupported,
        phrase!("Misère play is not solved.", "不支持反常规则。"),
    ))
}

pub(crate) async fn outcome(_: &Position, _: &Solver) -> Result<Outcome> {
    unsupported()
}

pub(crate) async fn winning_turns(_: &Position, _: &Solver, _most: usize) -> Result<WinningTurns> {
    unsupported()
}

pub(crate) async fn why(_: &Position, _: &Solver) -> Result<Vec<Block>> {
    unsupported()
}
