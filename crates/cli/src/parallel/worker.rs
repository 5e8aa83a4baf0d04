//! One thread's solver, and the turns in which it takes questions from the board.

use super::board::{Board, News, Ticket};
use super::claims::Claimant;
use super::{Clock, Task};
use crate::session::QUIET_START;
use impartial::{Error, Progress, Step};
use impartial_engine::base::solver::{SLICE, Solver};
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// How long a worker keeps answers, and questions that it has not begun, to itself.
const TURN: Duration = Duration::from_millis(2);
const LARGEST_APPETITE: usize = 1024;

pub struct Worker {
    index: usize,
    solver: Solver,
    claimant: Rc<Claimant>,
    /// How many questions to take at once: twice what the last turn got through.
    appetite: usize,
}

struct Turn<'a, T: Task> {
    worker: &'a mut Worker,
    board: &'a Board<'a, T>,
    on_report: &'a mut dyn FnMut(),
    unbegun: VecDeque<Ticket<T>>,
    passed_on: Vec<Ticket<T>>,
    news: Vec<(usize, News<T>)>,
    last_report: Instant,
}

/// Why the job at hand must be dropped.
enum Interruption {
    Closed,
    /// Memory is short, and this worker is to have it.
    GiveWay(usize),
}

impl Worker {
    pub fn new<T: Task>(index: usize, board: &Board<T>) -> Self {
        let claimant = Rc::new(Claimant::new(index, board.claims.clone()));
        let solver = Solver::among(board.limits, Some(claimant.clone()));
        Self { index, solver, claimant, appetite: 1 }
    }

    /// Takes turns on a thread of the pool, until there is nothing for it.
    pub fn work<T: Task>(&mut self, board: &Board<T>) {
        let on_panic = board.closer();
        loop {
            // Calls to wake up that were meant for others would otherwise pile up here.
            while rayon::yield_local() == Some(rayon::Yield::Executed) {}
            if !self.take_turn(board, &mut || board.ring()) {
                break;
            }
        }
        std::mem::forget(on_panic);
    }

    /// Says whether there was anything to do. `on_report` is called whenever the board has news.
    pub fn take_turn<T: Task>(&mut self, board: &Board<T>, on_report: &mut dyn FnMut()) -> bool {
        let unbegun = board.lock().take(self.index, self.appetite);
        let (passed_on, news, last_report) = (Vec::new(), Vec::new(), Instant::now());
        let mut turn =
            Turn { worker: self, board, on_report, unbegun, passed_on, news, last_report };
        let (mut count, mut now) = (0, last_report);
        while now - last_report < TURN
            && let Some(ticket) = turn.unbegun.pop_front()
        {
            turn.answer(ticket, now);
            (count, now) = (count + 1, Instant::now());
        }
        turn.worker.review_alone();
        if let Err(Interruption::GiveWay(heir)) = turn.report(None) {
            turn.give_way(heir, None);
        }
        self.appetite = (2 * count).clamp(1, LARGEST_APPETITE);
        count > 0
    }

    /// Reviews the solver's engines when no question is at hand, and so none is to be passed on.
    fn review_alone(&self) {
        self.solver.review();
        self.claimant.referral.set(None);
    }
}

impl<T: Task> Turn<'_, T> {
    fn answer(&mut self, mut ticket: Ticket<T>, mut start: Instant) {
        let Board { task, clock, .. } = *self.board;
        if clock.is_up(start, start) {
            return self.tell(&ticket, Err(Error::out_of_time()), true);
        }
        let claimant = self.worker.claimant.clone();
        claimant.must_answer.set(ticket.worker.is_some());
        let mut job = task.job(ticket.question.clone(), &self.worker.solver);
        loop {
            job = match job.step(SLICE) {
                Step::Done(found) => return self.end(ticket, found, false),
                Step::Working(rest) => rest,
            };
            self.worker.solver.review();
            if claimant.referral.get().is_some() {
                drop(job);
                return self.pass_on(ticket);
            }
            let now = Instant::now();
            if clock.is_up(start, now) {
                claimant.must_answer.set(true);
                return self.end(ticket, job.stop(), true);
            }
            if now - self.last_report < TURN {
                continue;
            }
            let is_slow = now - start >= QUIET_START;
            if is_slow
                && !ticket.is_announced
                && let Some(words) = job.take_early().and_then(|early| task.announce(early))
            {
                ticket.is_announced = true;
                self.news.push((ticket.index, News::Announcement(words)));
            }
            match self.report(is_slow.then(|| (ticket.index, job.progress().clone()))) {
                // A lone worker prints as it reports, and a slow reader must not use up its time.
                Ok(()) => start += self.last_report - now,
                Err(Interruption::Closed) => return,
                Err(Interruption::GiveWay(heir)) => {
                    drop(job);
                    return self.give_way(heir, Some(ticket));
                }
            }
        }
    }

    fn end(&mut self, ticket: Ticket<T>, found: Result<T::Found, Error>, was_stopped: bool) {
        match self.worker.claimant.referral.get() {
            Some(_) => self.pass_on(ticket),
            None => self.tell(&ticket, found, was_stopped),
        }
    }

    fn tell(&mut self, ticket: &Ticket<T>, found: Result<T::Found, Error>, was_stopped: bool) {
        let answer = self.board.task.answer(&ticket.question, found, ticket.is_announced);
        let was_stopped = was_stopped && matches!(self.board.clock, Clock::Whole(_));
        self.news.push((ticket.index, News::Answer { answer, was_stopped }));
    }

    fn pass_on(&mut self, ticket: Ticket<T>) {
        self.passed_on.push(Ticket { worker: self.worker.claimant.referral.get(), ..ticket });
        self.worker.review_alone();
    }

    /// Drops all that the solver holds. The question at hand is begun again by `heir`.
    fn give_way(&mut self, heir: usize, ticket: Option<Ticket<T>>) {
        *self.worker = Worker::new(self.worker.index, self.board);
        self.board.claims.bequeath(self.worker.index, heir);
        self.passed_on.extend(ticket.map(|ticket| Ticket { worker: Some(heir), ..ticket }));
        self.board.lock().bequeath(self.worker.index, heir);
        _ = self.report(None);
    }

    /// Puts the answers on the board, with the questions not begun and the memory in use.
    fn report(&mut self, progress: Option<(usize, Progress)>) -> Result<(), Interruption> {
        let (me, solver) = (self.worker.index, &self.worker.solver);
        let has_news = !(self.news.is_empty() && self.passed_on.is_empty()) || progress.is_some();
        let bytes = solver.bytes();
        let mut state = self.board.lock();
        for ticket in self.unbegun.drain(..).rev().chain(self.passed_on.drain(..)) {
            state.put_back(ticket);
        }
        for (_, news) in &self.news {
            if let News::Answer { answer, .. } = news {
                state.waiting_bytes += T::answer_bytes(answer);
            }
        }
        state.news.append(&mut self.news);
        (state.seats[me].bytes, state.seats[me].progress) = (bytes, progress);
        if let Some(allowance) = state.allowance(me).filter(|&allowance| allowance < bytes) {
            drop(state);
            solver.trim(allowance);
            state = self.board.lock();
            state.seats[me].bytes = solver.bytes();
        }
        let (is_closed, heir) = (state.is_closed, state.heir_of(me));
        let is_worth_telling = has_news || state.is_anyone_needed();
        drop(state);
        if is_worth_telling {
            (self.on_report)();
        }
        self.last_report = Instant::now();
        match heir {
            _ if is_closed => Err(Interruption::Closed),
            Some(heir) => Err(Interruption::GiveWay(heir)),
            None => Ok(()),
        }
    }
}
