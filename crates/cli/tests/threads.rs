//! Whatever the number of threads, the command prints the same.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/stored/homework-1");

fn start(arguments: &[&str], threads: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_impartial"));
    command.current_dir(STORED).args(["--lang", "en", "--threads", threads]).args(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, standard output and standard error, which must not depend on the threads.
fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    let [alone, together] = ["1", "5"].map(|threads| {
        let mut child = start(arguments, threads);
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input.as_bytes()));
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    });
    assert!(alone == together, "{arguments:?} depends on the threads");
    alone
}

#[test]
fn lines_and_their_errors_keep_their_order() {
    let line = |n: usize| match n % 500 {
        0 => format!("octal[0.007]({})\n", 20_000 - n),
        7 => format!("kayels({n})\n"),
        8 => "nim(1,000)\n".into(),
        _ => format!("nim({n}) + kayles({})\n", n % 50),
    };
    let input = String::from_iter((0..3000).map(line));
    let (status, out, _) = run(&["analyze", "--lines", "--json", "--moves=2"], &input);
    assert_eq!((status, out.lines().count()), (2, 3000));
    for (n, answer) in out.lines().enumerate().filter(|(n, _)| n % 500 > 8) {
        assert!(answer.starts_with(&format!("{{\"position\":\"nim({n}) ")), "{answer}");
    }
    let cheap = String::from_iter((1..500).map(line));
    let (_, _, told) = run(&["analyze", "--lines"], &cheap);
    assert!(told.starts_with("error: ") && told.contains("\nnote: "), "{told}");
}

#[test]
fn each_line_is_answered_before_the_next_is_written() {
    for threads in ["1", "5"] {
        let mut child = start(&["analyze", "--lines", "--json"], threads);
        let mut stdin = child.stdin.take().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        write!(stdin, "nim(").unwrap();
        for n in 0..50 {
            // The start of the next line must not hold this one back.
            stdin.write_all(format!("{n})\nnim(").as_bytes()).unwrap();
            assert!(answers.next().unwrap().unwrap().contains(&format!("\"value\":\"{n}\"")));
        }
        child.kill().unwrap();
        child.wait().unwrap();
    }
}

#[test]
fn an_answer_does_not_wait_for_a_hard_line_after_it() {
    for threads in ["1", "5"] {
        let mut child = start(&["analyze", "--lines", "--time-limit=0"], threads);
        let input = "nim(1)\n".repeat(40) + "cram(10x11)\n";
        child.stdin.as_ref().unwrap().write_all(input.as_bytes()).unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert!(lines.any(|line| line == "cram(10x11)"));
        assert_eq!(lines.next().unwrap(), "The player to move wins (N).");
        child.kill().unwrap();
        child.wait().unwrap();
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_survey_and_endless_lines() {
    for threads in ["1", "5"] {
        let survey = ["survey", "nim", "--over", "(a) for a in 0..10^18"];
        for arguments in [&survey[..], &["analyze", "--lines"]] {
            let mut child = start(arguments, threads);
            drop(child.stdout.take());
            while writeln!(child.stdin.as_ref().unwrap(), "nim(1)").is_ok() {}
            let output = child.wait_with_output().unwrap();
            assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
        }
    }
}

#[test]
fn lines_that_fit_the_cap_only_one_at_a_time_are_all_answered() {
    let input = String::from_iter((0..8).map(|k| format!("ktimes[{}](10^12)\n", 20_000 + k)));
    let answer = |cap| run(&["analyze", "--lines", "--json", "--no-value", cap], &input);
    assert_eq!((answer("--memory=5").0, answer("--memory=2").0), (0, 3));
}

#[test]
fn a_survey_has_the_first_counterexample_and_stops_at_the_first_error() {
    let over = "(a, 3000) for a in 0..9000";
    let guess = "a in [1000, 2000] or 1 / (a - 1500) == 7";
    let (status, out, told) = run(&["survey", "welter", "--over", over, "--guess", guess], "");
    assert_eq!((status, out.matches("  welter(").count()), (2, 3000));
    assert!(out.ends_with("Your guess fails at welter(1000, 3000).\n"), "{told}");
    assert!(told.starts_with("error: At (3000, 3000): "), "{told}");
}

#[test]
fn a_guess_that_is_refuted_is_not_waited_for() {
    let guess = "a == 1 or a > 1 and any(b < 0 for b in 0..10^18)";
    let (status, out, told) =
        run(&["survey", "nim", "--over", "(a) for a in 1..9", "--guess", guess], "");
    assert!(status == 0 && out.ends_with("Your guess fails at nim(1).\n"), "{out}{told}");
}

#[test]
fn a_judge_keeps_the_answers_before_a_fault() {
    let cases = String::from_iter((0..5000).map(|n| format!("{} {}\n", n + 2, n % 7 + 1)));
    let (status, out, told) = run(&["judge", "hdu2486"], &format!("5001\n{cases}9 x"));
    assert!(status == 2 && told.starts_with("error: Line 5002: "), "{told}");
    assert!(out.lines().zip(1..).all(|(line, n)| line.starts_with(&format!("Case {n}: "))));
    assert_eq!(out.lines().count(), 5000);
    let input = "20 3\n10^18 100000\n".repeat(3);
    let (status, out, told) = run(&["judge", "ktimes", "--memory=1"], &input);
    assert!(status == 3 && out.lines().count() == 1 && told.contains("Line 2: "), "{told}");
}

#[test]
fn a_class_and_its_faults_keep_their_order() {
    assert_eq!(run(&["mark", "assignment.txt", "class"], "").0, 2);
}
