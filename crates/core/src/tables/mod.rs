//! The tables of rulesets: their values, their periods, and guesses at their formulas.

mod far;
mod guesses;
mod period;
mod repeat;
mod source;
mod table;
#[cfg(test)]
mod tests;
mod values;

pub(crate) use far::far_entry;
pub(crate) use guesses::guesses;
pub(crate) use period::find_period;
pub(crate) use repeat::Repeat;
pub(crate) use source::{Source, entry_count, index_of, watch};
pub(crate) use table::tabulate;

pub use period::Periodicity;
pub use table::Table;
pub use values::Values;
