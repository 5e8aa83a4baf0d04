//! Which of Cram's options to search first. The weights were tuned on boards of 30 to 42 cells.
//!
//! The order also decides which of several winning moves is found first.

use super::bitboard::Bitboard;
use crate::search::bits::Bits;

/// A guess at the logarithm of the work that it takes to prove the value of `region`.
pub(super) fn difficulty<B: Bits>(board: &Bitboard<B>, region: B) -> i32 {
    let stride = board.stride;
    let [left, right, up, down] = board.sides(region);
    let (lying, upright, aslant) = (region & right, region & down, down >> 1);
    // Dominoes with free cells on opposite sides, which are in the thick of the region.
    let central_lying = lying & ((up | up >> 1) & (down | aslant) | left & right >> 1);
    let central_upright =
        upright & ((left | left >> stride) & (right | aslant) | up & down >> stride);
    let blocks = lying & down & aslant;
    let size = (region.count() & !1) + lying.count() + upright.count();
    (16 * size + 12 * (central_lying.count() + central_upright.count()) - 20 * blocks.count())
        as i32
}

/// What it adds to the difficulty that the value sought is `goal`. A large value is seldom met,
/// and its proof needs an option of each smaller value.
pub(super) fn goal_difficulty(goal: u32) -> i32 {
    if goal > 3 { 110 } else { 0 }
}

/// The rank up to which the options of `region` are asked for the value `goal` before smaller values.
///
/// To show that no option has a rare value is far more work than to find the region's own, so only
/// much easier options are asked. Values over 3 are rare, and so are 2 and 3 in a large region
/// that is not narrow.
pub(super) fn patience<B: Bits>(board: &Bitboard<B>, region: B, goal: u32) -> i32 {
    match goal {
        4.. => difficulty(board, region) - 300,
        2.. if board.rows > 3 && region.count() >= 32 => difficulty(board, region) - 250,
        _ => i32::MAX,
    }
}

/// How often something has succeeded, out of `CERTAIN`, in about its last 2^`MEMORY` trials.
#[derive(Clone, Copy, Default)]
struct Rate<const MEMORY: u32>(i32);

impl<const MEMORY: u32> Rate<MEMORY> {
    const CERTAIN: i32 = 1 << 20;

    fn learn(&mut self, succeeded: bool) {
        self.0 += (i32::from(succeeded) * Self::CERTAIN - self.0) >> MEMORY;
    }

    fn times(self, weight: i32) -> i32 {
        self.0 * weight / Self::CERTAIN
    }
}

/// The steps that are told apart, which are all those of the narrowest bitboard.
const STEPS: usize = 128;

/// How often each step has been the move sought. Starting from 0 keeps the search to the same few
/// replies, so it meets the same positions again.
pub(super) struct History {
    /// In the long run, and lately.
    steps: Vec<(Rate<10>, Rate<5>)>,
    /// As the reply to each other step.
    replies: Vec<Rate<4>>,
}

impl History {
    pub(super) fn new(steps: usize) -> Self {
        Self {
            steps: vec![Default::default(); steps],
            replies: vec![Rate::default(); STEPS * STEPS],
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.steps) + size_of_val(&*self.replies)
    }

    fn reply(before: u32, step: u32) -> usize {
        (before as usize * STEPS + step as usize) % (STEPS * STEPS)
    }

    /// What the record of `step`, played after `before`, takes off the difficulty.
    #[inline]
    pub(super) fn promise(&self, before: u32, step: u32) -> i32 {
        let (always, lately) = self.steps[step as usize];
        always.times(640) + lately.times(128) + self.replies[Self::reply(before, step)].times(144)
    }

    pub(super) fn learn(&mut self, before: u32, step: u32, succeeded: bool) {
        let (always, lately) = &mut self.steps[step as usize];
        always.learn(succeeded);
        lately.learn(succeeded);
        self.replies[Self::reply(before, step)].learn(succeeded);
    }
}
