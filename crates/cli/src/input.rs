//! Standard input, in whichever encoding and line ending it was saved.

use encoding_rs::{Encoding, GB18030, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::io::{self, BufRead, Cursor, Read};

/// Past the core's limit on a text even as UTF-16, so that the core refuses it by name.
const MOST_BYTES: u64 = 210_000_000;
const SAMPLE_BYTES: usize = 1024;
const NO_BREAK_SPACE: u8 = 0xA0;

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

/// Without a byte-order mark, UTF-16 shows in its high bytes: 00 for ASCII, FF for full-width forms.
fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = bytes[..bytes.len().min(SAMPLE_BYTES)].chunks_exact(2);
    let signs = |side: usize| units.clone().filter(|unit| matches!(unit[side], 0 | 0xFF)).count();
    let is_high = |side| signs(side) > 2 * signs(1 - side) && signs(side) >= units.len().min(2);
    match bytes {
        [0xFF, 0xFE, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] => Some(UTF_16BE),
        _ if is_high(1) => Some(UTF_16LE),
        _ => is_high(0).then_some(UTF_16BE),
    }
}

fn decode(bytes: Vec<u8>) -> String {
    if let Some(encoding) = utf_16(&bytes) {
        return encoding.decode(&bytes).0.into_owned();
    }
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let bytes = error.as_bytes();
        // A Western letter stands alone. Chinese comes in runs of high bytes, though the second
        // byte of a traditional character may be ASCII.
        let is_western = |run: &&[u8]| run.len() == 1 || run.iter().all(|&it| it == NO_BREAK_SPACE);
        let western = bytes.split(u8::is_ascii).filter(is_western).flatten().count();
        let high = bytes.iter().filter(|it| !it.is_ascii()).count();
        let (chinese, has_errors) = GB18030.decode_without_bom_handling(bytes);
        if high > 2 * western && !has_errors {
            return chinese.into_owned();
        }
        WINDOWS_1252.decode(bytes).0.into_owned()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf_16_needs_no_mark_whatever_it_starts_with() {
        for text in ["5", "nim(1)", "尼姆游戏(3, 4)", "尼姆（３，４）", "\u{3000}一 3 4\r\n"]
        {
            for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(decode(text.encode_utf16().flat_map(bytes).collect()), text);
            }
        }
        for text in ["nim(1)\0", "nim(12)\0\0\0\0\0", "尼姆(3)"] {
            assert_eq!(decode(text.into()), text);
        }
    }

    #[test]
    fn chinese_and_western_code_pages_are_told_apart() {
        for text in [
            "尼姆（3，4）",
            "尼姆遊戲(3)",
            "hackenbush(0-樹根, 樹根-葉, 葉-點)",
            "graph(頂點>終點)",
        ] {
            assert_eq!(decode(GB18030.encode(text).0.into_owned()), text);
        }
        for text in ["misère nim(1)", "Dawson’s chess(9)", "cram(4×5)", "nim(1,\u{A0}\u{A0}2)"]
        {
            assert_eq!(decode(WINDOWS_1252.encode(text).0.into_owned()), text);
        }
    }
}
