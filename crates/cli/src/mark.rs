//! `impartial mark`

mod codes;
mod marking;
mod report;

use crate::parallel::{Clock, Queue, Task, in_order};
use crate::session::{Session, Status, USUAL_TIME, warn};
use codes::{Assignment, HandIn, Unreadable, assignments_in, hand_ins_in, name_key};
use impartial::{Error, Job, Phrase};
use impartial_engine::base::phrase::phrase;
use impartial_engine::base::solver::Solver;
use marking::Points;
use report::Row;
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What is read of a file. The largest that holds a code is an offline page.
const MOST_BYTES: u64 = 10_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// The assignment's link, or its offline file
    assignment: PathBuf,
    /// The students' files, or folders of them; - reads codes from standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// How to print the marks
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Csv,
}

pub fn run(arguments: Arguments, session: &mut Session) -> io::Result<Status> {
    let assignment = match open(&arguments.assignment) {
        Ok(assignment) => Arc::new(assignment),
        Err(fault) => {
            complain(&arguments.assignment, &fault, session);
            return Ok(Status::BadInput);
        }
    };
    let (mut rows, mut status) = (Vec::<Row>::new(), Status::Answered);
    let (mut seen, mut names) = (HashSet::new(), HashSet::new());
    let own_file = fs::canonicalize(&arguments.assignment).ok();
    let ask = |queue: &mut Queue<Class>| {
        for path in arguments.files.iter().flat_map(|path| files_at(path)) {
            if own_file.is_some() && fs::canonicalize(&path).ok() == own_file {
                continue;
            }
            for hand_in in read_hand_ins(&path, &assignment) {
                if hand_in.as_ref().map_or(true, |hand_in| seen.insert(hand_in.clone())) {
                    queue.push(Paper { path: path.clone(), hand_in })?;
                }
            }
            queue.attend()?;
        }
        Ok(())
    };
    let (class, clock) = (Class(assignment.clone()), Clock::Each(session.time_limit(USUAL_TIME)));
    in_order(&class, clock, session, ask, |Paper { path, hand_in }, marked, session| {
        match (hand_in, marked) {
            (Ok(HandIn { name, .. }), Ok(points)) => {
                if !names.insert(name_key(name)) {
                    session.note(&[phrase!(
                        "{} has handed in more than once, and has a row for each.",
                        "{} 交了不止一次，每次各占一行。",
                        name.as_str()
                    )]);
                }
                rows.push(Row { name: name.clone(), points });
            }
            (Ok(_), Err(error)) => {
                complain(path, error.message(), session);
                status = status.max(Status::of(&error));
            }
            (Err(fault), _) => {
                complain(path, fault, session);
                status = Status::BadInput;
            }
        }
        Ok(())
    })?;
    if seen.is_empty() && status == Status::Answered {
        warn(
            &session.error_line(session.either("There is no file to mark.", "没有可批改的文件。")),
        );
        return Ok(Status::BadInput);
    }
    let most = Vec::from_iter(assignment.questions.iter().map(|it| Some(it.points)));
    let words = session.either(["Name", "Out of", "Total"], ["姓名", "满分", "总分"]);
    match arguments.format {
        Format::Text => report::text(&rows, &most, words, &mut session.out)?,
        Format::Csv => report::csv(&rows, most.len(), &mut session.out)?,
    }
    Ok(status)
}

/// One code of a file. One that cannot be read waits its turn too, so that faults are told in order.
struct Paper {
    path: PathBuf,
    hand_in: Result<HandIn, Phrase>,
}

struct Class(Arc<Assignment>);

impl Task for Class {
    type Question = Paper;
    type Found = Points;
    type Answer = Result<Points, Error>;

    fn job(&self, paper: Arc<Paper>, solver: &Solver) -> Job<Points> {
        let (shared, assignment) = (solver.clone(), self.0.clone());
        Job::new(solver, async move {
            match &paper.hand_in {
                Ok(hand_in) => marking::mark(&shared, &assignment, hand_in).await,
                Err(_) => Ok(Points::new()),
            }
        })
    }

    fn answer(&self, _: &Paper, found: Result<Points, Error>, _: bool) -> Self::Answer {
        found
    }
}

fn complain(path: &Path, fault: &Phrase, session: &Session) {
    let name = path.to_string_lossy().replace(char::is_control, " ");
    // A link can be pages long.
    let name = name.split_once("#impartial-").map_or(&name[..], |(page, _)| page);
    warn(&session.error_line(&format!("{name}: {}", session.say(fault))));
}

fn open(link_or_file: &Path) -> Result<Assignment, Phrase> {
    let in_link = assignments_in(link_or_file.as_os_str().as_encoded_bytes());
    let is_link = !in_link.is_empty() && !link_or_file.exists();
    let found = if is_link { in_link } else { assignments_in(&read(link_or_file)?) };
    let none = phrase!(
        "There is no assignment in it. Give the assignment's link or offline file first.",
        "里面没有作业。第一个参数应是作业的链接或离线文件。"
    );
    found.into_iter().next().ok_or(none)?.map_err(explain)
}

/// A folder's files in order, without the hidden ones that systems leave about.
fn files_at(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else { return vec![path.to_owned()] };
    let shown = entries.flatten().filter(|it| !it.file_name().to_string_lossy().starts_with('.'));
    let mut files = Vec::new();
    for entry in shown {
        match entry.file_type().is_ok_and(|it| it.is_dir()) {
            true => files.extend(files_at(&entry.path())),
            false => files.push(entry.path()),
        }
    }
    files.sort();
    files
}

fn read(path: &Path) -> Result<Vec<u8>, Phrase> {
    let mut bytes = Vec::new();
    let outcome = match path == Path::new("-") {
        true => io::stdin().take(MOST_BYTES).read_to_end(&mut bytes),
        false => File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes)),
    };
    outcome.map_err(|error| phrase!("It cannot be read: {}", "无法读取：{}", error.to_string()))?;
    Ok(bytes)
}

fn read_hand_ins(path: &Path, assignment: &Assignment) -> Vec<Result<HandIn, Phrase>> {
    let found = match read(path) {
        Ok(bytes) => hand_ins_in(&bytes),
        Err(fault) => return vec![Err(fault)],
    };
    if found.is_empty() {
        return vec![Err(phrase!("There are no answers in it.", "里面没有答卷。"))];
    }
    let check = |found: Result<HandIn, Unreadable>| match found.map_err(explain)? {
        HandIn { assignment: id, name, .. } if id != assignment.id() => Err(phrase!(
            "The answers of {} are for another assignment.",
            "{} 的答卷属于另一份作业。",
            name
        )),
        hand_in if hand_in.answers.len() == assignment.questions.len() => Ok(hand_in),
        _ => Err(explain(Unreadable::Damaged)),
    };
    found.into_iter().map(check).collect()
}

fn explain(fault: Unreadable) -> Phrase {
    match fault {
        Unreadable::Damaged => phrase!("It is damaged or cut short.", "内容已损坏或不完整。"),
        Unreadable::Newer => {
            phrase!("It needs a newer version of Impartial.", "需要更新版本的 Impartial 才能读取。")
        }
    }
}
