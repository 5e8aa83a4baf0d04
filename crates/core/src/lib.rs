//! Impartial games and their Sprague-Grundy values.
//!
//! A [`Solver`] takes positions in the notation of the `impartial` command, and answers through
//! [`Job`]s, which run a slice at a time or to their end.
//!
//! ```
//! use impartial::{Outcome, Solver};
//!
//! let analysis = Solver::default().analyze("kayles(7) + nim(2)", None).finish()?;
//! assert_eq!(analysis.outcome, Some(Outcome::P));
//! # Ok::<(), impartial::Error>(())
//! ```
#![warn(missing_docs)]

mod analysis;
mod board;
mod error;
mod game;
mod games;
mod graph;
mod job;
mod judge;
mod kernels;
mod language;
mod misere;
mod notation;
mod phrase;
mod play;
mod position;
mod random;
mod registry;
mod search;
mod solver;
mod sort;
mod sum;
mod tables;
mod value;
mod why;

#[doc(hidden)]
pub mod page;
#[cfg(test)]
mod suite;

pub use analysis::{Analysis, ComponentValue, WinningMove};
pub use error::{Error, ErrorCode};
pub use games::merge::Merging;
pub use job::{Job, Progress, Step};
pub use judge::{Judge, Judged, JudgedCase};
pub use phrase::{Language, Phrase};
pub use solver::{Limits, Solver};
pub use tables::{Periodicity, Table};
pub use value::Outcome;
