//! A whole table at once.

use super::source::{Source, entry_count, watch};
use super::values::Values;
use crate::error::Result;
use crate::games::heaps::theory::table_to;
use crate::job::{Job, Progress};
use crate::phrase::phrase;
use crate::solver::Solver;
use std::cell::RefCell;

/// The SG values of a ruleset's positions, from index 0 up.
///
/// Misère play has no values. There an entry is 1 where the player to move wins, and 0 otherwise.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Table {
    /// The ruleset, as it is printed.
    pub ruleset: String,
    /// Whether the last player to move loses.
    pub misere: bool,
    /// The length of a row, where two numbers name a position.
    pub columns: Option<usize>,
    pub(crate) values: Values,
}

impl Table {
    /// The entries, row by row.
    #[inline]
    pub fn values(&self) -> impl ExactSizeIterator<Item = u64> + Clone {
        (0..self.values.len()).map(|index| self.values.get(index))
    }
}

impl Solver {
    /// Tabulates a ruleset from index 0 to `to`: one number, or the last row and column.
    ///
    /// A table too large for [`Limits::memory`](crate::Limits) is refused before any work is done.
    ///
    /// ```
    /// let table = impartial::Solver::default().table("kayles", &[7]).finish()?;
    /// assert_eq!(Vec::from_iter(table.values()), [0, 1, 2, 3, 1, 4, 3, 2]);
    /// # Ok::<(), impartial::Error>(())
    /// ```
    pub fn table(&self, ruleset: &str, to: &[u64]) -> Job<Table> {
        let (solver, text, to) = (self.clone(), ruleset.to_owned(), to.to_vec());
        Job::new(self, async move { tabulate(&solver, &text, &to).await })
    }
}

pub(crate) async fn tabulate(solver: &Solver, text: &str, to: &[u64]) -> Result<Table> {
    let source = Source::open(text)?;
    let to = source.last_index(solver, to)?;
    let count = entry_count(&to);
    if let Some((rule, offset)) = source.heap_rule() {
        // A kernel is fastest when it knows how far it is going.
        table_to(solver, &rule, to[0] + offset).await?;
    }
    let values = RefCell::new(Values::with_capacity(count as usize));
    let mut report = || {
        let done = values.borrow().len() as u64;
        solver.report(Progress::new(done, Some(count), phrase!("positions", "个局面")));
        true
    };
    watch(Box::pin(source.fill(solver, &to, 0..count, &values)), &mut report).await?;
    Ok(Table {
        ruleset: source.name(),
        misere: source.misere,
        columns: to.get(1).map(|last| *last as usize + 1),
        values: values.into_inner(),
    })
}
