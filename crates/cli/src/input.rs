//! Standard input, in whichever encoding and line ending it was saved.

use encoding_rs::{Encoding, GB18030, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::io::{self, BufRead, Cursor, Read};

/// Past the core's limit on a text even as UTF-16, so that the core refuses it by name.
const MOST_BYTES: u64 = 210_000_000;

pub fn read_all() -> io::Result<String> {
    let mut bytes = Vec::new();
    io::stdin().take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(decode(bytes))
}

/// Calls `each` with every line that is not blank, as soon as it arrives.
pub fn for_each_line(mut each: impl FnMut(&str) -> io::Result<()>) -> io::Result<()> {
    let mut stdin = io::stdin().lock();
    let mut source: Box<dyn BufRead> = if utf_16(stdin.fill_buf()?).is_some() {
        drop(stdin);
        Box::new(Cursor::new(read_all()?))
    } else {
        Box::new(stdin)
    };
    loop {
        let mut bytes = Vec::new();
        if source.by_ref().take(MOST_BYTES).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(());
        }
        if bytes.len() as u64 == MOST_BYTES {
            source.skip_until(b'\n')?;
        }
        // 0x1A is the end-of-file mark that some Windows programs write.
        let is_blank =
            |line: &str| line.chars().all(|it| it.is_whitespace() || "\u{FEFF}\u{1A}".contains(it));
        decode(bytes).split(['\r', '\n']).filter(|line| !is_blank(line)).try_for_each(&mut each)?;
    }
}

fn utf_16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => Some(UTF_16BE),
        _ => None,
    }
}

fn decode(bytes: Vec<u8>) -> String {
    if let Some(encoding) = utf_16(&bytes) {
        return encoding.decode(&bytes).0.into_owned();
    }
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let bytes = error.as_bytes();
        // A Chinese character's two bytes are both high; a Western letter stands alone.
        let is_chinese = bytes.split(u8::is_ascii).all(|run| run.len() % 2 == 0);
        let encoding = if is_chinese { GB18030 } else { WINDOWS_1252 };
        encoding.decode(bytes).0.into_owned()
    })
}
