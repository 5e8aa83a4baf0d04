//! Prints numbers by the million. `write!` would take longer than most tables take to compute.

use std::io::{self, Write};

/// As much as a pipe holds.
const BUFFER: usize = 1 << 16;
/// Enough for 2^64 - 1 and its punctuation.
const PIECE: usize = 24;
const GROUP: usize = 1000;

/// A short text, which is copied whole whatever its length.
#[derive(Clone, Copy)]
struct Piece {
    bytes: [u8; PIECE],
    len: usize,
}

impl Piece {
    fn of(text: &str) -> Self {
        let mut bytes = [0; PIECE];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Self { bytes, len: text.len() }
    }

    #[inline(always)]
    fn put(&self, buffer: &mut [u8], at: usize) -> usize {
        buffer[at..at + PIECE].copy_from_slice(&self.bytes);
        at + self.len
    }
}

/// Numbers padded to one width and followed by one text, mostly written out beforehand.
pub struct Numerals {
    width: usize,
    /// The numbers below `GROUP`, and the same as the last digits of larger ones.
    small: Box<[Piece; GROUP]>,
    endings: Box<[Piece; GROUP]>,
    /// The thousands of the last large number, which its neighbours are likely to share.
    thousands: (u64, Piece),
}

impl Numerals {
    pub fn new(width: usize, after: &str) -> Self {
        let pieces = |text: &dyn Fn(usize) -> String| {
            Box::new(std::array::from_fn(|number| Piece::of(&text(number))))
        };
        Self {
            width,
            small: pieces(&|number| format!("{number:width$}{after}")),
            endings: pieces(&|number| format!("{number:03}{after}")),
            thousands: (0, Piece::of("")),
        }
    }

    /// Has `text` printed in place of a small number and what follows it.
    pub fn spell(&mut self, number: usize, text: &str) {
        self.small[number] = Piece::of(text);
    }

    #[inline(always)]
    fn put(&mut self, number: u64, buffer: &mut [u8], at: usize) -> usize {
        if number < GROUP as u64 {
            return self.small[number as usize].put(buffer, at);
        }
        let thousands = number / GROUP as u64;
        if thousands != self.thousands.0 {
            self.write_thousands(thousands);
        }
        let at = self.thousands.1.put(buffer, at);
        self.endings[(number % GROUP as u64) as usize].put(buffer, at)
    }

    #[cold]
    fn write_thousands(&mut self, thousands: u64) {
        let width = self.width.saturating_sub(3);
        self.thousands = (thousands, Piece::of(&format!("{thousands:width$}")));
    }
}

/// How a table is laid out in rows.
pub struct Rows {
    pub columns: usize,
    /// The label at the start of a row, and how much it grows from one row to the next.
    pub labels: Option<(Numerals, u64)>,
    /// Each cell ends in a separator of one byte, which the last in a row loses.
    pub cells: Numerals,
    pub between: &'static str,
}

impl Rows {
    pub fn print(
        mut self,
        values: impl Iterator<Item = u64>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        // An entry adds five pieces at most: the end of a row, and two each for a label and a cell.
        let buffer = &mut [0; BUFFER + 5 * PIECE];
        let (mut between, row_end) = (&Piece::of(""), Piece::of(self.between));
        let (mut len, mut label, mut left_in_row) = (0, 0, 0);
        for value in values {
            if len > BUFFER {
                out.write_all(&buffer[..BUFFER])?;
                buffer.copy_within(BUFFER..len, 0);
                len -= BUFFER;
            }
            if left_in_row == 0 {
                len = between.put(buffer, len.saturating_sub(1));
                if let Some((labels, stride)) = &mut self.labels {
                    len = labels.put(label, buffer, len);
                    label += *stride;
                }
                (between, left_in_row) = (&row_end, self.columns);
            }
            len = self.cells.put(value, buffer, len);
            left_in_row -= 1;
        }
        out.write_all(&buffer[..len.saturating_sub(1)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prints_as_the_standard_library_does() {
        let powers = (0..20).map(|power| 10_u64.pow(power));
        let edges = powers.flat_map(|it| [it - 1, it, it + 1]).chain([u64::MAX]);
        let values = Vec::from_iter(edges.chain(0..30_000));
        for (width, columns) in [(0, 1), (2, 7), (4, 20), (20, 3)] {
            let line = |(row, values): (usize, &[u64])| {
                let cells = Vec::from_iter(values.iter().map(|value| format!("{value:width$}")));
                format!("{:width$} | {}", row * 5, cells.join(","))
            };
            let expected = Vec::from_iter(values.chunks(columns).enumerate().map(line)).join("\n");
            let (labels, cells) = (Numerals::new(width, " | "), Numerals::new(width, ","));
            let rows = Rows { columns, labels: Some((labels, 5)), cells, between: "\n" };
            let mut printed = Vec::new();
            rows.print(values.iter().copied(), &mut printed).unwrap();
            assert!(printed == expected.as_bytes(), "{columns} columns of width {width}");
        }
    }
}
