//! `impartial check`: a student's program against the solver.

use crate::session::{Session, Status, USUAL_TIME, seconds, warn};
use crate::survey::{Positions, each_row};
use impartial::{Error, ErrorCode, GameResult, Survey, SurveyRow};
use impartial_engine::base::phrase::phrase;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

const MOST_POSITIONS: usize = 1_000_000;
const MOST_OUTPUT_BYTES: u64 = 1 << 16;
const LONGEST_QUOTE: usize = 200;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    positions: Positions,
    /// What the program reads, in the names of --over, as in '{len(a)}\n{a}'
    #[arg(long, value_name = "TEMPLATE")]
    input: String,
    /// What it prints if the player to move wins
    #[arg(long, value_name = "WORD", allow_hyphen_values = true)]
    win: String,
    /// What it prints if the player to move loses
    #[arg(long, value_name = "WORD", allow_hyphen_values = true)]
    loss: String,
    /// What it prints for a draw
    #[arg(long, value_name = "WORD", default_value = "Draw", allow_hyphen_values = true)]
    draw: String,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    patience: Duration,
    /// The program and its arguments. No shell reads them
    #[arg(last = true, required = true)]
    program: Vec<OsString>,
}

enum Run {
    Printed(String),
    Crashed(std::process::ExitStatus),
    Hung,
}

pub fn run(arguments: Arguments, session: &mut Session) -> io::Result<Status> {
    let survey = match open(&arguments) {
        Ok(survey) => survey,
        Err((error, text)) => return session.fail(&error, &text, false),
    };
    session.note(survey.notes());
    let mut rows = Vec::new();
    let reopen = || open(&arguments).map_err(|(error, _)| error);
    let summary = each_row(
        survey,
        reopen,
        |row| row,
        session,
        |row, _| {
            if rows.len() == MOST_POSITIONS {
                let message = phrase!("The survey has too many rows.", "普查的行数太多。");
                return Err(Error::new(ErrorCode::Limit, message).into());
            }
            rows.push(row);
            Ok(())
        },
    )?;
    if let Some(error) = summary.cut_short {
        return session.fail(&error, "", false);
    }
    rows.sort_by_cached_key(|row| row.input.clone().map(|input| (input.len(), input)));
    let mut checked = 0;
    for row in &rows {
        let (Some(result), Some(input)) = (row.result, &row.input) else { continue };
        let wanted = match result {
            GameResult::Win => &arguments.win,
            GameResult::Loss => &arguments.loss,
            GameResult::Draw => &arguments.draw,
        };
        let run = run_once(&arguments.program, input, arguments.patience).inspect_err(|_| {
            let name = arguments.program[0].display();
            warn(
                &session.either(format!("{name} could not be run."), format!("无法运行 {name}。")),
            );
        })?;
        if !matches!(&run, Run::Printed(text) if text.split_whitespace().eq(wanted.split_whitespace()))
        {
            report(row, wanted, &run, session)?;
            return Ok(Status::Refuted);
        }
        checked += 1;
    }
    let all = rows.len();
    let words = session.either(
        format!("The program is right on {checked} of {all} positions, and wrong on none."),
        format!("程序在 {all} 个局面中答对了 {checked} 个，没有答错的。"),
    );
    writeln!(session.out, "{words}")?;
    Ok(if checked == all { Status::Answered } else { Status::Exhausted })
}

fn open(arguments: &Arguments) -> Result<Survey, (Error, String)> {
    let mut survey = arguments.positions.open()?;
    survey.template(&arguments.input).map_err(|error| (error, arguments.input.clone()))?;
    Ok(survey)
}

fn run_once(program: &[OsString], input: &str, patience: Duration) -> io::Result<Run> {
    let mut command = Command::new(&program[0]);
    let mut child =
        command.args(&program[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (stdin, stdout, input) = (child.stdin.take(), child.stdout.take(), input.to_owned());
    let (sender, receiver) = mpsc::channel();
    // A program need not read all of its input, so a failed write is no fault.
    thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
    thread::spawn(move || {
        let mut bytes = Vec::new();
        stdout.map(|stdout| stdout.take(MOST_OUTPUT_BYTES).read_to_end(&mut bytes)).transpose()?;
        sender.send(String::from_utf8_lossy(&bytes).into_owned()).map_err(io::Error::other)
    });
    let start = Instant::now();
    if let Ok(printed) = receiver.recv_timeout(patience) {
        while start.elapsed() < patience {
            match child.try_wait()? {
                Some(status) if status.success() => return Ok(Run::Printed(printed)),
                Some(status) => return Ok(Run::Crashed(status)),
                None => thread::sleep(Duration::from_micros(200)),
            }
        }
    }
    child.kill()?;
    child.wait()?;
    Ok(Run::Hung)
}

fn report(row: &SurveyRow, wanted: &str, run: &Run, session: &mut Session) -> io::Result<()> {
    let (position, input) = (&row.position, row.input.as_deref().unwrap_or_default());
    let fault = match run {
        Run::Printed(text) => {
            let text = String::from_iter(text.trim().chars().take(LONGEST_QUOTE));
            session
                .either(format!("The program printed {text:?}."), format!("程序输出了 {text:?}。"))
        }
        Run::Crashed(status) => session.either(
            format!("The program crashed ({status})."),
            format!("程序崩溃了（{status}）。"),
        ),
        Run::Hung => {
            session.either("The program did not end in time.", "程序没有按时结束。").into()
        }
    };
    let words = session.either(
        format!(
            "It fails at {position}, with the input:\n{input}{fault} The answer is {wanted:?}."
        ),
        format!("在 {position} 处出错，输入为：\n{input}{fault}正确答案是 {wanted:?}。"),
    );
    writeln!(session.out, "{words}")?;
    let analysis = session.run(session.solver.decide(position, Some(1)), USUAL_TIME);
    for winning in analysis.iter().flat_map(|it| &it.winning_moves) {
        let lead = session.either("A winning move leaves ", "必胜的一步：走到 ");
        writeln!(session.out, "{lead}{}", winning.to)?;
    }
    Ok(())
}
