//! Tables and periods, for the npm package and for Explore. The bindings make typed arrays of them.

use crate::error::Result;
use crate::notation::read_typed;
use crate::solver::Solver;
use crate::tables::public::{Periodicity, Table};
use crate::tables::{Source, find_period, tabulate};
use serde::Deserialize;

pub use crate::tables::Values;

/// Reads a table's size: `1000`, `1e6`, `20,30` or `20x30`.
pub fn read_size(text: &str) -> Result<Vec<u64>> {
    read_typed(text, |reader| {
        let mut size = vec![reader.number()?];
        while !reader.is_done() {
            reader.eat_any(&[",", "x", "*"]);
            size.push(reader.number()?);
        }
        Ok(size)
    })
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TableQuestion {
    ruleset: String,
    to: String,
}

impl TableQuestion {
    /// The table, and its entries taken out of it.
    pub async fn table(self, solver: &Solver) -> Result<(Table, Values)> {
        let mut table = tabulate(solver, &self.ruleset, &read_size(&self.to)?).await?;
        let values = std::mem::take(&mut table.values);
        Ok((table, values))
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PeriodQuestion {
    ruleset: String,
    /// In seconds, where 0 means none.
    pub time_limit: f64,
}

impl PeriodQuestion {
    pub async fn period(
        &self,
        solver: &Solver,
        go_on: &mut dyn FnMut() -> bool,
    ) -> Result<Periodicity> {
        find_period(solver, &Source::open(&self.ruleset)?, go_on).await
    }
}
