//! Build mode: flip any coin, and change the number of rows and columns.

use super::rules::Rules;
use super::{Coins, Place};
use crate::board::{Control, Target};
use crate::error::{Error, Result};
use crate::notation::read_typed;
use crate::phrase::{Phrase, phrase};

const FLIP: u64 = 0;
const ROWS: u64 = 1;
const COLUMNS: u64 = 2;

pub(super) fn flip((row, column): Place, name: Phrase) -> Target {
    Target::edit(&[FLIP, row as u64, column as u64], phrase!("Flip {}", "翻转{}", name))
}

pub(super) fn controls(game: &Coins) -> Vec<Control> {
    let side = |kind, count: usize, name: Phrase| {
        let resize = |count: usize, label| Target::edit(&[kind, count as u64], label);
        [
            Control::symbol(
                "−",
                resize(count.max(2) - 1, phrase!("{}: one fewer", "{}：减一", name)),
            ),
            Control::editing(Target::edit(&[kind], name.clone()), count.to_string()),
            Control::symbol("+", resize(count + 1, phrase!("{}: one more", "{}：加一", name))),
        ]
    };
    if !game.rules.is_grid {
        return side(COLUMNS, game.columns, phrase!("Coins", "硬币数")).into();
    }
    let rows = side(ROWS, game.rows, phrase!("Rows", "行数"));
    rows.into_iter().chain(side(COLUMNS, game.columns, phrase!("Columns", "列数"))).collect()
}

pub(super) fn edited(game: &Coins, steps: &[u64], input: &str) -> Result<String> {
    let (mut rows, mut columns, mut flipped) = (game.rows as u64, game.columns as u64, (0, 0));
    let count =
        || steps.get(1).map_or_else(|| read_typed(input, |it| it.number()), |&count| Ok(count));
    match *steps {
        [FLIP, row, column] => flipped = (row, column),
        [ROWS, ..] if game.rules.is_grid => (rows, columns) = (count()?, columns.max(1)),
        [COLUMNS, ..] => columns = count()?,
        _ => return Err(Error::illegal_move()),
    }
    let mut is_head =
        |place: Place| game.is_head(place) != ((place.0 as u64, place.1 as u64) == flipped);
    Ok(Rules::spell(game.rules.checked_size(rows, columns)?, &mut is_head))
}
