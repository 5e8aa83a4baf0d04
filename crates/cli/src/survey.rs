//! `impartial survey`

mod rows;

use crate::session::{Session, Status, json_error, warn};
use crate::tables::Format;
use impartial::{Error, GameResult, Survey, SurveyRow, SurveySummary};
use serde_json::{json, to_string};
use std::io::{self, Write};

pub use rows::each_row;

#[derive(clap::Args)]
pub struct Positions {
    /// A game without its position, such as 'nim' or 'misere kayles'
    #[arg(required = true)]
    ruleset: Vec<String>,
    /// The positions, as in '(a, b) for b in 1..9 for a in 1..b'
    #[arg(long, value_name = "LIST")]
    over: String,
}

impl Positions {
    /// An error comes with the text that it points into.
    pub fn open(&self) -> Result<Survey, (Error, String)> {
        let ruleset = self.ruleset.join(" ");
        let mut survey = Survey::of(&ruleset).map_err(|error| (error, ruleset))?;
        survey.over(&self.over).map_err(|error| (error, self.over.clone()))?;
        Ok(survey)
    }
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    positions: Positions,
    /// Print only the rows with this result
    #[arg(long, value_name = "RESULT")]
    only: Option<Only>,
    /// Print no rows
    #[arg(long)]
    count: bool,
    /// A condition for the losing positions, in the names of --over
    #[arg(long, value_name = "CONDITION", allow_hyphen_values = true)]
    guess: Option<String>,
    /// How to print the rows
    #[arg(long, default_value = "text")]
    format: Format,
    /// The same as --format json
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Only {
    Win,
    Loss,
    Draw,
}

pub fn run(arguments: Arguments, session: &mut Session) -> io::Result<Status> {
    let format = if arguments.json { Format::Json } else { arguments.format };
    let survey = match open(&arguments) {
        Ok(survey) => survey,
        Err((error, text)) => return session.fail(&error, &text, format == Format::Json),
    };
    session.note(survey.notes());
    match format {
        Format::Json => write!(session.out, "{{\"ruleset\":{}", to_string(&survey.ruleset())?)?,
        Format::Csv if !arguments.count => writeln!(session.out, "position,result,value")?,
        _ => {}
    }
    let has_list = format == Format::Json && !arguments.count;
    session.out.write_all(if has_list { b",\"rows\":[" } else { b"" })?;
    session.out.flush()?;
    let mut separator = "";
    let reopen = || open(&arguments).map_err(|(error, _)| error);
    let summary = each_row(
        survey,
        reopen,
        |row| written(&row, format),
        session,
        |row, session| {
            session.out.write_all(separator.as_bytes())?;
            separator = if has_list { "," } else { "" };
            Ok(session.out.write_all(row.as_bytes())?)
        },
    )?;
    session.out.write_all(if has_list { b"]" } else { b"" })?;
    match format {
        Format::Json => finish_json(&summary, session)?,
        Format::Csv if !arguments.count => {
            in_words(&summary, session).iter().for_each(|it| warn(it))
        }
        _ => in_words(&summary, session).iter().try_for_each(|it| writeln!(session.out, "{it}"))?,
    }
    match &summary.cut_short {
        Some(error) if format != Format::Json => session.fail(error, "", false),
        Some(error) if !error.is_exhaustion() => Ok(Status::BadInput),
        None if summary.counts.unknown == 0 => Ok(Status::Answered),
        _ => Ok(Status::Exhausted),
    }
}

fn open(arguments: &Arguments) -> Result<Survey, (Error, String)> {
    let mut survey = arguments.positions.open()?;
    if let Some(guess) = &arguments.guess {
        survey.guess(guess).map_err(|error| (error, guess.clone()))?;
    }
    match arguments.only {
        Some(Only::Win) => survey.only(GameResult::Win),
        Some(Only::Loss) => survey.only(GameResult::Loss),
        Some(Only::Draw) => survey.only(GameResult::Draw),
        None => {}
    }
    if arguments.count {
        survey.count_only();
    }
    Ok(survey)
}

fn written(row: &SurveyRow, format: Format) -> String {
    let value = row.value.map(|it| it.to_string()).unwrap_or_default();
    let result = match row.result {
        Some(GameResult::Win) => "win",
        Some(GameResult::Loss) => "loss",
        Some(GameResult::Draw) => "draw",
        None => "unknown",
    };
    match format {
        Format::Text => format!("{result:7} {value:>3}  {}\n", row.position),
        // A position starts with its game's name, so no spreadsheet takes it for a formula.
        Format::Csv => format!("\"{}\",{result},{value}\n", row.position.replace('"', "\"\"")),
        Format::Json => to_string(row).expect("a row has a form in JSON"),
    }
}

/// The rows have gone out already, so an error stands beside them.
fn finish_json(summary: &SurveySummary, session: &mut Session) -> io::Result<()> {
    let mut rest = json!(summary);
    if let Some(error) = &summary.cut_short {
        rest["error"] =
            json_error(error.code(), session.say(error.message()), 0..0)["error"].take();
    }
    writeln!(session.out, ",{}", &rest.to_string()[1..])
}

fn in_words(summary: &SurveySummary, session: &Session) -> Vec<String> {
    let counts = summary.counts;
    let (win, loss, draw, unknown) = (counts.win, counts.loss, counts.draw, counts.unknown);
    let mut lines = vec![session.either(
        format!("Won: {win}. Lost: {loss}. Drawn: {draw}. Not known: {unknown}."),
        format!("必胜 {win}，必败 {loss}，平局 {draw}，未知 {unknown}。"),
    )];
    let lead = session.either("A guess, not proved: ", "猜想，未经证明：");
    lines.extend(summary.patterns.iter().map(|it| format!("{lead}{}", session.say(it))));
    lines.extend(summary.guess.as_ref().map(|guess| {
        match (&guess.counterexample, guess.holds) {
            (Some(at), _) => session.either(
                format!("Your guess fails at {at}."),
                format!("你的猜想在 {at} 处不成立。"),
            ),
            (None, Some(_)) => session
                .either("Your guess holds for all of these.", "你的猜想对这些局面都成立。")
                .into(),
            (None, None) => session
                .either(
                    "Your guess holds for those that are known.",
                    "你的猜想对已算出的局面都成立。",
                )
                .into(),
        }
    }));
    lines
}
