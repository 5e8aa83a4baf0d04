#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| impartial_fuzz::check_position(text));
