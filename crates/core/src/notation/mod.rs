//! Reads the notation: `["misere"] name["[" rule "]"] "(" position ")" {"+" …}`.
//!
//! This module finds the names and brackets; each game reads what is inside its own.

mod fold;
mod names;
mod numbers;
mod reader;
#[cfg(test)]
mod tests;

pub(crate) use fold::fold;
pub(crate) use names::{bare, excerpt, unknown_name};
pub(crate) use numbers::list;
pub(crate) use reader::Reader;

use crate::error::{Error, ErrorCode, Result};
use crate::game::{Component, Ruleset};
use crate::phrase::{Language, Phrase, phrase};
use crate::position::Position;
use crate::registry::{Entry, entries};
use std::rc::Rc;

const MOST_BYTES: usize = 100_000_000;
const MOST_COMPONENTS: usize = 100_000;
const MOST_CELLS: usize = 20_000_000;
/// What a spreadsheet, a chat or the Windows shell leaves around a whole text.
const QUOTES: &[[u8; 2]] = &[*b"\"\"", *b"''", *b"``"];
const MISERE: &[&str] = &["misere", "misère", "misÈre", "反常规则", "反常"];

/// Reads a position, and says how anything ambiguous in it was read.
pub(crate) fn parse(text: &str) -> Result<(Position, Vec<Phrase>)> {
    read_noted(text, position)
}

/// Reads a ruleset, and whether `misere` stands before it.
pub(crate) fn parse_ruleset(text: &str) -> Result<(Rc<dyn Ruleset>, bool)> {
    parse_rulesets(text, 1).map(|(rulesets, misere)| (rulesets[0].clone(), misere))
}

/// Reads one to `most` rulesets joined by `+`, and whether `misere` stands before them.
pub(crate) fn parse_rulesets(text: &str, most: usize) -> Result<(Vec<Rc<dyn Ruleset>>, bool)> {
    read_typed(text, |reader| {
        reader.strip(QUOTES);
        let (misere, mut rulesets) = (reader.eat_any(MISERE), Vec::new());
        while rulesets.is_empty() || (rulesets.len() < most && reader.eat("+")) {
            let ruleset = ruleset(reader)?;
            if reader.peek() == Some('(') {
                let message = phrase!(
                    "Leave out the position: name only the game.",
                    "请去掉局面，只写游戏。"
                );
                return Err(Error::new(ErrorCode::Syntax, message).at(reader.span_of_rest()));
            }
            if misere {
                allow_misere(&*ruleset)?;
            }
            rulesets.push(ruleset);
        }
        Ok((rulesets, misere))
    })
}

/// Reads the text between the parentheses of a ruleset that is already at hand.
pub(crate) fn parse_component(ruleset: &Rc<dyn Ruleset>, text: &str) -> Result<Component> {
    read_typed(text, |reader| ruleset.clone().read(reader))
}

/// Reads the whole of a text, such as a field's.
pub(crate) fn read_typed<T>(text: &str, read: impl FnOnce(&mut Reader) -> Result<T>) -> Result<T> {
    Ok(read_noted(text, read)?.0)
}

fn read_noted<T>(
    text: &str,
    read: impl FnOnce(&mut Reader) -> Result<T>,
) -> Result<(T, Vec<Phrase>)> {
    if text.len() > MOST_BYTES {
        return Err(Error::limit(phrase!("the length of a text", "文本长度"), "100 MB").at(0..0));
    }
    let (folded, log) = (fold(text), reader::Log::default());
    let answer = read_all(Reader::new(&folded, &log), read)?;
    Ok((answer, log.notes.into_inner()))
}

/// Reads all of a stretch, which is then the place of any error that has none.
fn read_all<T>(stretch: Reader, read: impl FnOnce(&mut Reader) -> Result<T>) -> Result<T> {
    let mut reader = stretch.clone();
    let answer = read(&mut reader).map_err(|error| error.at(stretch.span_of_rest()))?;
    reader.finish()?;
    Ok(answer)
}

fn position(reader: &mut Reader) -> Result<Position> {
    reader.strip(QUOTES);
    let misere = reader.eat_any(MISERE);
    let mut components: Vec<Component> = Vec::new();
    let mut cells = 0;
    while components.is_empty() || reader.eat_any(&["+", "⊕"]) {
        let start = reader.skip_space();
        if components.len() == MOST_COMPONENTS {
            let what = phrase!("the games in a sum", "和中的游戏个数");
            return Err(Error::limit(what, MOST_COMPONENTS));
        }
        let game = component(reader)?;
        cells += game.cell_count();
        if cells > MOST_CELLS {
            return Err(Error::limit(phrase!("the cells in a sum", "和中的格子总数"), MOST_CELLS));
        }
        let place = |error: Error| error.at(reader.span(start..reader.offset()));
        if misere {
            allow_misere(game.ruleset()).map_err(place)?;
        }
        let has_company = misere || !components.is_empty();
        let puzzle = components.iter().take(1).chain([&game]).find(|it| it.puzzle().is_some());
        if let Some(puzzle) = puzzle.filter(|_| has_company) {
            let message = phrase!(
                "{} is a puzzle for one player, so it is never part of a sum or played misère.",
                "{}是单人谜题，不能与其他游戏相加，也没有反常规则。",
                puzzle.ruleset().title()
            );
            return Err(place(Error::new(ErrorCode::Unsupported, message)));
        }
        components.push(game);
    }
    reader.eat_any(&[";", ",", "."]);
    if !reader.is_done() {
        return Err(reader.expected(phrase!("“+” before another game", "连接下一个游戏的“+”")));
    }
    Ok(Position { misere, components })
}

fn allow_misere(ruleset: &dyn Ruleset) -> Result<()> {
    ruleset.refuses_misere().map_or(Ok(()), |why| Err(Error::new(ErrorCode::Unsupported, why)))
}

fn component(reader: &mut Reader) -> Result<Component> {
    let starts_number =
        |text: &str| text.trim_ascii_start().starts_with(|it: char| it.is_ascii_digit());
    let is_bare = starts_number(reader.rest().trim_start_matches(['(', '[', '{']));
    let ruleset = if is_bare { parse_ruleset("nim")?.0 } else { ruleset(reader)? };
    let inside = if is_bare || starts_number(reader.rest()) {
        // Bare numbers run to the next game; the plus of `1e+6` starts none.
        let rest = reader.rest();
        let plus = rest.match_indices('+').find(|&(at, _)| !rest[..at].ends_with(['e', 'E']));
        reader.advance(plus.map_or(rest.len(), |(at, _)| at))
    } else if reader.peek() == Some('(') {
        bracketed(reader, b'(', b')')?
    } else {
        return Err(reader.expected(phrase!("a position in parentheses", "写在圆括号里的局面")));
    };
    read_all(inside, |inside| ruleset.read(inside))
}

fn ruleset(reader: &mut Reader) -> Result<Rc<dyn Ruleset>> {
    let start = reader.skip_space();
    let name = reader.take_while(|it| !matches!(it, '[' | ']' | '(' | ')' | '+' | '0'..='9'));
    let name = name.trim_ascii_end();
    if name.is_empty() {
        return Err(
            reader.expected(phrase!("a game such as nim(3, 4, 5)", "一个游戏，例如 nim(3, 4, 5)"))
        );
    }
    let entry = find(name).map_err(|error| error.at(reader.span(start..start + name.len())))?;
    let rule = match reader.peek() {
        Some('[') => bracketed(reader, b'[', b']')?,
        _ => reader.advance(0),
    };
    read_all(rule, |rule| entry.ruleset(rule))
}

fn find(name: &str) -> Result<&'static Entry> {
    fn names(entry: &'static Entry) -> impl Iterator<Item = &'static str> {
        let titles = [Language::English, Language::Chinese].map(|it| entry.title.text(it));
        [entry.name].into_iter().chain(titles).chain(entry.aliases.iter().copied())
    }
    let exact = entries().find(|entry| entry.name == name);
    let loose = || {
        let wanted = bare(name);
        entries().find(|entry| names(entry).any(|known| bare(known) == wanted))
    };
    exact.or_else(loose).ok_or_else(|| {
        let known: Vec<_> = entries().flat_map(names).collect();
        unknown_name(phrase!("game", "游戏"), name, &known)
    })
}

/// Reads a bracket and its partner, and gives what is between them.
fn bracketed<'a>(reader: &mut Reader<'a>, open: u8, close: u8) -> Result<Reader<'a>> {
    let mut depth = 0;
    let length = reader.rest().bytes().position(|byte| {
        depth += i32::from(byte == open) - i32::from(byte == close);
        depth == 0
    });
    let Some(length) = length else {
        let (open, close) = (char::from(open), char::from(close));
        let message =
            phrase!("This “{}” has no “{}” to close it.", "这个“{}”缺少配对的“{}”。", open, close);
        return Err(reader.error(ErrorCode::Syntax, reader.offset()..reader.offset() + 1, message));
    };
    reader.advance(1);
    let inside = reader.advance(length - 1);
    reader.advance(1);
    Ok(inside)
}
