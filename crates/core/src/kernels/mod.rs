//! The tuned loops: tables of heap games with their periods, and stone merging.
#![allow(dead_code, unused_imports)]

mod period;
mod rule;
mod table;
mod textbook;

pub(crate) use period::Period;
pub(crate) use rule::HeapRule;
pub(crate) use table::HeapTable;
