//! What the threads share: the open questions, the answers, and the account of memory.

use super::claims::Claims;
use super::{Clock, Task};
use impartial::{Limits, Progress};
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Thread};

/// Once the answers that wait for an earlier one have this size, only that one is worked on.
const MOST_WAITING_BYTES: usize = 32 << 20;

/// A question, with its place in the order.
pub struct Ticket<T: Task> {
    pub index: usize,
    pub question: Arc<T::Question>,
    /// The worker that it was passed to, if any. Only a lack of memory passes it on again.
    pub worker: Option<usize>,
    pub is_announced: bool,
}

pub enum News<T: Task> {
    Announcement(String),
    Answer { answer: T::Answer, was_stopped: bool },
}

pub struct Board<'a, T: Task> {
    pub task: &'a T,
    pub clock: Clock,
    pub limits: Limits,
    pub claims: Arc<Claims>,
    state: Mutex<State<T>>,
    caller: Thread,
}

pub struct State<T: Task> {
    /// In order, as is each seat's list.
    open: VecDeque<Ticket<T>>,
    pub seats: Vec<Seat<T>>,
    /// By the index of the question.
    pub news: Vec<(usize, News<T>)>,
    /// The index of the first question whose answer has not been printed.
    pub due: usize,
    pub waiting_bytes: usize,
    pub is_closed: bool,
    cap: usize,
}

/// What the others know of a worker.
pub struct Seat<T: Task> {
    /// The questions that were passed to it.
    own: VecDeque<Ticket<T>>,
    is_awake: bool,
    pub bytes: usize,
    /// The index of its question, and how far that has come, once it has proved slow.
    pub progress: Option<(usize, Progress)>,
}

/// Closes the board when it is dropped, so that no thread waits for one that has panicked.
pub struct Closer<'a, T: Task>(&'a Board<'a, T>);

impl<T: Task> Drop for Closer<'_, T> {
    fn drop(&mut self) {
        self.0.lock().is_closed = true;
    }
}

impl<'a, T: Task> Board<'a, T> {
    pub fn new(task: &'a T, clock: Clock, limits: Limits) -> Self {
        let seat = |_| Seat { own: VecDeque::new(), is_awake: false, bytes: 0, progress: None };
        let state = Mutex::new(State {
            open: VecDeque::new(),
            seats: (0..limits.threads).map(seat).collect(),
            news: Vec::new(),
            due: 0,
            waiting_bytes: 0,
            is_closed: false,
            cap: limits.memory,
        });
        Self { task, clock, limits, claims: Arc::default(), state, caller: thread::current() }
    }

    pub fn lock(&self) -> MutexGuard<'_, State<T>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn closer(&self) -> Closer<'_, T> {
        Closer(self)
    }

    /// Has the calling thread look at the board.
    pub fn ring(&self) {
        self.caller.unpark();
    }
}

impl<T: Task> State<T> {
    pub fn post(&mut self, fresh: &mut Vec<Ticket<T>>) {
        self.open.extend(fresh.drain(..));
    }

    /// Puts a question that was taken back in its place.
    pub fn put_back(&mut self, ticket: Ticket<T>) {
        let list = ticket.worker.map_or(&mut self.open, |worker| &mut self.seats[worker].own);
        list.insert(list.partition_point(|it| it.index < ticket.index), ticket);
    }

    /// Up to `most` of the earliest questions that a worker may take. With none, it is asleep.
    pub fn take(&mut self, worker: usize, most: usize) -> VecDeque<Ticket<T>> {
        let next = self.next_for(worker);
        let most = if self.waiting_bytes < MOST_WAITING_BYTES { most } else { 1 };
        let share = self.open.len().div_ceil(self.seats.len());
        let seat = &mut self.seats[worker];
        seat.is_awake = next.is_some();
        match next {
            None => VecDeque::new(),
            Some(_) if next == first(&seat.own) => {
                seat.own.drain(..most.min(seat.own.len())).collect()
            }
            Some(_) => self.open.drain(..most.min(share)).collect(),
        }
    }

    fn next_for(&self, worker: usize) -> Option<usize> {
        let next = first(&self.open).into_iter().chain(first(&self.seats[worker].own)).min();
        let has_room = self.waiting_bytes < MOST_WAITING_BYTES;
        next.filter(|&index| !self.is_closed && (has_room || index == self.due))
    }

    pub fn is_anyone_needed(&self) -> bool {
        let is_needed = |it| self.next_for(it).is_some() || self.heir_of(it).is_some();
        (0..self.seats.len()).any(|it| !self.seats[it].is_awake && is_needed(it))
    }

    /// Says whether the workers need waking, and then counts them as awake.
    pub fn rouse(&mut self) -> bool {
        let is_needed = self.is_anyone_needed();
        self.seats.iter_mut().for_each(|seat| seat.is_awake |= is_needed);
        is_needed
    }

    /// Near the cap, the bytes to which a worker should trim what it keeps for later questions.
    pub fn allowance(&self, worker: usize) -> Option<usize> {
        let (room, total) = (self.cap / 8 * 7, self.total_bytes());
        let left = room.saturating_sub(total - self.seats[worker].bytes);
        (total > room && self.seats.len() > 1).then(|| left.max(room / self.seats.len()))
    }

    /// Past the cap, all must give way to the worker that holds most. So that one always has the
    /// whole cap to grow into, as it would alone.
    pub fn heir_of(&self, worker: usize) -> Option<usize> {
        if self.total_bytes() <= self.cap || self.seats[worker].bytes == 0 {
            return None;
        }
        (0..self.seats.len()).max_by_key(|&it| self.seats[it].bytes).filter(|&it| it != worker)
    }

    /// Gives `heir` the questions that were passed to `worker`.
    pub fn bequeath(&mut self, worker: usize, heir: usize) {
        for ticket in std::mem::take(&mut self.seats[worker].own) {
            self.put_back(Ticket { worker: Some(heir), ..ticket });
        }
    }

    fn total_bytes(&self) -> usize {
        self.seats.iter().map(|seat| seat.bytes).sum()
    }
}

fn first<T: Task>(list: &VecDeque<Ticket<T>>) -> Option<usize> {
    list.front().map(|ticket| ticket.index)
}
