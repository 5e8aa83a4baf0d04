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
//!
//! A caller that keeps its own clock steps the job instead:
//!
//! ```
//! use impartial::{Solver, Step};
//!
//! let mut job = Solver::default().analyze("octal[0.007](3000)", Some(0));
//! let analysis = loop {
//!     match job.step(1_000_000) {
//!         Step::Working(rest) => job = rest,
//!         Step::Done(answer) => break answer?,
//!     }
//! };
//! assert!(analysis.value.is_some());
//! # Ok::<(), impartial::Error>(())
//! ```
#![warn(missing_docs)]

mod solver;

pub use impartial_engine::Merging;
pub use impartial_engine::base::error::{Error, ErrorCode};
pub use impartial_engine::base::job::{Job, Progress, Step};
pub use impartial_engine::base::phrase::{Language, Phrase};
pub use impartial_engine::base::solver::Limits;
pub use impartial_engine::base::value::Outcome;
pub use impartial_engine::judge::{Judge, Judged, JudgedCase};
pub use impartial_engine::model::known::GameResult;
pub use impartial_engine::theory::analysis::{Analysis, ComponentValue, WinningMove};
pub use impartial_engine::theory::misere::{Distinction, Quotient, QuotientClass, QuotientHeap};
pub use impartial_engine::theory::tables::{Periodicity, Table};
pub use solver::Solver;

// Only for the `impartial` command. Any release may change these.
#[doc(hidden)]
pub use impartial_engine::{
    base::text::{read_number, read_size},
    survey::{Survey, SurveyRow, SurveySummary},
    theory::misere::GenusTable,
};
