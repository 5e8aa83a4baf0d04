//! `impartial merge`, run as users run it.

use serde_json::{Value, json};
use std::process::Command;

/// The exit status and standard output.
fn merge(arguments: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_impartial"));
    let output =
        command.arg("merge").args(arguments.split(' ')).env("LC_ALL", "C").output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn merge_json(arguments: &str) -> (i32, Value) {
    let (status, out) = merge(&format!("{arguments} --json"));
    (status, serde_json::from_str(&out).unwrap())
}

#[test]
fn gives_the_least_cost_and_an_order() {
    assert_eq!(
        merge_json("3 5 6"),
        (0, json!({"cost": "11", "merges": [["5", "6"], ["3", "11"]]}))
    );
    assert_eq!(merge_json("7"), (0, json!({"cost": "0", "merges": []})));
    assert_eq!(merge("3 5 6").1, "Least cost: 11\n  5 + 6 → 11  costs 3\n  3 + 11 → 14  costs 8\n");
}

#[test]
fn bad_input_and_running_out_have_their_own_status() {
    let twenty_two = "1e17 ".repeat(22);
    for (arguments, status, code) in [
        ("3 -5".into(), 2, "syntax"),
        (format!("{twenty_two}1"), 2, "limit"),
        (format!("{twenty_two}--time-limit 0.01"), 3, "time"),
        (format!("{twenty_two}--memory 1"), 3, "memory"),
    ] {
        let (actual, answer) = merge_json(&arguments);
        assert_eq!((actual, &answer["error"]["code"]), (status, &json!(code)), "{arguments}");
    }
}
