//! Prints numbers by the million. `write!` would take longer than most tables take to compute.

use std::io::{self, Write};

/// As much as a pipe holds.
const BUFFER: usize = 1 << 16;
/// The most that is ever printed between two calls of `make_room`.
const ROOM: usize = 128;
const GROUP: u64 = 10_000;
/// Set in each byte, this turns spaces into zeros and leaves digits alone.
const ZEROS: u32 = 0x1010_1010;

/// The numbers below `GROUP`, as four characters each with spaces on the left.
static GROUPS: [u32; GROUP as usize] = {
    let mut groups = [0; GROUP as usize];
    let mut number = 0;
    while number < groups.len() {
        let (mut text, mut rest, mut place) = (*b"   0", number, 4);
        while rest > 0 {
            place -= 1;
            text[place] = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
        groups[number] = u32::from_le_bytes(text);
        number += 1;
    }
    groups
};

pub struct Printer<'a> {
    out: &'a mut dyn Write,
    buffer: &'a mut [u8],
    len: usize,
}

impl Printer<'_> {
    /// Lends a printer to `print`, and writes out all that it was given.
    #[inline(always)]
    pub fn run(
        out: &mut dyn Write,
        print: impl FnOnce(&mut Printer) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut printer = Printer { out, buffer: &mut [0; BUFFER], len: 0 };
        print(&mut printer)?;
        printer.out.write_all(&printer.buffer[..printer.len])
    }

    #[inline(always)]
    pub fn make_room(&mut self) -> io::Result<()> {
        if self.len > BUFFER - ROOM {
            self.out.write_all(&self.buffer[..self.len])?;
            self.len = 0;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn text(&mut self, text: &str) {
        self.buffer[self.len..][..text.len()].copy_from_slice(text.as_bytes());
        self.len += text.len();
    }

    /// Prints a number with spaces on its left to make up `width`.
    #[inline(always)]
    pub fn number(&mut self, number: u64, width: usize) {
        if number < GROUP && width <= 4 {
            self.short(number, width);
        } else if (GROUP..GROUP * GROUP).contains(&number) && width <= 8 {
            self.short(number / GROUP, width.saturating_sub(4));
            self.group(GROUPS[(number % GROUP) as usize] | ZEROS, 4);
        } else {
            self.text(&format!("{number:width$}"));
        }
    }

    #[inline(always)]
    fn short(&mut self, number: u64, width: usize) {
        let digits = 1 + [9, 99, 999].iter().filter(|&&most| number > most).count();
        self.group(GROUPS[number as usize], digits.max(width));
    }

    /// Prints the last `count` of four characters.
    #[inline(always)]
    fn group(&mut self, group: u32, count: usize) {
        let bytes = (group >> (8 * (4 - count))).to_le_bytes();
        self.buffer[self.len..][..4].copy_from_slice(&bytes);
        self.len += count;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prints_as_the_standard_library_does() {
        let powers = (0..20).map(|power| 10_u64.pow(power));
        let edges = powers.flat_map(|it| [it - 1, it, it + 1]).chain([u64::MAX]);
        let (mut printed, mut expected) = (Vec::new(), String::new());
        Printer::run(&mut printed, |printer| {
            for number in edges.chain(0..20_000) {
                for width in [0, 1, 3, 4, 5, 8, 9, 21] {
                    printer.make_room()?;
                    printer.number(number, width);
                    expected += &format!("{number:width$}");
                }
            }
            Ok(())
        })
        .unwrap();
        assert!(printed == expected.as_bytes());
    }
}
