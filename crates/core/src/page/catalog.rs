//! The gallery's cards.

use super::Question;
use crate::error::Result;
use crate::phrase::Phrase;
use crate::registry::entries;
use crate::solver::Solver;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CatalogQuestion;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(crate) struct Card {
    name: &'static str,
    title: Phrase,
    aliases: Vec<&'static str>,
    summary: Phrase,
    examples: Vec<&'static str>,
}

impl Question for CatalogQuestion {
    async fn answer(self, _: &Solver) -> Result<impl Serialize + 'static> {
        let cards = entries().map(|entry| Card {
            name: entry.name,
            title: entry.title.clone(),
            aliases: entry.aliases.to_vec(),
            summary: entry.summary.clone(),
            examples: entry.examples.to_vec(),
        });
        Ok(cards.collect::<Vec<_>>())
    }
}
