//! What Silver Dollar and Welter's game share: coins on a strip of squares, which move left.

mod board;
mod rules;

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::phrase::{Phrase, phrase};
use crate::base::random::Random;
use crate::base::text::{Reader, list};
use crate::model::ruleset::{Ruleset, Tabulation};
use impartial_kernels::order;

pub(super) use rules::Slide;

/// The ruleset of a game on the strip.
pub(super) trait Sliding: Ruleset + Copy + 'static {
    /// Whether a coin may pass another.
    const JUMPS: bool;
    const MOST_COINS: usize;
}

#[derive(Clone)]
pub(super) struct Strip<R> {
    ruleset: R,
    /// The square of each coin, from the left.
    pub squares: Vec<u64>,
}

impl<R: Sliding> Strip<R> {
    pub fn read(ruleset: R, position: &mut Reader) -> Result<Self> {
        position.strip(&[*b"[]", *b"{}", *b"()"]);
        let mut coins = Vec::new();
        while !position.is_done() {
            if coins.len() == R::MOST_COINS {
                let error = Error::limit(phrase!("coins", "硬币数"), R::MOST_COINS);
                return Err(error.at(position.span_of_rest()));
            }
            let start = position.offset();
            coins.push((position.listed_number()?, start, position.offset()));
            position.eat_any(&[",", ";"]);
        }
        order::sort(&mut coins);
        if let Some(&[_, (square, start, end)]) = coins.windows(2).find(|it| it[0].0 == it[1].0) {
            let message = phrase!("Two coins are on square {}.", "第 {} 格上有两枚硬币。", square);
            return Err(position.error(ErrorCode::Invalid, start..end, message));
        }
        Ok(Self { ruleset, squares: coins.iter().map(|coin| coin.0).collect() })
    }
}

pub(super) fn random_coins(size: u64, random: &mut Random) -> String {
    let mut square = 0;
    let next = |_| {
        square += random.between(1..=size.min(3) + 1);
        square
    };
    list(&Vec::from_iter((0..size.max(2) + size / 3).map(next)))
}

/// The table of two coins.
pub(super) struct TwoCoins;

impl Tabulation for TwoCoins {
    fn axes(&self) -> Vec<Phrase> {
        vec![
            phrase!("left coin's square", "左边硬币的位置"),
            phrase!("squares between", "中间的空格数"),
        ]
    }

    fn position(&self, index: &[u64]) -> String {
        list(&[index[0], index[0].saturating_add(index[1]).saturating_add(1)])
    }
}
