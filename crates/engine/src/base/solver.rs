//! What all jobs share: the limits, the fuel, and the engines that keep their work between questions.

use crate::base::cache::{Cache, hash_of};
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::job::{Progress, Task};
use crate::base::phrase::phrase;
use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::hash::Hash;
use std::rc::Rc;
use std::task::Poll;

pub use crate::base::cache::Engine;

/// The fuel between two yields: about a millisecond.
pub const SLICE: u64 = 1_000_000;
const MEGABYTE: usize = 1 << 20;
/// The fuel charged for the last slice of some work, since how much of it was used is not known.
pub(crate) const LAST_SLICE: u64 = SLICE / 16;
/// Memory that a job holds is checked each time that it has grown by this much.
const HELD_STEP: usize = 1 << 16;

/// What a [`Solver`] may use.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// The bytes that tables and searches may hold together.
    pub memory: usize,
    /// The bytes of a search's transposition table. A full one slows the search, and no more.
    pub search_memory: usize,
    /// The threads to use where they pay.
    pub threads: usize,
}

impl Default for Limits {
    fn default() -> Self {
        let (memory, search_memory) =
            if cfg!(target_family = "wasm") { (1024, 256) } else { (2048, 1024) };
        Self { memory: memory * MEGABYTE, search_memory: search_memory * MEGABYTE, threads: 1 }
    }
}

/// What one slice of an [`Engine`]'s work came to.
pub enum Work<T> {
    Busy(Progress),
    Done(T),
}

/// The solvers that work beside one on other threads, so that only one of them builds a costly
/// engine. An engine is known by a hash: a collision costs only time.
pub trait Peers {
    /// Whether the question at hand may make this engine. If not, its job yields at once, and must
    /// be dropped along with any answer. The next [`Solver::review`] then asks about the engine.
    fn may_make(&self, engine: u64) -> bool;

    /// Whether the question at hand has been refused an engine.
    fn has_refused(&self) -> bool;

    /// Whether to keep an engine that has just proved costly.
    fn may_keep(&self, engine: u64) -> bool;
}

/// Answers questions about positions, and keeps what it learns for the next one.
#[derive(Clone, Default)]
pub struct Solver(Rc<Shared>);

#[derive(Default)]
struct Shared {
    limits: Limits,
    fuel: Cell<u64>,
    out_of_time: Cell<bool>,
    progress: Cell<Option<Progress>>,
    cache: RefCell<Cache>,
    /// The bytes of every [`Held`].
    held: Cell<usize>,
    /// How many calls of [`Solver::within`] are counting the slices of the work that runs now.
    budgets: Cell<u32>,
    /// Whether the work that runs now has been paid for already.
    is_prepaid: Cell<bool>,
    /// The solver that a [`Solver::fresh`] one borrows long tables from.
    lender: Option<Solver>,
    peers: Option<Rc<dyn Peers>>,
}

/// Memory that a job holds itself, such as a search's stack. It counts against the solver's cap
/// until this is dropped.
pub struct Held {
    solver: Solver,
    bytes: usize,
}

impl Held {
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Says how much is held now. Fails if that does not fit, even with idle engines dropped.
    pub fn set(&mut self, bytes: usize) -> Result<()> {
        let has_grown = bytes / HELD_STEP > self.bytes / HELD_STEP;
        self.count(bytes);
        if has_grown { self.solver.check_memory() } else { Ok(()) }
    }

    fn count(&mut self, bytes: usize) {
        self.solver.0.held.update(|total| total - self.bytes + bytes);
        self.bytes = bytes;
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.count(0);
    }
}

impl Solver {
    /// A solver that keeps within `limits`.
    pub fn new(limits: Limits) -> Self {
        Self::among(limits, None)
    }

    /// As `new`, for one of several that share out a list of questions.
    pub fn among(limits: Limits, peers: Option<Rc<dyn Peers>>) -> Self {
        let search_memory = limits.search_memory.min(limits.memory / 2);
        let limits = Limits { search_memory, ..limits };
        Self(Rc::new(Shared { limits, peers, ..Shared::default() }))
    }

    /// Tells its peers of the engines that have become costly.
    pub fn review(&self) {
        if let Some(peers) = self.peers() {
            self.0.cache.borrow_mut().review(|engine| peers.may_keep(engine));
        }
    }

    /// Drops idle engines to come down to `bytes`, but never the one that was used last.
    pub fn trim(&self, bytes: usize) {
        self.0.cache.borrow_mut().trim(bytes.saturating_sub(self.0.held.get()));
    }

    /// The WebAssembly has one thread, and so none of the code for more.
    fn peers(&self) -> Option<&dyn Peers> {
        self.0.peers.as_deref().filter(|_| !cfg!(target_family = "wasm"))
    }

    pub fn limits(&self) -> Limits {
        self.0.limits
    }

    /// Charges for work done, and yields once a slice is spent. Fails when time has run out.
    pub fn spend(&self, fuel: u64) -> impl Future<Output = Result<()>> {
        let left = &self.0.fuel;
        left.set(left.get().saturating_sub(fuel));
        poll_fn(move |_| match left.get() {
            0 if self.0.out_of_time.get() => Poll::Ready(Err(Error::out_of_time())),
            0 => Poll::Pending,
            _ => Poll::Ready(Ok(())),
        })
    }

    pub fn report(&self, progress: Progress) {
        self.0.progress.set(Some(progress));
    }

    /// The engine of this type that is kept under `key`, made if there is none. An engine that is
    /// one of a kind has the key `&()`. Never hold its borrow across an `await`.
    pub fn engine<E: Engine, K>(&self, key: &K, make: impl FnOnce() -> E) -> Rc<RefCell<E>>
    where
        K: Hash + Eq + ToOwned<Owned: 'static> + ?Sized,
    {
        let kept = self.0.cache.borrow_mut().get(key);
        kept.unwrap_or_else(|| {
            let engine = Rc::new(RefCell::new(make()));
            let is_refused = self.peers().is_some_and(|it| !it.may_make(hash_of::<E>(key)));
            if is_refused {
                self.0.fuel.set(0);
            }
            self.0.cache.borrow_mut().insert(key, engine.clone(), is_refused);
            self.make_room();
            engine
        })
    }

    /// Starts to count memory that the caller holds outside any engine.
    pub fn hold(&self) -> Held {
        Held { solver: self.clone(), bytes: 0 }
    }

    /// Calls `slice` with fuel until it is done, yielding and checking memory in between.
    pub async fn work<T>(&self, mut slice: impl FnMut(u64) -> Result<Work<T>>) -> Result<T> {
        loop {
            // Once time is up, only an answer that is at hand is wanted.
            let is_over = self.0.out_of_time.get() || self.peers().is_some_and(Peers::has_refused);
            match slice(if is_over { 1 } else { SLICE })? {
                Work::Done(answer) => {
                    self.spend(LAST_SLICE).await.ok();
                    return Ok(answer);
                }
                Work::Busy(progress) => self.report(progress),
            }
            self.check_memory()?;
            self.spend(SLICE).await?;
        }
    }

    /// Runs `task` for about `fuel` at most, and gives `None` if that was not enough.
    pub fn within<T>(
        &self,
        fuel: u64,
        mut task: Task<'_, T>,
    ) -> impl Future<Output = Result<Option<T>>> {
        let (mut slices, budgets) = (fuel / SLICE, &self.0.budgets);
        poll_fn(move |context| {
            let outer = budgets.replace(budgets.get() + u32::from(fuel < u64::MAX));
            let poll = task.as_mut().poll(context);
            budgets.set(outer);
            match poll {
                Poll::Ready(answer) => Poll::Ready(answer.map(Some)),
                Poll::Pending if self.0.is_prepaid.get() => Poll::Pending,
                Poll::Pending if slices == 0 => Poll::Ready(Ok(None)),
                Poll::Pending => {
                    slices -= 1;
                    Poll::Pending
                }
            }
        })
    }

    /// Runs `task` on a solver that knows nothing, so that what it finds within any budget does not
    /// depend on earlier questions. It has this one's fuel and memory, and [loans](super::loan).
    pub async fn fresh<T>(&self, task: impl AsyncFnOnce(&Self) -> Result<T>) -> Result<T> {
        let lender = Some(self.clone());
        let own = Self(Rc::new(Shared { limits: self.limits(), lender, ..Shared::default() }));
        let (mut task, mut held) = (Box::pin(task(&own)), self.hold());
        poll_fn(|context| {
            own.refuel();
            own.set_out_of_time(self.is_out_of_time());
            let poll = task.as_mut().poll(context);
            self.0.progress.set(own.take_progress());
            held.count(own.bytes());
            self.make_room();
            poll
        })
        .await
    }

    /// The solver that made this one, if it is a [`Solver::fresh`] one.
    pub(crate) fn lender(&self) -> Option<&Self> {
        self.0.lender.as_ref()
    }

    /// Whether the work that runs now may be cut short by [`Solver::within`].
    pub(super) fn is_on_a_budget(&self) -> bool {
        self.0.budgets.get() > 0
    }

    /// Does work that has been paid for already: it yields, but leaves fuel and budgets as they were.
    pub(super) async fn prepaid<T>(&self, work: impl Future<Output = T>) -> T {
        let fuel = self.0.fuel.get();
        self.0.is_prepaid.set(true);
        let answer = work.await;
        self.0.is_prepaid.set(false);
        self.0.fuel.set(fuel);
        answer
    }

    /// The memory that engines and jobs hold now.
    pub fn bytes(&self) -> usize {
        self.0.cache.borrow_mut().measure() + self.0.held.get()
    }

    /// Work that grows an engine calls this about once a slice.
    pub fn check_memory(&self) -> Result<()> {
        if self.peers().is_some() {
            self.0.cache.borrow_mut().count_slice();
        }
        if self.make_room() { Ok(()) } else { Err(self.out_of_memory()) }
    }

    pub fn out_of_memory(&self) -> Error {
        let megabytes = self.0.limits.memory / MEGABYTE;
        let message = phrase!(
            "The work outgrew its {} MB of memory.",
            "计算超出了 {} MB 的内存上限。",
            megabytes
        );
        Error::new(ErrorCode::Memory, message)
    }

    /// Drops idle engines until all is within the cap, and says whether it is.
    fn make_room(&self) -> bool {
        let room = self.0.limits.memory.checked_sub(self.0.held.get());
        self.0.cache.borrow_mut().fit(room.unwrap_or(0)) && room.is_some()
    }

    pub fn refuel(&self) {
        self.0.fuel.set(SLICE);
    }

    pub fn take_progress(&self) -> Option<Progress> {
        self.0.progress.take()
    }

    pub fn is_out_of_time(&self) -> bool {
        self.0.out_of_time.get()
    }

    pub fn set_out_of_time(&self, out_of_time: bool) {
        self.0.out_of_time.set(out_of_time);
    }
}
