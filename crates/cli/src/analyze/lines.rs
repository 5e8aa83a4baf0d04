//! `impartial analyze --lines`

use super::{Arguments, announcement, printout};
use crate::input::{self, Line};
use crate::parallel::{Clock, Queue, Task, in_order};
use crate::session::{Printout, Session, Status, USUAL_TIME};
use crate::voice::Voice;
use impartial::{Analysis, Error, Job};
use impartial_engine::base::solver::Solver;
use impartial_engine::registry::CATALOG;
use impartial_engine::theory::analysis::{Wanted, analyze};
use std::io;
use std::sync::Arc;
use std::sync::mpsc::TryRecvError;

/// Gives the worst status of any line, if there was one.
pub fn answer_all(arguments: &Arguments, session: &mut Session) -> io::Result<Option<Status>> {
    let batches = input::lines(session)?;
    let ask = |queue: &mut Queue<Lines>| loop {
        match batches.try_recv() {
            Ok(lines) => lines?.into_iter().try_for_each(|line| queue.push(line))?,
            Err(TryRecvError::Empty) => queue.wait()?,
            Err(TryRecvError::Disconnected) => return Ok(()),
        }
    };
    let (lines, mut worst) = (Lines { arguments, voice: session.voice }, None);
    let clock = Clock::Each(session.time_limit(USUAL_TIME));
    in_order(&lines, clock, session, ask, |line, printout, session| {
        let status = session.print(&printout)?;
        worst = worst.max(matches!(line, Line::Text(_)).then_some(status));
        Ok(())
    })?;
    Ok(worst)
}

struct Lines<'a> {
    arguments: &'a Arguments,
    voice: Voice,
}

impl Task for Lines<'_> {
    type Question = Line;
    type Found = Analysis;
    type Answer = Printout;

    fn job(&self, line: Arc<Line>, solver: &Solver) -> Job<Analysis> {
        let wanted = Wanted { moves: self.arguments.moves, value: !self.arguments.no_value };
        let (shared, has_early) = (solver.clone(), !self.arguments.json);
        Job::with_early(solver, move |early| async move {
            let on_result = |so_far: &Analysis| early.set(has_early.then(|| so_far.clone()));
            analyze(&shared, &CATALOG, text_of(&line), wanted, on_result).await
        })
    }

    fn announce(&self, early: Analysis) -> Option<String> {
        announcement(&early, self.arguments, self.voice)
    }

    fn answer(&self, line: &Line, found: Result<Analysis, Error>, is_announced: bool) -> Printout {
        if let Line::Note(note) = line {
            let (warnings, out) = (vec![note.clone()], Vec::new());
            return Printout { warnings, out, status: Status::Answered };
        }
        let mut answer = printout(text_of(line), found, is_announced, self.arguments, self.voice);
        answer.out.extend((!self.arguments.json).then_some(b'\n'));
        answer
    }

    fn question_bytes(line: &Line) -> usize {
        text_of(line).len()
    }

    fn answer_bytes(answer: &Printout) -> usize {
        answer.out.len()
    }
}

/// A note only waits its turn among the lines, and asks nothing.
fn text_of(line: &Line) -> &str {
    match line {
        Line::Text(text) => text,
        Line::Note(_) => "",
    }
}
