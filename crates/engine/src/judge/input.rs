//! A judge's input: whole numbers parted by any white space, and errors that name their line.

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::phrase::{Phrase, phrase};
use crate::base::text::{Reader, excerpt, read_typed};
use std::ops::RangeInclusive;

const MOST_CASES: usize = 1_000_000;

/// One case of an input, read but not answered.
pub struct Case {
    /// Both are counted from 1.
    pub(super) number: usize,
    pub(super) line: usize,
    pub(super) position: String,
    pub(super) wanted: Wanted,
}

pub(super) enum Wanted {
    /// The names of the first player and the second.
    Winner([&'static str; 2]),
    LeastTake {
        stones: u64,
        k: u64,
    },
    Cost,
}

pub(super) struct Input<'a> {
    reader: Reader<'a>,
    /// The line of what was last read.
    line: usize,
    /// The line of the case being read, once it has a number.
    case_line: Option<usize>,
    count: usize,
    on_case: &'a mut dyn FnMut(Case) -> Result<()>,
}

/// Hands over each case up to the first fault.
pub(super) fn read_cases(
    text: &str,
    read: fn(&mut Input) -> Result<()>,
    on_case: &mut dyn FnMut(Case) -> Result<()>,
) -> Result<()> {
    // Some Windows programs end a file with this mark.
    let text = text.trim_end_matches('\u{1A}');
    let ending = read_typed(text, |reader| {
        let reader = reader.advance(reader.rest().len());
        let mut input = Input { reader, line: 1, case_line: None, count: 0, on_case };
        Ok(read(&mut input).map_err(|error| on_line(input.line, &error)))
    });
    ending.flatten()
}

pub(super) fn on_line(line: usize, error: &Error) -> Error {
    Error::new(error.code(), phrase!("Line {}: {}", "第 {} 行：{}", line, error.message()))
}

impl<'a> Input<'a> {
    /// Moves to the next word, if there is one.
    pub fn has_more(&mut self) -> bool {
        let start = self.reader.offset();
        if self.reader.is_done() {
            return false;
        }
        let mut previous = b' ';
        for byte in self.reader.since(start).bytes() {
            self.line += usize::from(byte == b'\r' || byte == b'\n' && previous != b'\r');
            previous = byte;
        }
        true
    }

    /// Reads a number that `range` holds. `what` names it for an error.
    pub fn number(&mut self, what: &Phrase, range: RangeInclusive<u64>) -> Result<u64> {
        if !self.has_more() {
            let message = phrase!("The input ends before {}.", "输入到此结束，缺少{}。", what);
            return Err(Error::new(ErrorCode::Syntax, message));
        }
        self.case_line.get_or_insert(self.line);
        let mut word = self.word();
        let written = word.rest();
        // Nearly every word is plain digits, and reading is what other threads cannot share.
        let plain = written.parse().ok().filter(|_| !written.starts_with('+'));
        if let Some(number) = plain.filter(|number| range.contains(number)) {
            return Ok(number);
        }
        let (code, number) = match word.number() {
            Ok(number) if word.is_done() => (ErrorCode::Invalid, Some(number)),
            Ok(_) => (ErrorCode::Syntax, None),
            Err(error) => (error.code(), None),
        };
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            let message = phrase!(
                "Expected {}, a whole number from {} to {}, but found “{}”.",
                "这里应是{}（{} 到 {} 的整数），却遇到了“{}”。",
                what,
                range.start(),
                range.end(),
                excerpt(written)
            );
            Error::new(code, message)
        })
    }

    /// Reads the number of cases, which is no part of the first.
    pub fn case_count(&mut self) -> Result<u64> {
        let count = self.number(&phrase!("the number of cases", "数据组数"), 0..=MOST_CASES as u64);
        self.case_line = None;
        count
    }

    /// Ends the case whose numbers were just read.
    pub fn add_case(&mut self, position: String, wanted: Wanted) -> Result<()> {
        if self.count == MOST_CASES {
            return Err(Error::limit(phrase!("the cases of an input", "数据组数"), MOST_CASES));
        }
        let line = self.case_line.take().unwrap_or(self.line);
        self.count += 1;
        (self.on_case)(Case { number: self.count, line, position, wanted })
    }

    /// Reads one case, and as many more as follow.
    pub fn until_end(&mut self, read_case: fn(&mut Self) -> Result<()>) -> Result<()> {
        read_case(self)?;
        while self.has_more() {
            read_case(self)?;
        }
        Ok(())
    }

    pub fn finish(&mut self) -> Result<()> {
        if !self.has_more() {
            return Ok(());
        }
        let word = excerpt(self.word().rest());
        let message =
            phrase!("“{}” comes after the last case.", "最后一组数据之后多出了“{}”。", word);
        Err(Error::new(ErrorCode::Syntax, message))
    }

    fn word(&mut self) -> Reader<'a> {
        let rest = self.reader.rest();
        self.reader
            .advance(rest.bytes().take_while(|byte| !matches!(byte, b' ' | b'\t'..=b'\r')).count())
    }
}
