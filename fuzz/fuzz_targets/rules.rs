#![no_main]

libfuzzer_sys::fuzz_target!(|rule: &str| {
    for (game, position) in [("rule", "12"), ("rule", "3, 4"), ("coins", "THHTH")] {
        impartial_fuzz::check_position(&format!("{game}[{rule}]({position})"));
    }
});
