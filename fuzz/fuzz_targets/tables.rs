//! A period that is called proved must hold in the table.
#![no_main]

use impartial_fuzz::{briefly, solver};

libfuzzer_sys::fuzz_target!(|ruleset: &str| {
    let solver = solver();
    let table = |to| briefly(solver.table(ruleset, &[to])).ok();
    let Some(table) = table(60).or_else(|| table(4)) else { return };
    let Ok(found) = briefly(solver.period(&table.ruleset)) else { return };
    if let (true, Some(start), Some(period), Some(saltus)) =
        (found.proved, found.preperiod, found.period, found.saltus)
    {
        let from = |n: u64| table.values().skip(usize::try_from(n).unwrap_or(usize::MAX));
        for (value, later) in from(start).zip(from(start.saturating_add(period))) {
            assert_eq!(value + saltus, later);
        }
    }
});
