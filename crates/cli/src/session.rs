//! What every command shares: the settings, running a job against the clock, and reporting errors.

use crate::voice::Voice;
use crate::{allocator, input};
use clap::{Args, ValueEnum};
use encoding_rs::Encoding;
use impartial::{Error, Job, Language, Limits, Phrase, Progress, Solver, Step, read_number};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::{Value, json};
use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};
use std::ops::{Range, RangeInclusive};
use std::process::ExitCode;
use std::time::{Duration, Instant};

/// The time that `analyze`, `period`, `quotient` and `mark` get unless told.
pub const USUAL_TIME: Option<Duration> = Some(Duration::from_secs(60));
const FUEL: u64 = 2_000_000;
/// Nothing but its answer is shown of a job that takes less.
pub const QUIET_START: Duration = Duration::from_millis(300);
/// The characters shown on each side of an error's place.
const CONTEXT: usize = 36;

#[derive(Args, Default)]
#[command(next_help_heading = "Settings")]
pub struct Settings {
    /// Stop after this long; 0 means never [default: 60 for analyze, period, quotient and mark]
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The most memory for tables and searches; half may go to a transposition table [default: 2048]
    #[arg(long, global = true, value_name = "MB", value_parser = number(1..=u32::MAX))]
    memory: Option<u32>,
    /// The threads to use where they pay [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = number(1..=256u16))]
    threads: Option<u16>,
    /// The encoding of standard input, such as gbk or utf-16le [default: UTF-8, or else a guess]
    #[arg(long, global = true, value_name = "NAME", value_parser = input::encoding_named)]
    encoding: Option<&'static Encoding>,
    /// The language of words and errors [default: the system's]
    #[arg(long, global = true)]
    lang: Option<LanguageName>,
}

#[derive(Clone, Copy, ValueEnum)]
enum LanguageName {
    En,
    Zh,
}

/// Reads a flag's number as any field's is read, so that `1e6` and `1,000` are numbers.
pub fn number<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: TryFrom<u64> + PartialOrd + Display + Clone,
{
    move |text| {
        let number = read_number(text).map_err(|error| error.to_string())?;
        let (least, most) = (range.start(), range.end());
        let number = T::try_from(number).ok().filter(|it| range.contains(it));
        number.ok_or_else(|| format!("expected a whole number from {least} to {most}"))
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| *seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds from 0 up")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

/// Ordered so that the worst of several answers is the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Answered,
    /// A program that was checked got a position wrong.
    Refuted,
    Exhausted,
    BadInput,
}

impl Status {
    pub fn of(error: &Error) -> Self {
        if error.is_exhaustion() { Self::Exhausted } else { Self::BadInput }
    }

    pub fn code(self) -> u8 {
        match self {
            Self::Answered => 0,
            Self::Refuted => 1,
            Self::BadInput => 2,
            Self::Exhausted => 3,
        }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        status.code().into()
    }
}

/// An answer or an error, ready to print.
pub struct Printout {
    /// Lines for standard error, which come first.
    pub warnings: Vec<String>,
    pub out: Vec<u8>,
    pub status: Status,
}

impl Printout {
    /// An error in `input`: as JSON on standard output, or in words with its place marked.
    pub fn of_error(error: &Error, input: &str, json: bool, voice: Voice) -> Self {
        let (message, mut warnings, mut out) = (voice.say(error.message()), Vec::new(), Vec::new());
        if json {
            let span = error.span().unwrap_or_else(|| 0..input.chars().count());
            out = format!("{}\n", json_error(error.code(), message, span)).into();
        } else {
            let span = error.span().filter(|_| !error.is_exhaustion() && !input.trim().is_empty());
            warnings.push(voice.error_line(message));
            warnings.extend(span.map(|span| underline(input, span)));
        }
        Self { warnings, out, status: Status::of(error) }
    }
}

pub struct Session {
    pub solver: Solver,
    pub limits: Limits,
    pub out: BufWriter<Stdout>,
    pub encoding: Option<&'static Encoding>,
    pub voice: Voice,
    time_limit: Option<Duration>,
}

impl Session {
    pub fn new(settings: Settings) -> Self {
        let mut limits = Limits::default();
        if let Some(megabytes) = settings.memory {
            limits.memory = (megabytes as usize).saturating_mul(1 << 20);
            limits.search_memory = limits.memory / 2;
        }
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        limits.threads = settings.threads.map_or_else(cores, usize::from);
        let language = match settings.lang.unwrap_or_else(system_language) {
            LanguageName::En => Language::English,
            LanguageName::Zh => Language::Chinese,
        };
        // Not locked, so that any thread can report that memory was refused.
        let out = BufWriter::new(io::stdout());
        let session = Self {
            solver: Solver::new(limits),
            limits,
            out,
            voice: Voice(language),
            encoding: settings.encoding,
            time_limit: settings.time_limit,
        };
        let refusal = session.either(
            "The system has no more memory to give. A lower --memory keeps the work within less.",
            "系统已无法分配更多内存。调低 --memory 可以让计算少用内存。",
        );
        match wants_json() {
            true => allocator::prepare(json_error("memory", refusal, 0..0).to_string(), true),
            false => allocator::prepare(session.error_line(refusal), false),
        }
        session
    }

    pub fn error_line(&self, message: &str) -> String {
        self.voice.error_line(message)
    }

    pub fn say<'a>(&self, phrase: &'a Phrase) -> &'a str {
        self.voice.say(phrase)
    }

    /// Tells how ambiguous input was read.
    pub fn note(&self, notes: &[Phrase]) {
        notes.iter().for_each(|note| warn(&self.voice.note_line(self.say(note))));
    }

    pub fn either<T>(&self, english: T, chinese: T) -> T {
        self.voice.either(english, chinese)
    }

    /// It is `usual` unless one was given.
    pub fn time_limit(&self, usual: Option<Duration>) -> Option<Duration> {
        self.time_limit.or(usual).filter(|limit| !limit.is_zero())
    }

    /// Runs a job until it ends or the time limit, which is `usual` unless one was given.
    pub fn run<T>(&self, job: Job<T>, usual: Option<Duration>) -> Result<T, Error> {
        self.run_watching(job, usual, drop)
    }

    /// As `run`. If the job is slow and has an early answer, that goes to `on_early`.
    pub fn run_watching<T>(
        &self,
        mut job: Job<T>,
        usual: Option<Duration>,
        mut on_early: impl FnMut(T),
    ) -> Result<T, Error> {
        let limit = self.time_limit(usual);
        let (start, mut bar) = (Instant::now(), None);
        let answer = loop {
            job = match job.step(FUEL) {
                Step::Working(rest) => rest,
                Step::Done(answer) => break answer,
            };
            if limit.is_some_and(|limit| start.elapsed() >= limit) {
                break job.stop();
            }
            if start.elapsed() >= QUIET_START {
                let bar = bar.get_or_insert_with(ProgressBar::no_length);
                if let Some(early) = job.take_early() {
                    bar.suspend(|| on_early(early));
                }
                self.show(bar, job.progress());
            }
        };
        bar.inspect(ProgressBar::finish_and_clear);
        answer
    }

    /// The bar draws itself only where standard error is a terminal.
    pub fn show(&self, bar: &ProgressBar, progress: &Progress) {
        let total = progress.total.map(|total| total as u64);
        if bar.position() == 0 || bar.length() != total {
            let template = match total {
                Some(_) => "{bar:30} {human_pos} / {human_len} {msg} ({elapsed})",
                None => "{spinner} {human_pos} {msg} ({elapsed})",
            };
            bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
            total.map_or_else(|| bar.unset_length(), |total| bar.set_length(total));
        }
        bar.set_message(self.say(&progress.what).to_owned());
        bar.set_position(progress.done as u64);
    }

    pub fn print_json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, value)?;
        writeln!(self.out)
    }

    pub fn print(&mut self, printout: &Printout) -> io::Result<Status> {
        if !printout.warnings.is_empty() {
            self.out.flush()?;
            printout.warnings.iter().for_each(|line| warn(line));
        }
        self.out.write_all(&printout.out)?;
        Ok(printout.status)
    }

    /// Reports an error in `input`.
    pub fn fail(&mut self, error: &Error, input: &str, json: bool) -> io::Result<Status> {
        self.print(&Printout::of_error(error, input, json, self.voice))
    }
}

/// Writes a line to standard error, which may be closed.
pub fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Prints help, or what is wrong with the arguments.
pub fn refuse_arguments(error: &clap::Error) -> Status {
    if error.use_stderr() && wants_json() {
        let text = error.to_string();
        let message = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        let _ = writeln!(io::stdout(), "{}", json_error("usage", message, 0..0));
    } else {
        let _ = error.print();
    }
    if error.use_stderr() { Status::BadInput } else { Status::Answered }
}

/// Read from the raw arguments, which may not parse.
fn wants_json() -> bool {
    std::env::args_os().any(|it| it == "--json" || it == "json" || it == "--format=json")
}

pub fn json_error(code: impl Serialize, message: &str, span: Range<usize>) -> Value {
    json!({"error": {"code": code, "message": message, "span": [span.start, span.end]}})
}

fn system_language() -> LanguageName {
    let names = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter();
    let locale = names.filter_map(|name| std::env::var(name).ok()).find(|it| !it.is_empty());
    if locale.is_some_and(|it| it.starts_with("zh")) { LanguageName::Zh } else { LanguageName::En }
}

/// The input around `span`, and carets under it.
fn underline(input: &str, span: Range<usize>) -> String {
    let marked = span.start..span.end.min(span.start + CONTEXT);
    let piece = |range: Range<usize>| -> String {
        let characters = input.chars().skip(range.start).take(range.len());
        characters.map(|it| if it.is_control() { ' ' } else { it }).collect()
    };
    let before = piece(marked.start.saturating_sub(CONTEXT)..marked.start);
    let (inside, after) = (piece(marked.clone()), piece(marked.end..marked.end + CONTEXT));
    let width = unicode_width::UnicodeWidthStr::width;
    let carets = "^".repeat(width(inside.as_str()).max(1));
    format!("  {before}{inside}{after}\n  {}{carets}", " ".repeat(width(before.as_str())))
}
