//! A costly table belongs to the worker that built it, and questions that need it are passed there.

use impartial_engine::base::solver::Peers;
use std::cell::Cell;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The worker that has each costly engine.
#[derive(Default)]
pub struct Claims(Mutex<HashMap<u64, usize>>);

impl Claims {
    fn lock(&self) -> MutexGuard<'_, HashMap<u64, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn bequeath(&self, worker: usize, heir: usize) {
        self.lock().values_mut().filter(|owner| **owner == worker).for_each(|owner| *owner = heir);
    }
}

/// One worker's dealings with the claims.
pub struct Claimant {
    worker: usize,
    claims: Arc<Claims>,
    /// Set for a question that was passed here, since it may need the engines of several workers.
    pub must_answer: Cell<bool>,
    /// The worker that the question at hand belongs to, if it is another.
    pub referral: Cell<Option<usize>>,
}

impl Claimant {
    pub fn new(worker: usize, claims: Arc<Claims>) -> Self {
        Self { worker, claims, must_answer: Cell::new(false), referral: Cell::new(None) }
    }

    fn may_use(&self, owner: Option<usize>) -> bool {
        let other = owner.filter(|&owner| owner != self.worker && !self.must_answer.get());
        self.referral.update(|referral| referral.or(other));
        other.is_none()
    }
}

impl Peers for Claimant {
    fn may_make(&self, engine: u64) -> bool {
        self.may_use(self.claims.lock().get(&engine).copied())
    }

    fn has_refused(&self) -> bool {
        self.referral.get().is_some()
    }

    fn may_keep(&self, engine: u64) -> bool {
        self.may_use(Some(*self.claims.lock().entry(engine).or_insert(self.worker)))
    }
}
