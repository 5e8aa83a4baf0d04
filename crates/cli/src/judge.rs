//! `impartial judge`

use crate::input;
use crate::parallel::{Clock, Halt, Queue, Task, in_order};
use crate::session::{Session, Status, number, warn};
use impartial::{Error, Job, Judge};
use impartial_engine::base::solver::Solver;
use impartial_engine::judge::{Case, read_cases};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Arguments {
    /// poj3710, poj3537, hdu2486, ktimes, treblecross or merge
    name: Option<String>,
    /// Print a random valid input instead of answering one
    #[arg(long, requires = "name")]
    generate: bool,
    /// The seed of the random input [default: a new one, told on standard error]
    #[arg(long, value_name = "S", requires = "generate", value_parser = number(0..=u64::MAX))]
    seed: Option<u64>,
}

pub fn run(arguments: Arguments, session: &mut Session) -> io::Result<Status> {
    let Some(name) = arguments.name else {
        warn(session.either("error: name a judge:", "错误：请指定评测题："));
        list_judges(session);
        return Ok(Status::BadInput);
    };
    let judge = match Judge::named(&name) {
        Ok(judge) => judge,
        Err(error) => {
            let status = session.fail(&error, &name, false);
            list_judges(session);
            return status;
        }
    };
    if arguments.generate {
        let seed = arguments.seed.unwrap_or_else(|| {
            // Small enough for the playground's seed field too.
            let seed = RandomState::new().hash_one(()) % 1_000_000;
            warn(&format!("--seed {seed}"));
            seed
        });
        session.out.write_all(judge.generate(seed).as_bytes())?;
        return Ok(Status::Answered);
    }
    let text = input::read_all(session)?;
    let ask = |queue: &mut Queue<Cases>| {
        let mut halt = Ok(());
        let ending = read_cases(judge, &text, &mut |case| {
            halt = queue.push(case);
            // Any error ends the reading, and `halt` is the one that is told.
            if halt.is_ok() { Ok(()) } else { Err(Error::out_of_time()) }
        });
        halt.and(ending.map_err(Halt::from))
    };
    // Kept until the end, so that it does not mix with the progress bar.
    let mut output = Vec::new();
    let clock = Clock::whole(session.time_limit(None));
    let error = in_order(&Cases, clock, session, ask, |_, answer, _| {
        output.extend_from_slice(answer?.as_bytes());
        output.push(b'\n');
        Ok(())
    })?;
    session.out.write_all(&output)?;
    error.map_or(Ok(Status::Answered), |error| session.fail(&error, &text, false))
}

struct Cases;

impl Task for Cases {
    type Question = Case;
    type Found = String;
    type Answer = Result<String, Error>;

    fn job(&self, case: Arc<Case>, solver: &Solver) -> Job<String> {
        let shared = solver.clone();
        Job::new(solver, async move { case.answer(&shared).await })
    }

    fn answer(&self, case: &Case, found: Result<String, Error>, _: bool) -> Self::Answer {
        found.map_err(|error| case.blame(&error))
    }
}

fn list_judges(session: &Session) {
    for judge in Judge::all() {
        warn(&format!("  {:<12} {}", judge.name(), session.say(judge.format())));
    }
}
