//! What goes wrong, with a stable code and the place.

use crate::base::phrase::{Argument, Language, Phrase, phrase};
use serde::Serialize;
use std::ops::Range;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The kind of an [`Error`]. In JSON it is written in kebab case, as `unknown-name`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The text is not notation.
    Syntax,
    /// No game, rule or function has this name.
    UnknownName,
    /// The notation is well formed but names no position, as with an amount of 0.
    Invalid,
    /// A size is past a stated limit.
    Limit,
    /// Play could return to a position.
    Cycle,
    /// A rule's arithmetic overflowed.
    Overflow,
    /// A rule divided by zero.
    DivisionByZero,
    /// The rules do not allow the move.
    IllegalMove,
    /// The question has no meaning for this game, as the table of Hackenbush.
    Unsupported,
    /// Time ran out.
    Time,
    /// Memory ran out.
    Memory,
}

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[error("{}", .0.message.text(Language::English))]
#[serde(transparent)]
pub struct Error(Box<Failure>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Failure {
    code: ErrorCode,
    message: Phrase,
    span: Option<(usize, usize)>,
    /// Whether a `Limit` is on what can be found out, rather than on what can be given.
    #[serde(skip)]
    is_out_of_reach: bool,
}

impl Error {
    /// The kind of error.
    pub fn code(&self) -> ErrorCode {
        self.0.code
    }

    /// The cause, for people.
    pub fn message(&self) -> &Phrase {
        &self.0.message
    }

    /// The place in the input, counted in characters (Unicode code points) from 0.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.map(|(start, end)| start..end)
    }

    /// Whether time or memory ran out, rather than the input being at fault.
    pub fn is_exhaustion(&self) -> bool {
        matches!(self.code(), ErrorCode::Time | ErrorCode::Memory)
    }

    #[doc(hidden)]
    pub fn new(code: ErrorCode, message: Phrase) -> Self {
        Self(Box::new(Failure { code, message, span: None, is_out_of_reach: false }))
    }

    /// "The limit on `what` is `most`."
    #[doc(hidden)]
    pub fn limit(what: Phrase, most: impl Argument) -> Self {
        let message = phrase!("The limit on {} is {}.", "{}的上限是 {}。", what, most);
        Self::new(ErrorCode::Limit, message)
    }

    /// Refuses a `size` past the limit on `what`.
    pub(crate) fn check_limit(what: Phrase, size: u64, most: u64) -> Result<()> {
        if size > most { Err(Self::limit(what, most)) } else { Ok(()) }
    }

    #[doc(hidden)]
    pub fn illegal_move() -> Self {
        let message = phrase!("The rules do not allow that move.", "规则不允许这样走。");
        Self::new(ErrorCode::IllegalMove, message)
    }

    /// `words` name the cycle.
    pub(crate) fn cycle(words: &Phrase) -> Self {
        let message = phrase!(
            "{} To count endless play as a draw, write “loopy” first.",
            "{}若要把无休止的对局算作平局，请在最前面写上“loopy”。",
            words
        );
        Self::new(ErrorCode::Cycle, message)
    }

    #[doc(hidden)]
    pub fn out_of_time() -> Self {
        Self::new(ErrorCode::Time, phrase!("Time ran out.", "时间已用完。"))
    }

    pub(crate) fn won_outright() -> Self {
        let message = phrase!(
            "A move wins the whole table at once, so this position has no value.",
            "有一步能立即赢下整个局面，所以它没有 SG 值。"
        );
        Self::new(ErrorCode::Limit, message).out_of_reach()
    }

    pub(crate) fn puzzle() -> Self {
        let message = phrase!("A puzzle for one player has no SG value.", "单人谜题没有 SG 值。");
        Self::new(ErrorCode::Limit, message).out_of_reach()
    }

    /// Marks a `Limit` as one on the answer: the position itself is sound.
    #[doc(hidden)]
    pub fn out_of_reach(mut self) -> Self {
        self.0.is_out_of_reach = self.code() == ErrorCode::Limit;
        self
    }

    /// Gives the error a place, unless it has a closer one.
    pub(crate) fn at(mut self, span: Range<usize>) -> Self {
        self.0.span.get_or_insert((span.start, span.end));
        self
    }

    #[doc(hidden)]
    pub fn into_failure(self) -> Failure {
        *self.0
    }

    /// Whether the position is sound, and only this answer about it is out of reach.
    #[doc(hidden)]
    pub fn is_out_of_reach(&self) -> bool {
        self.is_exhaustion() || self.0.is_out_of_reach
    }
}

/// Turns an answer that is out of reach into `None`, and passes on every other error.
pub fn if_in_reach<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.is_out_of_reach() => Ok(None),
        other => other.map(Some),
    }
}
