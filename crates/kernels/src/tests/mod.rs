//! Holds every kernel that this machine can run to the textbook loop and to published values.

mod periods;
mod published;
mod textbook;

use super::simd::Simd;
use super::splitting::Kind;
use super::table::Kernel;
use super::{HeapRule, HeapTable};
use fastrand::Rng;

/// The rule of an octal code such as `0.137`, or of `grundy`.
fn rule(code: &str) -> HeapRule {
    let digits = code.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0');
    if code == "grundy" { HeapRule::Grundy } else { HeapRule::Octal(digits.collect()) }
}

fn random_code(random: &mut Rng, most_digits: u64) -> HeapRule {
    let first = if random.u64(..100) < 20 { 4 } else { 0 };
    let digits: Vec<_> =
        (0..random.u64(1..=most_digits)).map(|_| random.usize(..8) as u8).collect();
    HeapRule::Octal([&[first], &digits[..]].concat())
}

fn random_amounts(random: &mut Rng, ranges: u64, widest_gap: u64, widest: u64) -> HeapRule {
    let mut high = 0;
    let range = |_| {
        let low = high + random.u64(1..=widest_gap);
        high = low + random.u64(0..=1) * random.u64(0..=widest);
        (low, high)
    };
    HeapRule::Subtraction((0..ranges).map(range).collect())
}

/// A table that computes every heap, since it never looks for a period.
fn without_period(rule: &HeapRule, simd: Simd) -> HeapTable {
    let mut table = HeapTable::with_simd(rule.clone(), simd);
    table.next_look = usize::MAX;
    table
}

/// Heaps `0..len`, computed in slices of about `fuel`.
fn fill(table: &mut HeapTable, len: usize, fuel: u64) -> Vec<u32> {
    while table.get(len as u64 - 1).is_none() {
        table.advance(len as u64 - 1, fuel);
    }
    let mut values = Vec::new();
    table.copy_values(0..len as u64, &mut values);
    values
}

fn want(table: &mut HeapTable, kind: Kind) {
    let Kernel::Splitting(kernel) = &mut table.kernel else { panic!("not a splitting game") };
    kernel.wanted = Some(kind);
}

fn kind_of(table: &HeapTable) -> Kind {
    let Kernel::Splitting(kernel) = &table.kernel else { panic!("not a splitting game") };
    kernel.kind()
}

#[track_caller]
fn assert_same(values: &[u32], expected: &[u32], rule: &HeapRule, simd: Simd) {
    assert_eq!(values.len(), expected.len());
    let wrong = values.iter().zip(expected).position(|(value, expected)| value != expected);
    assert_eq!(wrong, None, "the first wrong heap of {rule:?} with {simd:?}");
}

fn assert_textbook(rule: &HeapRule, len: usize) {
    let expected = textbook::table(rule, len);
    for simd in Simd::available() {
        assert_same(&fill(&mut without_period(rule, simd), len, 50_000), &expected, rule, simd);
    }
}

#[test]
fn random_codes() {
    let mut random = Rng::with_seed(7);
    for _ in 0..40 {
        assert_textbook(&random_code(&mut random, 4), 3500);
    }
    for _ in 0..10 {
        assert_textbook(&random_code(&mut random, 200), 600);
    }
    for code in ["0.0", "4.0", "0.1", "0.3", "0.3000", "0.007", "0.106", "grundy"] {
        assert_textbook(&rule(code), 5000);
    }
}

#[test]
fn any_method_may_take_over_from_another() {
    use Kind::{Blocks, Runs, Scan};
    let mut random = Rng::with_seed(8);
    let named =
        ["0.007", "0.6", "0.16", "0.106", "0.142", "0.164", "0.364", "0.564", "4.064", "grundy"];
    let orders = [[Blocks, Scan, Runs, Blocks], [Runs, Scan, Blocks, Runs]];
    let mut changes = 0;
    for rule in named.map(rule).into_iter().chain((0..8).map(|_| random_code(&mut random, 5))) {
        let expected = textbook::table(&rule, 9000);
        for (simd, order) in Simd::available().flat_map(|simd| orders.map(|order| (simd, order))) {
            let mut table = without_period(&rule, simd);
            for (len, kind) in [3000, 4800, 6000, 9000].into_iter().zip(order) {
                let before = kind_of(&table);
                want(&mut table, kind);
                assert_same(&fill(&mut table, len, 1), &expected[..len], &rule, simd);
                changes += usize::from(before != kind_of(&table));
            }
        }
    }
    assert!(changes >= 90 * Simd::available().count(), "{changes}");
}

/// The rows slide in all of these. In 0.376 and 0.143 rare heaps keep coming, so their reach grows.
/// In 0.106, 0.142 and 0.324 parity counts, 0.364 has values past 512, and 0.564 past 1024.
#[test]
fn long_tables_agree_with_each_other_and_at_random_heaps_with_the_textbook() {
    let mut random = Rng::with_seed(9);
    let by_blocks = ["0.376", "0.143", "0.106", "0.142", "0.324", "0.364", "0.56", "grundy"];
    let games = by_blocks.map(|code| (code, 140_000, Kind::Blocks));
    for (code, len, kind) in games.into_iter().chain([("0.564", 40_000, Kind::Runs)]) {
        let rule = rule(code);
        let mut scanned = without_period(&rule, Simd::best());
        want(&mut scanned, Kind::Scan);
        let expected = fill(&mut scanned, len, u64::MAX);
        for heap in (0..30).map(|_| random.usize(..len)) {
            assert_eq!(expected[heap], textbook::next_value(&rule, &expected[..heap]));
        }
        for simd in Simd::available() {
            let mut table = without_period(&rule, simd);
            assert_same(&fill(&mut table, len, 1_000_000), &expected, &rule, simd);
            assert_eq!(kind_of(&table), kind, "{code} with {simd:?}");
        }
    }
}

#[test]
fn values_may_be_wider_than_the_sieve() {
    let rule = rule(&format!("0.0{}4", "3".repeat(34_000)));
    let values = fill(&mut without_period(&rule, Simd::best()), 42_000, u64::MAX);
    assert!(values.iter().any(|&value| value >= 1 << 14));
    for heap in (0..values.len()).step_by(211) {
        assert_eq!(values[heap], textbook::next_value(&rule, &values[..heap]));
    }
    assert_textbook(&self::rule(&format!("4.{}", "3".repeat(4200))), 5500);
}

#[test]
fn threads_change_nothing() {
    for rule in ["0.007", "0.164"].map(rule) {
        let [alone, together] = [1, 3].map(|threads| {
            let mut table = without_period(&rule, Simd::best());
            want(&mut table, Kind::Scan);
            table.set_threads(threads);
            fill(&mut table, 50_000, 1_000_000)
        });
        assert_same(&together, &alone, &rule, Simd::best());
    }
}

#[test]
fn random_subtraction_games() {
    let mut random = Rng::with_seed(10);
    for (ranges, widest_gap, widest) in
        [(3, 9, 3), (5, 200, 3), (60, 20, 2), (3, 50, 300), (20, 30, 40)]
    {
        for _ in 0..8 {
            assert_textbook(&random_amounts(&mut random, ranges, widest_gap, widest), 2500);
        }
    }
    assert_textbook(
        &HeapRule::Subtraction(vec![(2, 2), (5, u64::MAX - 2), (u64::MAX, u64::MAX)]),
        500,
    );
}

#[test]
fn listed_amounts_outgrow_bits_and_then_bytes() {
    let mut random = Rng::with_seed(11);
    let mut widths = Vec::new();
    for (ranges, widest_gap, widest) in [(150, 30, 0), (120, 3, 14), (200, 3, 20), (900, 2, 5)] {
        for _ in 0..3 {
            let rule = random_amounts(&mut random, ranges, widest_gap, widest);
            assert_textbook(&rule, 4000);
            widths.extend(textbook::table(&rule, 4000).into_iter().max());
        }
    }
    assert!(widths.iter().any(|width| (32..255).contains(width)), "{widths:?}");
    assert!(widths.iter().any(|&width| width > 255), "{widths:?}");
}

#[test]
fn wide_ranges_make_large_values() {
    let rule = HeapRule::Subtraction(vec![(1, 300_000), (300_002, 300_002), (400_000, 450_000)]);
    let values = fill(&mut without_period(&rule, Simd::best()), 800_000, u64::MAX);
    assert!(values.iter().any(|&value| value >= 1 << 18));
    for heap in (0..values.len()).step_by(9973) {
        assert_eq!(values[heap], textbook::next_value(&rule, &values[..heap]));
    }
}

#[test]
fn one_range_is_answered_at_once() {
    for (low, high) in [(1, 1), (1, 4), (3, 3), (3, 7), (5, 40)] {
        let rule = HeapRule::Subtraction(vec![(low, high)]);
        let mut values = Vec::new();
        HeapTable::new(rule.clone()).copy_values(0..200, &mut values);
        assert_eq!(values, textbook::table(&rule, 200));
    }
    let touching = HeapTable::new(HeapRule::Subtraction(vec![(1, 5), (6, 10_u64.pow(18))]));
    assert_eq!(touching.get(10_u64.pow(18) + 3), Some(2));
    let widest = HeapTable::new(HeapRule::Subtraction(vec![(1, u64::MAX)]));
    assert_eq!((widest.get(u64::MAX), widest.period()), (Some(u64::MAX), None));
}
