//! The language of words and errors, in a form that any thread can use.

use impartial::{Language, Phrase};

#[derive(Clone, Copy)]
pub struct Voice(pub Language);

impl Voice {
    pub fn say(self, phrase: &Phrase) -> &str {
        phrase.text(self.0)
    }

    /// Picks the command's own words.
    pub fn either<T>(self, english: T, chinese: T) -> T {
        if self.0 == Language::Chinese { chinese } else { english }
    }

    pub fn error_line(self, message: &str) -> String {
        format!("{}{message}", self.either("error: ", "错误："))
    }

    pub fn note_line(self, note: &str) -> String {
        format!("{}{note}", self.either("note: ", "注意："))
    }
}
