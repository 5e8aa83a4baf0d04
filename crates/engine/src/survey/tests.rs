use super::*;
use crate::base::error::ErrorCode;
use crate::base::job::block_on;
use crate::base::phrase::Language;
use crate::suite::{PlainSearch, position};

const TRIPLES: &str = "(a, b, c) for c in 1..9 for b in 1..c for a in 1..b";

fn survey(ruleset: &str, over: &str) -> Survey {
    let mut survey = Survey::of(ruleset).unwrap();
    survey.over(over).unwrap();
    survey
}

fn run(survey: &Survey) -> (Vec<SurveyRow>, SurveySummary) {
    let (solver, mut rows) = (Solver::default(), Vec::new());
    let mut keep = |row| {
        rows.push(row);
        Ok(())
    };
    let summary = block_on(&solver, survey.run(&solver, &mut keep));
    (rows, summary)
}

fn around(text: &str) -> Survey {
    let game = position(text).components.remove(0);
    let name = game.ruleset().name();
    survey(&name, &family_around(&CATALOG.parse_ruleset(&name).unwrap().0, &*game).unwrap())
}

#[test]
fn every_row_agrees_with_plain_search() {
    let mut search = PlainSearch::default();
    for ruleset in ["nim", "misere kayles", "moore[2]"] {
        let (rows, summary) =
            run(&survey(ruleset, "(a, b, c) for a in 0..3 for b in 0..3 for c in 0..3"));
        assert_eq!((rows.len(), summary.counts.win + summary.counts.loss), (64, 64));
        for row in rows {
            let position = position(&row.position);
            assert_eq!(row.result, Some(GameResult::of(search.wins(&position))), "{position}");
            assert_eq!(row.value.is_none(), position.is_misere(), "{position}");
        }
    }
}

#[test]
fn a_guess_gives_its_first_counterexample() {
    let guessed = |guess| {
        let mut survey = survey("nim", TRIPLES);
        survey.guess(guess).unwrap();
        survey.only(GameResult::Loss);
        let (rows, summary) = run(&survey);
        assert_eq!((rows.len(), summary.counts.win), (8, 157));
        summary.guess.map(|it| (it.holds, it.counterexample)).unwrap()
    };
    assert_eq!(guessed("a + b == c"), (Some(false), Some("nim(1, 1, 2)".into())));
    assert_eq!(guessed("(a xor b) == c"), (Some(true), None));
}

#[test]
fn draws_are_counted() {
    let rule = "loopy rule[(n) -> (n - 1) if n < 3; (n) -> (n) if n >= 3]";
    let counts = run(&survey(rule, "(n) for n in 0..5")).1.counts;
    assert_eq!(counts, SurveyCounts { win: 1, loss: 2, draw: 3, unknown: 0 });
}

#[test]
fn a_bad_position_ends_the_survey_and_is_named() {
    let mut survey = survey("welter", "(a, 2) for a in 0..3");
    survey.guess("a == 3").unwrap();
    let (rows, summary) = run(&survey);
    assert_eq!((rows.len(), summary.guess.unwrap().holds), (2, None));
    assert!(summary.cut_short.unwrap().to_string().contains("At (2, 2):"));
}

#[test]
fn an_error_names_its_position_once() {
    let told = |survey: &Survey| run(survey).1.cut_short.unwrap().message().clone();
    let in_rule = told(&survey("rule[(n) -> (6 / (n - 2)) if n > 1]", "(n) for n in 0..5"));
    assert_eq!(
        in_rule.text(Language::English),
        "At the position (2), “6 / (n - 2)” divides by zero."
    );
    let mut guessed = survey("nim", "(a, b) for b in 1..3 for a in 0..b");
    guessed.guess("b / a == 1").unwrap();
    assert_eq!(told(&guessed).text(Language::English), "At (0, 1): “b / a” divides by zero.");
    assert!(told(&guessed).text(Language::Chinese).starts_with("在 (0, 1) 处：“b / a”"));
}

#[test]
fn the_family_of_a_position_leads_to_its_pattern() {
    let rising = "rule[(a) -> (put(a, i, v)) for i in indices(a) for v in 0..a[i]-1 if i == 0 or v >= a[i-1]]";
    for (text, words) in [
        ("nim(3, 4, 5)".into(), "the XOR of the numbers"),
        ("moore[2](3, 4, 5, 6)".into(), "a multiple of 3 ones"),
        ("silver-dollar(2, 5, 9)".into(), "the empty places"),
        (format!("{rising}([1, 3, 4, 7])"), "alternate gaps, starting with the last,"),
    ] {
        let summary = run(&around(&text)).1;
        assert!(summary.patterns[0].text(Language::English).contains(words), "{text}");
    }
    assert_eq!(run(&around("wythoff(3, 5)")).1.patterns, []);
    let strings = run(&around(r#"rule[(s) -> (s[1:]) if len(s) > 0]("abba")"#)).1;
    assert_eq!((strings.counts.loss, strings.cut_short), (16, None));
}

#[test]
fn the_family_of_a_blank_board_has_its_other_sizes() {
    for board in [r#""+++""#, r#"["..", ".."]"#] {
        let counts = run(&around(&format!("rule[(s) -> (s[1:]) if len(s) > 0]({board})"))).1.counts;
        assert_eq!((counts.win, counts.loss), (8, 8), "{board}");
    }
}

#[test]
fn alternate_items_are_guessed_once_and_from_the_end_that_fits() {
    for (lengths, words) in
        [("[4]", "the last,"), ("[3]", "the last but one,"), ("2..4", "the second,")]
    {
        let over = format!("(a) for n in {lengths} for a in product(repeat(0..2, n))");
        let stairs = "rule[(a) -> (put(put(a, i, a[i] - k), i - 1, a[i-1] + k)) for i in 1..len(a)-1 for k in 1..a[i]]";
        let patterns = run(&survey(stairs, &over)).1.patterns;
        let guesses = patterns.iter().map(|it| it.text(Language::English));
        let guesses = Vec::from_iter(guesses.filter(|it| it.contains("alternate")));
        assert!(guesses.len() == 1 && guesses[0].contains(words), "{lengths}: {guesses:?}");
    }
}

#[test]
fn a_template_writes_what_a_program_reads() {
    let mut survey = survey(
        "rule[(a, k) -> (a[k:], k) if len(a) >= k]",
        "(a, k) for a in [[4, 5]] for k in [1]",
    );
    survey.template(r"{len(a)} {k}\n{a}").unwrap();
    assert_eq!(run(&survey).0[0].input.as_deref(), Some("2 1\n4 5\n"));
    for (template, span) in [("{a} {n}", 5..6), ("{a", 1..2)] {
        let error = survey.template(template).unwrap_err();
        assert_eq!((error.code(), error.span()), (ErrorCode::UnknownName, Some(span)));
    }
}
