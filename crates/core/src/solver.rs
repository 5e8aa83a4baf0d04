//! The questions that a program can ask.

use crate::{
    Analysis, GenusTable, Job, Judge, Judged, Limits, Merging, Periodicity, Quotient, Table,
};
use impartial_engine::base::solver;
use impartial_engine::best_merging;
use impartial_engine::judge::answer_all;
use impartial_engine::registry::CATALOG;
use impartial_engine::theory::analysis::{Wanted, analyze};
use impartial_engine::theory::misere::{find_quotient, genus_table};
use impartial_engine::theory::tables::{Source, find_period, tabulate};

/// Answers questions about positions, and keeps what it learns for the next one.
///
/// ```
/// use impartial::{Outcome, Solver};
///
/// let analysis = Solver::default().analyze("nim(3, 4, 5)", None).finish()?;
/// assert_eq!(analysis.outcome, Some(Outcome::N));
/// assert_eq!(analysis.winning_moves[0].to, "nim(1, 4, 5)");
/// # Ok::<(), impartial::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Solver(solver::Solver);

impl Solver {
    /// A solver that keeps within `limits`.
    pub fn new(limits: Limits) -> Self {
        Self(solver::Solver::new(limits))
    }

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
        self.analysis(position, Wanted { moves, value: true })
    }

    /// As [`analyze`](Self::analyze), but it seeks no value, which can take far longer than who wins.
    ///
    /// With `None` for `moves`, it lists one winning move and any others that come quickly.
    ///
    /// ```
    /// let analysis = impartial::Solver::default().decide("cram(10x11)", None).finish()?;
    /// assert_eq!((analysis.result, analysis.value), (Some(impartial::GameResult::Win), None));
    /// # Ok::<(), impartial::Error>(())
    /// ```
    pub fn decide(&self, position: &str, moves: Option<usize>) -> Job<Analysis> {
        self.analysis(position, Wanted { moves, value: false })
    }

    fn analysis(&self, position: &str, wanted: Wanted) -> Job<Analysis> {
        let (solver, text) = (self.0.clone(), position.to_owned());
        Job::with_early(&self.0, move |early| async move {
            analyze(&solver, &CATALOG, &text, wanted, |so_far| early.set(Some(so_far.clone())))
                .await
        })
    }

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
        let (solver, text, to) = (self.0.clone(), ruleset.to_owned(), to.to_vec());
        Job::new(
            &self.0,
            async move { tabulate(&solver, &Source::open(&CATALOG, &text)?, &to).await },
        )
    }

    /// As [`table`](Self::table), with the size as it was typed. The ruleset decides whether
    /// `1,000` is one number or two.
    ///
    /// ```
    /// let table = impartial::Solver::default().table_to_typed("kayles", "1,000").finish()?;
    /// assert_eq!(table.values().len(), 1001);
    /// # Ok::<(), impartial::Error>(())
    /// ```
    #[doc(hidden)]
    pub fn table_to_typed(&self, ruleset: &str, size: &str) -> Job<Table> {
        let (solver, text, size) = (self.0.clone(), ruleset.to_owned(), size.to_owned());
        Job::new(&self.0, async move {
            let mut source = Source::open(&CATALOG, &text)?;
            let to = source.read_size(&size)?;
            tabulate(&solver, &source, &to).await
        })
    }

    /// Finds the least period of a ruleset's table, and the least index from which it holds.
    ///
    /// For a game with no known period this goes on until memory runs out. [`Job::stop`] ends it
    /// sooner, with what has been found.
    ///
    /// ```
    /// let found = impartial::Solver::default().period("kayles").finish()?;
    /// assert_eq!((found.preperiod, found.period, found.proved), (Some(71), Some(12), true));
    /// # Ok::<(), impartial::Error>(())
    /// ```
    pub fn period(&self, ruleset: &str) -> Job<Periodicity> {
        let (solver, text) = (self.0.clone(), ruleset.to_owned());
        Job::new(&self.0, async move {
            find_period(&solver, &Source::open(&CATALOG, &text)?, &mut || true).await
        })
    }

    /// The misère genus of each position of a ruleset, from index 0 to `to`: `"20"`, or `"5,7"`.
    ///
    /// ```
    /// let table = impartial::Solver::default().genera("kayles", "5").finish()?;
    /// assert_eq!(table.entries[5].to_string(), "4^146");
    /// # Ok::<(), impartial::Error>(())
    /// ```
    #[doc(hidden)]
    pub fn genera(&self, ruleset: &str, to: &str) -> Job<GenusTable> {
        let (solver, text, to) = (self.0.clone(), ruleset.to_owned(), to.to_owned());
        Job::new(
            &self.0,
            async move { genus_table(&solver, Source::open(&CATALOG, &text)?, &to).await },
        )
    }

    /// Finds the misère quotient of a ruleset's heaps up to `to`, or of all of them.
    ///
    /// One that outgrows its caps, or is ended by [`Job::stop`], is given as far as it was completed.
    ///
    /// ```
    /// let quotient = impartial::Solver::default().quotient("octal[0.123]", None).finish()?;
    /// assert_eq!((quotient.order, quotient.period, quotient.proved), (20, Some(5), true));
    /// # Ok::<(), impartial::Error>(())
    /// ```
    pub fn quotient(&self, ruleset: &str, to: Option<u64>) -> Job<Quotient> {
        let (solver, text) = (self.0.clone(), ruleset.to_owned());
        Job::new(
            &self.0,
            async move { find_quotient(&solver, &CATALOG, &text, to, &mut || true).await },
        )
    }

    /// Answers a judge's input. A fault in it ends the answers, and keeps those before it.
    ///
    /// ```
    /// use impartial::{Judge, Solver};
    ///
    /// let judged = Solver::default().judge(Judge::named("hdu2486")?, "2\n16 1\n19 3\n").finish()?;
    /// assert_eq!(judged.output(), "Case 1: lose\nCase 2: 4\n");
    /// # Ok::<(), impartial::Error>(())
    /// ```
    pub fn judge(&self, judge: &'static Judge, input: &str) -> Job<Judged> {
        let (solver, input) = (self.0.clone(), input.to_owned());
        Job::new(&self.0, async move { Ok(answer_all(&solver, judge, &input).await) })
    }

    /// Merges heaps into one for the least total, where a merge costs the XOR of the two sizes.
    /// `sizes` is a list of up to 22 numbers, parted by commas or spaces.
    ///
    /// ```
    /// let merging = impartial::Solver::default().merge("3 5 6 9 12").finish()?;
    /// assert_eq!((merging.cost, merging.merges.len()), (17, 4));
    /// # Ok::<(), impartial::Error>(())
    /// ```
    pub fn merge(&self, sizes: &str) -> Job<Merging> {
        let (solver, sizes) = (self.0.clone(), sizes.to_owned());
        Job::new(&self.0, async move { best_merging(&solver, &sizes).await })
    }
}
