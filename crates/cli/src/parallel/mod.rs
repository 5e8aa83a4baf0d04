//! Answers a stream of questions on every thread, and hands the answers over in order.
//!
//! The calling thread reads and prints, through a [`Queue`]. Each thread of a rayon pool is a
//! worker with a solver of its own, and while it has no question it helps the others' kernels.

mod board;
mod claims;
mod printer;
#[cfg(test)]
mod tests;
mod worker;

use crate::session::Session;
use board::{Board, Ticket};
use impartial::{Error, Job};
use impartial_engine::base::solver::Solver;
use printer::Printer;
use rayon::ThreadPoolBuilder;
use std::cell::RefCell;
use std::io;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};
use worker::Worker;

/// How many questions may be under way for each thread, and the bytes of all of them.
const AHEAD: usize = 4096;
const AHEAD_BYTES: usize = 16 << 20;
/// Questions are posted this many at a time, unless the source pauses.
const BATCH: usize = 256;
const REDRAW: Duration = Duration::from_millis(100);
/// As the main thread has.
const STACK_BYTES: usize = 8 << 20;

/// One kind of question.
pub trait Task: Sync {
    type Question: Send + Sync + 'static;
    type Found;
    /// What is found, made ready for printing while still on the worker's thread.
    type Answer: Send;

    /// It may be called again, on another thread.
    fn job(&self, question: Arc<Self::Question>, solver: &Solver) -> Job<Self::Found>;

    fn answer(
        &self,
        question: &Self::Question,
        found: Result<Self::Found, Error>,
        is_announced: bool,
    ) -> Self::Answer;

    /// What to print ahead of the answer, if a slow job has found part of it.
    fn announce(&self, _early: Self::Found) -> Option<String> {
        None
    }

    /// These two need only be given where a long stream of large ones may come.
    fn question_bytes(_question: &Self::Question) -> usize {
        0
    }

    fn answer_bytes(_answer: &Self::Answer) -> usize {
        0
    }
}

/// What a time limit is on.
#[derive(Clone, Copy)]
pub enum Clock {
    Each(Option<Duration>),
    /// Once one question has been stopped, all after it have run out of time.
    Whole(Option<Instant>),
}

impl Clock {
    pub fn whole(limit: Option<Duration>) -> Self {
        Self::Whole(limit.and_then(|limit| Instant::now().checked_add(limit)))
    }

    /// Whether time is up for a question that began at `start`.
    fn is_up(self, start: Instant, now: Instant) -> bool {
        match self {
            Self::Each(limit) => limit.is_some_and(|limit| now - start >= limit),
            Self::Whole(deadline) => deadline.is_some_and(|deadline| now >= deadline),
        }
    }
}

/// Why the answers end early.
#[derive(Debug)]
pub enum Halt {
    Io(io::Error),
    Failed(Error),
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// Gives `take` the answer to each question that `ask` pushes, in order, until either fails.
///
/// Returns the error that ended them. One from `ask` comes after the answers before it.
pub fn in_order<T: Task>(
    task: &T,
    clock: Clock,
    session: &mut Session,
    ask: impl FnOnce(&mut Queue<T>) -> Result<(), Halt>,
    mut take: impl FnMut(&T::Question, T::Answer, &mut Session) -> Result<(), Halt>,
) -> io::Result<Option<Error>> {
    thread_local!(static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) });
    let mut limits = session.limits;
    let pool = ThreadPoolBuilder::new().num_threads(limits.threads).stack_size(STACK_BYTES);
    // If the system has no threads to give, this one does it all.
    let pool = (limits.threads > 1).then(|| pool.build().ok()).flatten();
    limits.threads = pool.as_ref().map_or(1, |pool| pool.current_num_threads());
    let board = &Board::new(task, clock, limits);
    let printer = Printer::new(board, session, &mut take);
    let run = |crew: Crew| {
        let _closer = board.closer();
        let mut queue = Queue { board, printer, crew, fresh: Vec::new() };
        let ending = ask(&mut queue);
        queue.finish().and(ending)
    };
    let ending = match &pool {
        None => run(Crew::Alone(Worker::new(0, board))),
        Some(pool) => pool.in_place_scope(|scope| {
            run(Crew::Pool(Box::new(move || {
                scope.spawn_broadcast(move |_, context| {
                    // A worker that is at work, or waits for its kernel, is awake already.
                    WORKER.with(|worker| {
                        if let Ok(mut worker) = worker.try_borrow_mut() {
                            let index = context.index();
                            worker.get_or_insert_with(|| Worker::new(index, board)).work(board);
                        }
                    });
                });
            })))
        }),
    };
    match ending {
        Ok(()) => Ok(None),
        Err(Halt::Failed(error)) => Ok(Some(error)),
        Err(Halt::Io(error)) => Err(error),
    }
}

enum Crew<'a> {
    /// The calling thread is the only worker.
    Alone(Worker),
    /// Wakes the pool's workers.
    Pool(Box<dyn Fn() + 'a>),
}

/// Takes questions, and has their answers printed meanwhile.
pub struct Queue<'a, 'b, T: Task> {
    board: &'a Board<'a, T>,
    printer: Printer<'a, T>,
    crew: Crew<'b>,
    fresh: Vec<Ticket<T>>,
}

impl<T: Task> Queue<'_, '_, T> {
    /// Waits while too many are under way.
    pub fn push(&mut self, question: T::Question) -> Result<(), Halt> {
        self.fresh.push(self.printer.expect(question));
        if self.fresh.len() >= BATCH {
            self.attend()?;
        }
        let most = AHEAD * self.board.limits.threads;
        // However large they are, there is one for each thread.
        while self.printer.count() >= most
            || self.printer.count() > self.board.limits.threads
                && self.printer.bytes() >= AHEAD_BYTES
        {
            self.wait()?;
        }
        Ok(())
    }

    /// Keeps the work and the printing going, without waiting. Says whether either moved on.
    pub fn attend(&mut self) -> Result<bool, Halt> {
        self.board.lock().post(&mut self.fresh);
        let has_moved = match &mut self.crew {
            Crew::Alone(worker) => {
                let has_worked = worker.take_turn(self.board, &mut || _ = self.printer.print());
                self.printer.print() || has_worked
            }
            Crew::Pool(wake) => {
                let has_printed = self.printer.print();
                if self.board.lock().rouse() {
                    wake();
                }
                has_printed
            }
        };
        self.printer.halt().map(|()| has_moved)
    }

    /// As `attend`, but if nothing moved it waits for a worker, or for this thread to be unparked.
    pub fn wait(&mut self) -> Result<(), Halt> {
        if !self.attend()? {
            thread::park_timeout(REDRAW);
        }
        Ok(())
    }

    /// Waits for every answer so far, unless they have been halted.
    pub fn finish(&mut self) -> Result<(), Halt> {
        while self.printer.count() > 0 && !self.board.lock().is_closed {
            self.wait()?;
        }
        Ok(())
    }

    /// Whether a question has been stopped by the limit on the whole.
    pub fn has_stopped(&self) -> bool {
        self.printer.has_stopped()
    }

    /// Whether the limit on the whole has passed.
    pub fn is_late(&self) -> bool {
        let now = Instant::now();
        self.board.clock.is_up(now, now)
    }
}
