//! The engines that a solver keeps from one question to the next.

use hashbrown::HashTable;
use impartial_kernels::order;
use rustc_hash::FxBuildHasher;
use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::hash::{BuildHasher, Hash};
use std::rc::Rc;

/// Typing a rule makes an engine for each keystroke, so their number is capped as well as their size.
const MOST_IDLE: usize = 256;
/// An engine that has this size, or has grown for this many slices, is not worth making twice.
const COSTLY_BYTES: usize = 4 << 20;
const COSTLY_SLICES: u32 = 32;

/// A table or search that is worth keeping from one question to the next.
pub trait Engine: Any {
    /// All the memory that it has allocated, used or not.
    fn bytes(&self) -> usize;
}

trait AnyEngine: Any {
    /// `None` while it is being changed.
    fn bytes(&self) -> Option<usize>;
}

impl<E: Engine> AnyEngine for RefCell<E> {
    fn bytes(&self) -> Option<usize> {
        Some(size_of::<E>() + self.try_borrow().ok()?.bytes())
    }
}

struct Cached {
    hash: u64,
    key: Box<dyn Any>,
    key_bytes: usize,
    engine: Rc<dyn AnyEngine>,
    last_used: u64,
    /// The size when it was last measured, and whether it may have changed since.
    bytes: usize,
    is_stale: bool,
    /// About how many slices of work have gone into it.
    slices: u32,
    is_known_as_costly: bool,
}

impl Cached {
    /// Whether no job holds it.
    fn is_idle(&self) -> bool {
        Rc::strong_count(&self.engine) == 1
    }
}

#[derive(Default)]
pub(super) struct Cache {
    engines: HashTable<Cached>,
    clock: u64,
}

pub(super) fn hash_of<E: Engine>(key: &(impl Hash + ?Sized)) -> u64 {
    FxBuildHasher.hash_one((TypeId::of::<E>(), key))
}

impl Cache {
    pub(super) fn get<E: Engine, K>(&mut self, key: &K) -> Option<Rc<RefCell<E>>>
    where
        K: Hash + Eq + ToOwned<Owned: 'static> + ?Sized,
    {
        let cached = self.engines.find_mut(hash_of::<E>(key), |cached| {
            (&*cached.engine as &dyn Any).is::<RefCell<E>>()
                && cached.key.downcast_ref::<K::Owned>().map(std::borrow::Borrow::borrow)
                    == Some(key)
        })?;
        self.clock += 1;
        (cached.last_used, cached.is_stale) = (self.clock, true);
        (cached.engine.clone() as Rc<dyn Any>).downcast().ok()
    }

    /// `is_costly` says that it has proved so in another cache.
    pub(super) fn insert<E: Engine, K>(&mut self, key: &K, engine: Rc<RefCell<E>>, is_costly: bool)
    where
        K: Hash + ToOwned<Owned: 'static> + ?Sized,
    {
        self.clock += 1;
        let cached = Cached {
            hash: hash_of::<E>(key),
            key: Box::new(key.to_owned()),
            key_bytes: size_of_val(key),
            engine,
            last_used: self.clock,
            bytes: 0,
            is_stale: true,
            slices: if is_costly { COSTLY_SLICES } else { 0 },
            is_known_as_costly: false,
        };
        self.engines.insert_unique(cached.hash, cached, |cached| cached.hash);
    }

    /// The bytes of all engines. Those that a job holds count as used just now.
    pub(super) fn measure(&mut self) -> usize {
        for cached in self.engines.iter_mut().filter(|cached| cached.is_stale) {
            let bytes = cached.engine.bytes();
            cached.bytes = bytes.map_or(cached.bytes, |bytes| bytes + cached.key_bytes);
            cached.is_stale = !cached.is_idle();
            if cached.is_stale {
                self.clock += 1;
                cached.last_used = self.clock;
            }
        }
        self.engines.iter().map(|cached| cached.bytes).sum()
    }

    /// Counts a slice of work for each engine that a job holds.
    pub(super) fn count_slice(&mut self) {
        for cached in self.engines.iter_mut().filter(|cached| cached.is_stale) {
            cached.slices = cached.slices.saturating_add(u32::from(!cached.is_idle()));
        }
    }

    /// Asks `may_keep` once about each engine that has become costly, and drops those it refuses.
    /// An engine with no key serves unrelated positions, so a second one repeats little of its work.
    pub(super) fn review(&mut self, may_keep: impl Fn(u64) -> bool) {
        self.measure();
        self.engines.retain(|cached| {
            let is_costly = cached.bytes >= COSTLY_BYTES || cached.slices >= COSTLY_SLICES;
            let is_news = is_costly && cached.key_bytes > 0 && !cached.is_known_as_costly;
            cached.is_known_as_costly |= is_news;
            !is_news || may_keep(cached.hash)
        });
    }

    /// As `fit`, but it spares the engine that was used last, which the next question may well want.
    pub(super) fn trim(&mut self, room: usize) {
        let last = self.engines.iter().max_by_key(|cached| cached.last_used);
        let _spared = last.map(|cached| cached.engine.clone());
        self.fit(room);
    }

    /// Drops idle engines until the rest fit in `room` bytes, and says whether they do.
    pub(super) fn fit(&mut self, room: usize) -> bool {
        let mut total = self.measure();
        if total <= room && self.engines.len() <= MOST_IDLE {
            return true;
        }
        let mut idle = Vec::from_iter(self.engines.iter().filter(|cached| cached.is_idle()));
        order::sort_by_key(&mut idle, |cached| cached.last_used);
        let mut dropped = 0;
        while total > room && dropped < idle.len() {
            total -= idle[dropped].bytes;
            dropped += 1;
        }
        // For their number, the smallest of the older half go: a crowd of small engines must not
        // push out a long table.
        let older = &mut idle[dropped..];
        let (surplus, count) = (older.len().saturating_sub(MOST_IDLE), older.len());
        order::sort_by_key(&mut older[..count.saturating_sub(MOST_IDLE / 2)], |cached| {
            cached.bytes
        });
        let dropped = Vec::from_iter(idle[..dropped + surplus].iter().map(|it| it.last_used));
        self.engines.retain(|cached| !dropped.contains(&cached.last_used));
        total <= room
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::error::ErrorCode;
    use crate::base::solver::{Limits, Solver};

    const MEGABYTE: usize = 1 << 20;

    struct Weight(usize);

    impl Engine for Weight {
        fn bytes(&self) -> usize {
            self.0
        }
    }

    fn solver(megabytes: usize) -> Solver {
        Solver::new(Limits { memory: megabytes * MEGABYTE + 10_000, ..Limits::default() })
    }

    fn keep(solver: &Solver, key: u32, megabytes: usize) -> Rc<RefCell<Weight>> {
        solver.engine(&key, || Weight(megabytes * MEGABYTE))
    }

    fn is_kept(solver: &Solver, key: u32) -> bool {
        keep(solver, key, 0).borrow().0 > 0
    }

    #[test]
    fn a_key_is_scoped_by_its_type_and_by_the_engine_s() {
        struct Other;
        impl Engine for Other {
            fn bytes(&self) -> usize {
                0
            }
        }
        let solver = solver(9);
        keep(&solver, 7, 1);
        solver.engine(&7_u32, || Other);
        assert_eq!(solver.engine(&7_i32, || Weight(2)).borrow().0, 2);
        assert!(is_kept(&solver, 7));
    }

    #[test]
    fn only_what_was_used_least_recently_gives_way() {
        let solver = solver(3);
        for key in [1, 2, 3, 1, 4] {
            keep(&solver, key, 1);
        }
        assert_eq!([1, 2, 3, 4].map(|key| is_kept(&solver, key)), [true, false, true, true]);
    }

    #[test]
    fn an_engine_is_in_use_for_as_long_as_a_job_holds_it() {
        let solver = solver(2);
        let held = keep(&solver, 1, 1);
        keep(&solver, 2, 1);
        solver.check_memory().unwrap();
        drop(held);
        keep(&solver, 3, 1);
        assert_eq!([1, 2].map(|key| is_kept(&solver, key)), [true, false]);
    }

    #[test]
    fn growth_is_counted_even_while_the_engine_is_borrowed() {
        let solver = solver(2);
        let held = keep(&solver, 1, 1);
        held.borrow_mut().0 = 3 * MEGABYTE;
        assert!(solver.check_memory().is_err());
        let _changing = held.borrow_mut();
        assert!(solver.check_memory().is_err());
    }

    #[test]
    fn a_crowd_of_small_engines_is_capped_and_spares_a_large_one() {
        let solver = solver(100);
        keep(&solver, 0, 1);
        for key in 1..=1000_u32 {
            solver.engine(&key, || Weight(1));
        }
        assert_eq!([0, 1, 1000].map(|key| is_kept(&solver, key)), [true, false, true]);
    }

    #[test]
    fn memory_that_jobs_hold_counts_until_they_let_go() {
        let solver = solver(3);
        keep(&solver, 1, 2);
        let (mut first, mut second) = (solver.hold(), solver.hold());
        first.set(2 * MEGABYTE).unwrap();
        assert!(!is_kept(&solver, 1));
        assert_eq!(second.set(2 * MEGABYTE).unwrap_err().code(), ErrorCode::Memory);
        drop(first);
        assert_eq!(second.set(3 * MEGABYTE), Ok(()));
    }
}
