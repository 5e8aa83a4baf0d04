//! The text as a file that `impartial mark` reads, and its first two lines as the JSON inside an
//! assignment's code and a student's, since no fuzzer would find a checksum.
#![no_main]

#[path = "../../crates/cli/src/mark/codes.rs"]
mod codes;
#[path = "../../crates/cli/src/mark/marking.rs"]
mod marking;

use codes::{DIGITS, assignments_in, hand_ins_in, hash};
use impartial_engine::base::job::Job;
use impartial_engine::base::solver::Solver;
use impartial_fuzz::{briefly, limits};

fn code(kind: &str, json: &str) -> Vec<u8> {
    let bit = |at: usize| json.as_bytes().get(at / 8).map_or(0, |byte| byte >> (7 - at % 8) & 1);
    let digit = |start| (start..start + 6).fold(0, |digit, at| digit << 1 | usize::from(bit(at)));
    let digits = (0..8 * json.len()).step_by(6).map(|start| &DIGITS[digit(start)..][..1]);
    let body = String::from_iter(digits);
    format!("impartial-{kind}.1.{body}.{:08x}", hash(&body)).into()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = (assignments_in(text.as_bytes()), hand_ins_in(text.as_bytes()));
    let Some((set, answered)) = text.split_once('\n') else { return };
    let Some(Ok(assignment)) = assignments_in(&code("assignment", set)).pop() else { return };
    let Some(Ok(hand_in)) = hand_ins_in(&code("answers", answered)).pop() else { return };
    let solver = Solver::new(limits());
    let (shared, count) = (solver.clone(), assignment.questions.len().min(hand_in.answers.len()));
    let work = async move { marking::mark(&shared, &assignment, &hand_in).await };
    if let Ok(points) = briefly(Job::new(&solver, work)) {
        assert_eq!(points.len(), count);
    }
});
