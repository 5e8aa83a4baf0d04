//! The first character picks the judge, and the rest is its input.
#![no_main]

use impartial::Judge;
use impartial_fuzz::{briefly, solver};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut characters = text.chars();
    let Some(first) = characters.next() else { return };
    let (judge, input) = (&Judge::all()[first as usize % Judge::all().len()], characters.as_str());
    let judged = briefly(solver().judge(judge, input)).unwrap();
    assert!(judged.cases.is_sorted_by_key(|case| case.line));
});
