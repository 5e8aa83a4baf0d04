//! The `impartial` command.

mod allocator;
mod analyze;
mod check;
mod input;
mod judge;
mod mark;
mod merge;
mod parallel;
mod quotient;
mod session;
mod survey;
mod tables;
mod voice;

use clap::{Parser, Subcommand};
use session::{Session, Settings, Status};
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

/// Who wins an impartial game, and why.
#[derive(Parser)]
#[command(name = "impartial", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    settings: Settings,
}

const EXAMPLES: &str = "Examples:
  impartial analyze 'nim(3, 4, 5) + kayles(7)'
  impartial table 'subtraction[1, 3, 4]' --to 30
  impartial period 'octal[0.137]'

Exit status: 0 answered, 2 bad input, 3 out of time or memory.";

#[derive(Subcommand)]
enum Command {
    /// Say who wins a position, why, and how
    #[command(alias = "analyse")]
    Analyze(analyze::Arguments),
    /// Print the values of positions 0 to N
    Table(tables::TableArguments),
    /// Find the least period of a table, and where it starts
    Period(tables::PeriodArguments),
    /// Say how each of a list of positions ends, and test a guess
    Survey(survey::Arguments),
    /// Run your program on a list of positions, and show the first that it gets wrong
    Check(check::Arguments),
    /// Find the misère quotient of a game of heaps
    Quotient(quotient::Arguments),
    /// Answer an online judge's input, in the judge's format
    Judge(judge::Arguments),
    /// Find the cheapest order in which to merge heaps
    Merge(merge::Arguments),
    /// Mark the homework that a class has handed in
    Mark(mark::Arguments),
}

fn main() -> ExitCode {
    let Arguments { command, settings } = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return session::refuse_arguments(&error).into(),
    };
    let mut session = Session::new(settings);
    let status = match command {
        Command::Analyze(arguments) => analyze::run(arguments, &mut session),
        Command::Table(arguments) => tables::table(arguments, &mut session),
        Command::Period(arguments) => tables::period(arguments, &mut session),
        Command::Survey(arguments) => survey::run(arguments, &mut session),
        Command::Check(arguments) => check::run(arguments, &mut session),
        Command::Quotient(arguments) => quotient::run(arguments, &mut session),
        Command::Judge(arguments) => judge::run(arguments, &mut session),
        Command::Merge(arguments) => merge::run(arguments, &mut session),
        Command::Mark(arguments) => mark::run(arguments, &mut session),
    };
    match status.and_then(|status| session.out.flush().map(|()| status)) {
        Ok(status) => status.into(),
        // Whoever was reading has all that they wanted.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Status::Answered.into(),
        Err(error) => {
            session::warn(&format!("error: {error}"));
            Status::BadInput.into()
        }
    }
}
