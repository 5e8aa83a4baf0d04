//! Impartial games and their Sprague-Grundy values.

mod kernels;
mod language;
mod search;
