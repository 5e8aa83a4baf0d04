//! The questions that the page asks. They hold no state, so a worker can be replaced at any time.
//!
//! This is the bindings' private protocol, and no part of the crate's stable surface.
#![allow(missing_docs)]

mod act;
mod build;
mod catalog;
mod opponent;
pub(crate) mod record;
mod view;

pub mod explore;
pub mod game_graph;
pub mod judge;
pub mod review;
pub mod rules;
pub mod teach;

pub use act::{ActQuestion, FindQuestion};
pub use build::BuildQuestion;
pub use catalog::CatalogQuestion;
pub use opponent::{HintQuestion, ReplyQuestion};
pub use view::{ViewQuestion, WhyQuestion};

pub(crate) use record::{GameRecord, Played};

use crate::analysis::Analysis;
use crate::error::Result;
use crate::job::Job;
use crate::solver::Solver;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A question whose answer is ready to cross to the page.
pub trait Question: DeserializeOwned + 'static {
    fn answer(self, solver: &Solver) -> impl Future<Output = Result<impl Serialize + 'static>>;
}

/// Starts a job from a future, for the bindings to turn answers into JavaScript values.
pub fn job<T>(solver: &Solver, task: impl Future<Output = Result<T>> + 'static) -> Job<T> {
    Job::new(solver, task)
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct AnalyzeQuestion {
    position: String,
    #[serde(default)]
    moves: Option<usize>,
}

impl Question for AnalyzeQuestion {
    async fn answer(self, solver: &Solver) -> Result<impl Serialize + 'static> {
        let analysis: Analysis =
            crate::analysis::analyze(solver, &self.position, self.moves).await?;
        Ok(analysis)
    }
}
