//! Standard input, in whichever encoding and line ending it was saved.

use crate::session::{Session, warn};
use crate::voice::Voice;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// Past the core's limit on a text even as UTF-16, so that the core refuses it by name.
const MOST_BYTES: u64 = 210_000_000;
/// How much the detector is shown, from the first byte that is not UTF-8.
const SAMPLE_BYTES: usize = 1 << 20;
/// The most lines that are sent at once.
const BATCH: usize = 1024;
/// Every other byte of plain UTF-16, and the mark with which some Windows programs end a file.
const PASSED_OVER: [char; 2] = ['\0', '\u{1A}'];

/// Reads the value of `--encoding`.
pub fn encoding_named(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("expected an encoding such as utf-8, utf-16le, gbk, big5 or windows-1252")
}

pub fn read_all(session: &Session) -> io::Result<String> {
    let mut bytes = Vec::new();
    io::stdin().take(MOST_BYTES).read_to_end(&mut bytes)?;
    let mut decoder = Decoder::new(session);
    let text = decoder.decode(&bytes, &[]);
    decoder.note.inspect(|note| warn(note));
    Ok(text)
}

pub enum Line {
    /// It is not blank.
    Text(String),
    /// How the lines that follow were read, for standard error.
    Note(String),
}

/// Reads lines on a thread of its own, a little ahead, so that a pause in them holds nothing up.
/// The calling thread is unparked whenever there is something to receive.
pub fn lines(session: &Session) -> io::Result<Receiver<io::Result<Vec<Line>>>> {
    let (sender, receiver) = mpsc::sync_channel(1);
    let (decoder, caller) = (Decoder::new(session), thread::current());
    thread::Builder::new().spawn(move || {
        let send = |lines| sender.send(lines).inspect(|()| caller.unpark()).is_ok();
        if let Err(error) = read_lines(decoder, |lines| send(Ok(lines))) {
            send(Err(error));
        }
        drop(sender);
        caller.unpark();
    })?;
    Ok(receiver)
}

/// Sends each line before it waits for another, for as long as `send` takes them.
fn read_lines(mut decoder: Decoder, send: impl Fn(Vec<Line>) -> bool) -> io::Result<()> {
    let mut source = BufReader::with_capacity(SAMPLE_BYTES, io::stdin());
    let (mut bytes, mut lines) = (Vec::new(), Vec::new());
    loop {
        let may_wait = !source.buffer().contains(&b'\n');
        if (may_wait || lines.len() >= BATCH) && !send(std::mem::take(&mut lines)) {
            return Ok(());
        }
        bytes.clear();
        if source.by_ref().take(MOST_BYTES).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(());
        }
        if !decoder.encoding(&bytes, source.buffer()).is_ascii_compatible() {
            send(std::mem::take(&mut lines));
            // In UTF-16 this byte need not end a line.
            source.by_ref().take(MOST_BYTES).read_to_end(&mut bytes)?;
        } else if bytes.len() as u64 == MOST_BYTES {
            source.skip_until(b'\n')?;
        }
        let is_blank = |line: &str| line.chars().all(|it| it.is_whitespace() || it == '\u{FEFF}');
        let text = decoder.decode(&bytes, source.buffer());
        lines.extend(decoder.note.take().map(Line::Note));
        for line in text.split(['\r', '\n']).filter(|line| !is_blank(line)) {
            if lines.len() >= BATCH && !send(std::mem::take(&mut lines)) {
                return Ok(());
            }
            lines.push(Line::Text(line.to_owned()));
        }
    }
}

struct Decoder {
    /// The one that was named, or that was found at the first text that was not UTF-8.
    encoding: Option<&'static Encoding>,
    voice: Voice,
    /// How the text was read, until that is taken to be told. There is only ever one.
    note: Option<String>,
    has_noted: bool,
}

impl Decoder {
    fn new(session: &Session) -> Self {
        Self { encoding: session.encoding, voice: session.voice, note: None, has_noted: false }
    }

    /// The encoding of `bytes`. What has arrived `after` them makes a guess better.
    fn encoding(&mut self, bytes: &[u8], after: &[u8]) -> &'static Encoding {
        if let Some((marked, _)) = Encoding::for_bom(bytes) {
            self.encoding = Some(marked);
        } else if let (None, Err(error)) = (self.encoding, str::from_utf8(bytes)) {
            let sample = &bytes[..bytes.len().min(error.valid_up_to() + SAMPLE_BYTES)];
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&[sample, after].concat(), false);
            self.encoding = Some(detector.guess(None, Utf8Detection::Deny));
        }
        self.encoding.unwrap_or(UTF_8)
    }

    fn decode(&mut self, bytes: &[u8], after: &[u8]) -> String {
        let encoding = self.encoding(bytes, after);
        let (text, name) = (encoding.decode_with_bom_removal(bytes).0, encoding.name());
        let note = if encoding != UTF_8 {
            Some(self.voice.either(
                format!("The input was read as {name}, not UTF-8. --encoding names another."),
                format!("输入按 {name} 而不是 UTF-8 读取。可用 --encoding 指定其他编码。"),
            ))
        } else {
            text.contains('\0').then(|| {
                self.voice.either(
                    "NUL bytes were passed over. If the input is UTF-16, add --encoding utf-16le or utf-16be.",
                    "已略过输入中的 NUL 字节。若输入是 UTF-16，请加上 --encoding utf-16le 或 utf-16be。",
                ).to_owned()
            })
        };
        if let Some(note) = note.filter(|_| !self.has_noted) {
            self.note = Some(self.voice.note_line(&note));
            self.has_noted = true;
        }
        text.replace(PASSED_OVER, "")
    }
}
