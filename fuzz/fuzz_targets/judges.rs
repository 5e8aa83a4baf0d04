#![no_main]

use impartial::Judge;
use impartial_fuzz::{briefly, solver};

libfuzzer_sys::fuzz_target!(|input: &str| {
    for judge in Judge::all() {
        assert!(briefly(solver().judge(judge, input)).is_ok());
    }
});
