//! Puts the answers back in order, and shows the progress of the one that is due.

use super::board::{Board, News, Ticket};
use super::{Clock, Halt, Task};
use crate::session::{QUIET_START, Session};
use impartial::{Error, Progress};
use impartial_engine::base::phrase::phrase;
use indicatif::ProgressBar;
use std::collections::VecDeque;
use std::io::Write;
use std::sync::Arc;
use std::time::Instant;

type Take<'a, T> =
    dyn FnMut(&<T as Task>::Question, <T as Task>::Answer, &mut Session) -> Result<(), Halt> + 'a;

pub struct Printer<'a, T: Task> {
    board: &'a Board<'a, T>,
    session: &'a mut Session,
    take: &'a mut Take<'a, T>,
    /// The questions under way, from the one with the index `due`.
    slots: VecDeque<Slot<T>>,
    due: usize,
    bytes: usize,
    has_stopped: bool,
    halt: Option<Halt>,
    start: Instant,
    bar: Option<ProgressBar>,
}

struct Slot<T: Task> {
    question: Arc<T::Question>,
    announcement: Option<String>,
    /// With whether its job was stopped.
    answer: Option<(T::Answer, bool)>,
}

impl<'a, T: Task> Printer<'a, T> {
    pub fn new(board: &'a Board<T>, session: &'a mut Session, take: &'a mut Take<'a, T>) -> Self {
        Self {
            board,
            session,
            take,
            slots: VecDeque::new(),
            due: 0,
            bytes: 0,
            has_stopped: false,
            halt: None,
            start: Instant::now(),
            bar: None,
        }
    }

    /// How many questions are under way.
    pub fn count(&self) -> usize {
        self.slots.len()
    }

    /// The bytes of those questions.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn has_stopped(&self) -> bool {
        self.has_stopped
    }

    /// Gives a question its place in the order.
    pub fn expect(&mut self, question: T::Question) -> Ticket<T> {
        let (index, question) = (self.due + self.slots.len(), Arc::new(question));
        self.bytes += T::question_bytes(&question);
        self.slots.push_back(Slot { question: question.clone(), announcement: None, answer: None });
        Ticket { index, question, worker: None, is_announced: false }
    }

    /// Prints all that is due, and says whether there was any. A failure closes the board.
    pub fn print(&mut self) -> bool {
        let mut state = self.board.lock();
        if state.is_closed {
            return false;
        }
        let (news, was_due) = (std::mem::take(&mut state.news), self.due);
        let mut under_way = state.seats.iter().filter_map(|seat| seat.progress.as_ref());
        let progress = under_way.find(|it| it.0 == was_due).map(|it| it.1.clone());
        drop(state);
        for (index, news) in news {
            let slot = &mut self.slots[index - was_due];
            match news {
                News::Announcement(words) => slot.announcement = Some(words),
                News::Answer { answer, was_stopped } => slot.answer = Some((answer, was_stopped)),
            }
        }
        if let Err(halt) = self.hand_over() {
            self.halt = Some(halt);
            self.board.lock().is_closed = true;
            return false;
        }
        self.show(progress.filter(|_| self.due == was_due));
        self.due > was_due
    }

    /// Fails if `print` has.
    pub fn halt(&mut self) -> Result<(), Halt> {
        let is_closed = self.board.lock().is_closed;
        // A worker that panics closes the board too. The pool's scope then passes its panic on.
        let closed = || is_closed.then(|| Halt::Io(std::io::ErrorKind::Interrupted.into()));
        self.halt.take().or_else(closed).map_or(Ok(()), Err)
    }

    fn hand_over(&mut self) -> Result<(), Halt> {
        let mut freed = 0;
        while let Some(slot) = self.slots.front_mut() {
            if let Some(words) = slot.announcement.take() {
                clear(&mut self.bar);
                writeln!(self.session.out, "{words}")?;
            }
            let Some((mut answer, was_stopped)) = slot.answer.take() else { break };
            if let Clock::Each(_) = self.board.clock {
                clear(&mut self.bar);
            }
            freed += T::answer_bytes(&answer);
            if self.has_stopped {
                answer = self.board.task.answer(&slot.question, Err(Error::out_of_time()), false);
            }
            self.has_stopped |= was_stopped;
            self.bytes -= T::question_bytes(&slot.question);
            (self.take)(&slot.question, answer, self.session)?;
            self.slots.pop_front();
            self.due += 1;
        }
        self.session.out.flush()?;
        let mut state = self.board.lock();
        state.due = self.due;
        state.waiting_bytes -= freed;
        Ok(())
    }

    fn show(&mut self, progress: Option<Progress>) {
        let is_whole = matches!(self.board.clock, Clock::Whole(_));
        let progress = progress.or_else(|| {
            let mut count = Progress::default();
            (count.done, count.what) = (self.due as f64, phrase!("positions", "个局面"));
            (is_whole && self.start.elapsed() >= QUIET_START).then_some(count)
        });
        if let Some(progress) = progress {
            self.session.show(self.bar.get_or_insert_with(ProgressBar::no_length), &progress);
        }
    }
}

impl<T: Task> Drop for Printer<'_, T> {
    fn drop(&mut self) {
        clear(&mut self.bar);
    }
}

fn clear(bar: &mut Option<ProgressBar>) {
    bar.take().inspect(ProgressBar::finish_and_clear);
}
