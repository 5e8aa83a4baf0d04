//! `impartial analyze`

mod lines;

use crate::input;
use crate::session::{Printout, Session, Status, USUAL_TIME, number};
use crate::voice::Voice;
use impartial::{Analysis, Error, GameResult, Solver};
use std::io::{self, Write};

/// Longer notation is cut short in words; `--json` always gives it whole.
const LONGEST_QUOTE: usize = 200;
const MOST_LISTED_COMPONENTS: usize = 100;

#[derive(clap::Args)]
pub struct Arguments {
    /// The position, such as 'nim(3, 4, 5)', or - to read it from standard input
    #[arg(required_unless_present = "lines")]
    position: Vec<String>,
    /// Read one position a line from standard input
    #[arg(long)]
    lines: bool,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
    /// List up to N winning moves [default: 100, or 10 MB of them]
    #[arg(long, value_name = "N", value_parser = number(0..=usize::MAX))]
    moves: Option<usize>,
    /// Stop once who wins and the moves are known
    #[arg(long)]
    no_value: bool,
}

pub fn run(arguments: Arguments, session: &mut Session) -> io::Result<Status> {
    let text = arguments.position.join(" ");
    if !arguments.lines {
        let text = if text == "-" { input::read_all(session)? } else { text };
        return answer(&text, &arguments, session);
    }
    if !matches!(text.as_str(), "" | "-") {
        return Err(io::Error::other(session.either(
            "--lines reads its positions from standard input, not from the arguments",
            "--lines 从标准输入读取局面，不能同时在参数中给出",
        )));
    }
    // No line at all is empty text, which is an error here as anywhere.
    lines::answer_all(&arguments, session)?.map_or_else(|| answer("", &arguments, session), Ok)
}

fn answer(text: &str, arguments: &Arguments, session: &mut Session) -> io::Result<Status> {
    let ask = if arguments.no_value { Solver::decide } else { Solver::analyze };
    let (voice, mut is_announced) = (session.voice, false);
    let announce = |early: Analysis| {
        if let Some(words) = announcement(&early, arguments, voice) {
            // All before it has been flushed. If this cannot be written, nor can the rest.
            let _ = writeln!(io::stdout(), "{words}");
            is_announced = true;
        }
    };
    let job = ask(&session.solver, text, arguments.moves);
    let found = session.run_watching(job, USUAL_TIME, announce);
    session.print(&printout(text, found, is_announced, arguments, voice))
}

/// Who wins, ahead of the rest.
fn announcement(early: &Analysis, arguments: &Arguments, voice: Voice) -> Option<String> {
    (!arguments.json).then(|| format!("{}\n{}", quote(&early.position), verdict(early, voice)))
}

fn printout(
    text: &str,
    found: Result<Analysis, Error>,
    is_announced: bool,
    arguments: &Arguments,
    voice: Voice,
) -> Printout {
    let analysis = match found {
        Ok(analysis) => analysis,
        Err(error) => return Printout::of_error(&error, text, arguments.json, voice),
    };
    let mut out = match arguments.json {
        true => serde_json::to_vec(&analysis).expect("an analysis has a form in JSON"),
        false => in_words(&analysis, is_announced, arguments, voice).into(),
    };
    out.push(b'\n');
    Printout {
        warnings: analysis.notes.iter().map(|note| voice.note_line(voice.say(note))).collect(),
        out,
        status: if analysis.exhausted.is_some() { Status::Exhausted } else { Status::Answered },
    }
}

fn in_words(
    analysis: &Analysis,
    is_announced: bool,
    arguments: &Arguments,
    voice: Voice,
) -> String {
    let detail =
        detail(analysis, voice).filter(|_| !arguments.no_value || analysis.exhausted.is_some());
    let summary =
        Vec::from_iter((!is_announced).then(|| verdict(analysis, voice)).into_iter().chain(detail));
    let position = (!is_announced).then(|| quote(&analysis.position));
    let summary = (!summary.is_empty()).then(|| summary.join(voice.either(" ", "")));
    let lines = [
        position.into_iter().chain(summary).collect(),
        values(analysis, voice),
        moves(analysis, voice),
    ];
    let paragraphs = lines.iter().filter(|it| !it.is_empty()).map(|it| it.join("\n"));
    Vec::from_iter(paragraphs).join("\n\n")
}

fn quote(notation: &str) -> String {
    match notation.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &notation[..end]),
        None => notation.to_owned(),
    }
}

fn verdict(analysis: &Analysis, voice: Voice) -> String {
    if let Some(cost) = &analysis.cost {
        return voice.either(format!("The least cost is {cost}."), format!("最小代价是 {cost}。"));
    }
    let who = match analysis.result {
        Some(GameResult::Draw) => voice.either(
            "Neither player can force a win: it is a draw.",
            "双方都无法必胜，结果是平局。",
        ),
        Some(GameResult::Win) => voice.either("The player to move wins (N).", "先手必胜（N）。"),
        Some(GameResult::Loss) => voice.either("The player to move loses (P).", "先手必败（P）。"),
        None => voice.either("Who wins is not known.", "胜负未知。"),
    };
    match analysis.remoteness {
        Some(moves @ 1..) => voice.either(
            format!("{who} Moves left with best play: {moves}."),
            format!("{who}双方最优时还剩 {moves} 步。"),
        ),
        _ => who.to_owned(),
    }
}

/// The value, or why there is none.
fn detail(analysis: &Analysis, voice: Voice) -> Option<String> {
    Some(match (&analysis.exhausted, analysis.value) {
        _ if analysis.cost.is_some() => return None,
        (Some(error), _) => voice.say(error.message()).to_owned(),
        (_, Some(value)) => {
            voice.either(format!("The SG value is {value}."), format!("SG 值为 {value}。"))
        }
        _ if let Some(escapes) = &analysis.escapes => {
            let escapes = Vec::from_iter(escapes.iter().map(u64::to_string)).join(", ");
            voice.either(
                format!("Smith's value is ∞({escapes})."),
                format!("推广的 SG 值为 ∞({escapes})。"),
            )
        }
        _ if analysis.misere => {
            voice.either("Misère play has no SG value.", "反常规则下没有 SG 值。").into()
        }
        _ => voice.either("No SG value is known.", "SG 值未知或不存在。").into(),
    })
}

/// Each term's value, in decimal and in binary, and their XOR.
fn values(analysis: &Analysis, voice: Voice) -> Vec<String> {
    let terms = &analysis.terms;
    if terms.len() < 2 || terms.iter().all(|term| term.value.is_none()) {
        return Vec::new();
    }
    let largest =
        terms.iter().filter_map(|term| term.value).chain(analysis.value).max().unwrap_or(0);
    let (digits, bits) = (largest.to_string().len(), format!("{largest:b}").len());
    let row = |value: Option<u64>, label: &str| match value {
        Some(value) => format!("  {value:>digits$} = {value:0bits$b}  {label}"),
        None => format!("  {:>digits$}   {:bits$}  {label}", "?", ""),
    };
    let mut lines =
        vec![voice.either("Values, and the same in binary:", "SG 值及其二进制：").to_owned()];
    lines.extend(
        terms.iter().take(MOST_LISTED_COMPONENTS).map(|it| row(it.value, &quote(&it.position))),
    );
    if terms.len() > MOST_LISTED_COMPONENTS {
        lines.push("  …".into());
    }
    lines.push(format!("  {}", "-".repeat(digits + 3 + bits)));
    lines.push(row(analysis.value, voice.either("XOR", "异或和")));
    lines
}

fn moves(analysis: &Analysis, voice: Voice) -> Vec<String> {
    let moves = analysis.drawing_moves.as_ref().unwrap_or(&analysis.winning_moves);
    let is_complete = analysis.drawing_moves_complete.unwrap_or(analysis.winning_moves_complete);
    let heading = match (moves.len(), is_complete) {
        (1.., true) if analysis.drawing_moves.is_some() => {
            voice.either("The moves that keep the draw:", "全部能守和的走法：")
        }
        (1.., false) if analysis.drawing_moves.is_some() => voice.either(
            "Moves that keep the draw (there may be more):",
            "能守和的走法（可能还有更多）：",
        ),
        (0, _) if analysis.result.is_some_and(|it| it != GameResult::Win) => {
            voice.either("There is no winning move.", "没有必胜的走法。")
        }
        (0, _) => return Vec::new(),
        _ if analysis.cost.is_some() => voice.either("Best moves:", "最优的走法："),
        (1, true) => voice.either("The only winning move:", "唯一的必胜走法："),
        (_, true) => voice.either("The winning moves:", "全部必胜走法："),
        (_, false) => {
            voice.either("Winning moves (there may be more):", "必胜走法（可能还有更多）：")
        }
    };
    let listed = moves.iter().map(|it| format!("  {}  →  {}", voice.say(&it.words), quote(&it.to)));
    [heading.to_owned()].into_iter().chain(listed).collect()
}
