//! Runs a survey on every thread. The calling one lists the positions and keeps the tally.

use crate::parallel::{Clock, Halt, Queue, Task, in_order};
use crate::session::Session;
use impartial::{Error, GameResult, Job, Limits, Step, Survey, SurveyRow, SurveySummary};
use impartial_engine::base::solver::{Engine, SLICE, Solver};
use impartial_engine::survey::{Entries, Entry, Finding, Tally};
use std::cell::RefCell;
use std::io;
use std::rc::Rc;
use std::sync::Arc;

/// Hands `take` each row in order, as `prepare` leaves it. A survey cannot be shared between threads,
/// so `reopen` makes each a copy.
pub fn each_row<R: Send>(
    survey: Survey,
    reopen: impl Fn() -> Result<Survey, Error> + Sync,
    prepare: impl Fn(SurveyRow) -> R + Sync,
    session: &mut Session,
    mut take: impl FnMut(R, &mut Session) -> Result<(), Halt>,
) -> io::Result<SurveySummary> {
    let (survey, tally, limits) = (Rc::new(survey), Rc::new(Tally::default()), session.limits);
    let rows = Rows { reopen: &reopen, prepare: &prepare };
    let clock = Clock::whole(session.time_limit(None));
    let ask = |queue: &mut Queue<Rows<R>>| list(survey.clone(), tally.clone(), limits, queue);
    let cut_short = in_order(&rows, clock, session, ask, |entry, answer, session| {
        let (result, row) = answer?;
        tally.count(&survey, entry, result)?;
        row?.map_or(Ok(()), |row| take(row, session))
    })?;
    Ok(tally.summary(&survey, cut_short))
}

fn list<R: Send>(
    survey: Rc<Survey>,
    tally: Rc<Tally>,
    limits: Limits,
    queue: &mut Queue<Rows<R>>,
) -> Result<(), Halt> {
    let (solver, listed) = (Solver::new(limits), Rc::new(RefCell::new(Vec::new())));
    let (shared, out) = (solver.clone(), listed.clone());
    let mut step = Step::Working(Job::new(&solver, async move {
        let Some(mut entries) = Entries::new(&survey, &tally) else { return Ok(()) };
        while let Some(entry) = entries.next(&shared).await? {
            // So that a slice lists only a few large positions.
            let fuel = entry.bytes() as u64;
            out.borrow_mut().push(entry);
            shared.spend(fuel).await?;
        }
        Ok(())
    }));
    let ending = loop {
        step = match step {
            Step::Working(_) if queue.is_late() => break Err(Error::out_of_time()),
            Step::Working(job) => job.step(SLICE),
            Step::Done(ending) => break ending,
        };
        listed.borrow_mut().drain(..).try_for_each(|entry| queue.push(entry))?;
        queue.attend()?;
    };
    queue.finish()?;
    Ok(if queue.has_stopped() { Err(Error::out_of_time()) } else { ending }?)
}

struct Rows<'a, R> {
    reopen: &'a (dyn Fn() -> Result<Survey, Error> + Sync),
    prepare: &'a (dyn Fn(SurveyRow) -> R + Sync),
}

/// A worker's copy of the survey, which its solver keeps.
struct Reopened(Result<Rc<Survey>, Error>);

impl Engine for Reopened {
    fn bytes(&self) -> usize {
        0
    }
}

impl<R: Send> Task for Rows<'_, R> {
    type Question = Entry;
    type Found = Finding;
    type Answer = Result<(Option<GameResult>, Result<Option<R>, Error>), Error>;

    fn job(&self, entry: Arc<Entry>, solver: &Solver) -> Job<Finding> {
        let reopened = solver.engine(&(), || Reopened((self.reopen)().map(Rc::new)));
        let (survey, shared) = (reopened.borrow().0.clone(), solver.clone());
        Job::new(solver, async move { entry.solve(&*survey?, &shared).await })
    }

    fn answer(&self, _: &Entry, found: Result<Finding, Error>, _: bool) -> Self::Answer {
        found.map(|Finding { result, row }| (result, row.map(|row| row.map(self.prepare))))
    }

    fn question_bytes(entry: &Entry) -> usize {
        entry.bytes()
    }
}
