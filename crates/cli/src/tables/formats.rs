//! A table as text, CSV or JSON. Misère tables have N and P in place of values.

use super::printer::Printer;
use impartial::Table;
use std::io::{self, Write};

/// The entries in a line of text, unless they are so wide that half as many fill a terminal.
const LINE: usize = 20;
const WIDEST_IN_A_FULL_LINE: usize = 3;

fn outcome(entry: u64) -> &'static str {
    if entry == 0 { "P" } else { "N" }
}

fn digits(number: u64) -> usize {
    number.checked_ilog10().map_or(1, |log| log as usize + 1)
}

/// A grid. In a table of one number, an entry's index is its row's label plus its column's.
pub fn text(table: &Table, out: &mut dyn Write) -> io::Result<()> {
    let count = table.values().len();
    let widest = digits(table.values().max().unwrap_or(0));
    let line = if widest > WIDEST_IN_A_FULL_LINE { LINE / 2 } else { LINE };
    let columns = table.columns.unwrap_or(line.min(count));
    let stride = if table.columns.is_some() { 1 } else { columns };
    let width = widest.max(digits(columns as u64 - 1));
    let label = digits(((count - 1) / columns * stride) as u64);
    write!(out, "{:label$} |", "")?;
    (0..columns).try_for_each(|column| write!(out, " {column:width$}"))?;
    writeln!(out, "\n{}+{}", "-".repeat(label + 1), "-".repeat(columns * (width + 1)))?;
    let padding = " ".repeat(width - 1);
    Printer::run(out, |printer| {
        let mut values = table.values();
        for row in 0..count.div_ceil(columns) {
            printer.number((row * stride) as u64, label);
            printer.text(" |");
            for value in values.by_ref().take(columns) {
                printer.make_room()?;
                printer.text(" ");
                if table.misere {
                    printer.text(&padding);
                    printer.text(outcome(value));
                } else {
                    printer.number(value, width);
                }
            }
            printer.text("\n");
        }
        Ok(())
    })
}

/// A line for each position, or a matrix with its rows and columns numbered.
pub fn csv(table: &Table, out: &mut dyn Write) -> io::Result<()> {
    match table.columns {
        Some(columns) => {
            write!(out, "a\\b")?;
            (0..columns).try_for_each(|column| write!(out, ",{column}"))?;
        }
        None => write!(out, "n,{}", if table.misere { "outcome" } else { "value" })?,
    }
    Printer::run(out, |printer| {
        let (mut row, mut left_in_row) = (0, 0);
        for value in table.values() {
            printer.make_room()?;
            if left_in_row == 0 {
                printer.text("\n");
                printer.number(row, 0);
                (row, left_in_row) = (row + 1, table.columns.unwrap_or(1));
            }
            printer.text(",");
            if table.misere {
                printer.text(outcome(value))
            } else {
                printer.number(value, 0)
            }
            left_in_row -= 1;
        }
        printer.text("\n");
        Ok(())
    })
}

pub fn json(table: &Table, out: &mut dyn Write) -> io::Result<()> {
    let (open, close) = if table.columns.is_some() { ("[[", "]]") } else { ("[", "]") };
    write!(out, "{{\"ruleset\":{},\"values\":{open}", serde_json::to_string(&table.ruleset)?)?;
    Printer::run(out, |printer| {
        let columns = table.columns.unwrap_or(usize::MAX);
        let mut row_end = columns;
        for (index, value) in table.values().enumerate() {
            printer.make_room()?;
            if index == row_end {
                printer.text("],[");
                row_end += columns;
            } else if index > 0 {
                printer.text(",");
            }
            if table.misere {
                printer.text("\"");
                printer.text(outcome(value));
                printer.text("\"");
            } else {
                printer.number(value, 0);
            }
        }
        Ok(())
    })?;
    writeln!(out, "{close}}}")
}
