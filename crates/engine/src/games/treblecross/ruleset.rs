//! Treblecross's card, notation and table.

use super::strip::Strip;
use super::theory::{HEAP_OFFSET, heap_rule, strip_values};
use crate::base::error::{Error, Result};
use crate::base::job::Task;
use crate::base::phrase::{Phrase, phrase};
use crate::base::random::Random;
use crate::base::solver::Solver;
use crate::base::text::Reader;
use crate::model::game::Component;
use crate::model::notation::Entry;
use crate::model::position::Convention;
use crate::model::rules::Rules;
use crate::model::ruleset::{Ruleset, Tabulation};
use crate::present::game::Family;
use impartial_kernels::HeapRule;
use std::ops::Range;
use std::rc::Rc;

const MOST_CELLS: u64 = 1_000_000;

const CARD: Entry = Entry {
    name: "treblecross",
    title: phrase!("Treblecross", "连三游戏"),
    aliases: &["三连棋", "triple cross", "crosses and crosses", "三连"],
    summary: phrase!(
        "Mark an empty cell; whoever makes three marks in a row wins.",
        "在空格里画叉，先连成三个的一方获胜。"
    ),
    examples: &[
        "treblecross(..X.......)",
        "treblecross(11)",
        "treblecross(.....X............)",
        "treblecross(30)",
    ],
    open: |_| Ok(Rc::new(TreblecrossRuleset)),
};
pub(crate) const FAMILY: Family = Family::of::<Strip>(const { &[CARD] });

pub(crate) fn checked_length(cells: u64) -> Result<usize> {
    match cells <= MOST_CELLS {
        true => Ok(cells as usize),
        false => Err(Error::limit(phrase!("the cells of a strip", "格子数"), MOST_CELLS)),
    }
}

fn read_length(position: &mut Reader) -> Result<usize> {
    let start = position.offset();
    let length = checked_length(position.lone_number()?)?;
    let written = position.since(start);
    // 11 and 1000 are plainly lengths, but 10010 is not.
    if written.len() > 2
        && written.bytes().all(|it| b"01".contains(&it))
        && written[1..].contains('1')
    {
        position.note(phrase!(
            "{} was read as the length of an empty strip. Marks are written as in “..X..”.",
            "{} 被读作空棋盘的长度。有叉的棋盘请写成“..X..”这样。",
            length
        ));
    }
    Ok(length)
}

pub(super) struct TreblecrossRuleset;

impl Ruleset for TreblecrossRuleset {
    fn name(&self) -> String {
        CARD.name.into()
    }

    fn title(&self) -> Phrase {
        CARD.title
    }

    fn sentence(&self) -> Phrase {
        CARD.summary
    }

    fn read(self: Rc<Self>, position: &mut Reader) -> Result<Component> {
        let are_bits = position.looks_like_bits();
        if are_bits {
            position.note(phrase!(
                "The digits were read as cells: 0 is empty and 1 is a mark.",
                "这些数字被读作格子：0 是空格，1 是已画叉的格子。"
            ));
        } else if position.peek().is_some_and(|it| it.is_ascii_digit()) {
            return Ok(Rc::new(Strip(vec![false; read_length(position)?])));
        }
        let circles_are_marks = position.circles_are_taken();
        let mut cells = Vec::new();
        while let Some(character) = position.peek() {
            match character {
                // The multiplication sign has been folded to a star.
                'X' | 'x' | '*' | '#' | '✗' | '叉' => cells.push(true),
                '.' | '_' | '-' | '□' => cells.push(false),
                'o' | 'O' | '○' => cells.push(circles_are_marks),
                '0' | '1' if are_bits => cells.push(character == '1'),
                '…' => cells.extend([false; 3]),
                ',' => {}
                _ => {
                    return Err(
                        position.expected(phrase!("a cell, “.” or “X”", "一个格子：“.”或“X”"))
                    );
                }
            }
            position.advance(character.len_utf8());
            checked_length(cells.len() as u64)?;
        }
        Ok(Rc::new(Strip(cells)))
    }

    fn random(&self, size: u64, random: &mut Random) -> String {
        let length = random.between(size * size + 2..=size * size + size + 4) as usize;
        let mut strip = Strip(vec![false; length]);
        for _ in 0..random.between(0..=size / 2) {
            let cell = random.index(length);
            strip.0[cell] |= strip.is_live(cell);
        }
        strip.text()
    }

    fn blank(&self) -> String {
        "10".into()
    }

    fn tabulation(&self) -> Option<&dyn Tabulation> {
        Some(self)
    }

    fn convention(&self) -> Convention {
        Convention::Outright
    }

    fn goal(&self) -> Option<Phrase> {
        Some(phrase!("Three in a row wins", "连成三个的人赢"))
    }

    fn has_lasting_wins(&self) -> bool {
        true
    }

    fn refuses_misere(&self) -> Option<Phrase> {
        Some(phrase!(
            "Treblecross has no misère form: it is won by three in a row, not by the last move.",
            "连三游戏没有反常规则：它以连成三个定胜负，而不是看谁走最后一步。"
        ))
    }
}

impl Tabulation for TreblecrossRuleset {
    fn axes(&self) -> Vec<Phrase> {
        vec![phrase!("cells", "格子数")]
    }

    fn values<'a>(
        &'a self,
        solver: &'a Solver,
        _: &'a [u64],
        entries: Range<u64>,
    ) -> Option<Task<'a, Vec<u64>>> {
        Some(Box::pin(strip_values(solver, entries)))
    }

    fn heap_rule(&self) -> Option<(HeapRule, u64)> {
        Some((heap_rule(), HEAP_OFFSET))
    }
}
