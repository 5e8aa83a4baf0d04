//! The tuned loops: tables of heap games with their periods, and stone merging.
#![allow(dead_code, unused_imports)]

mod merge;
mod period;
mod rule;
mod simd;
mod table;
#[cfg(test)]
mod tests;
mod textbook;
mod threads;

pub(crate) use merge::{MergePlan, MergeSolver, group_size};
pub(crate) use period::Period;
pub(crate) use rule::HeapRule;
pub(crate) use table::HeapTable;
