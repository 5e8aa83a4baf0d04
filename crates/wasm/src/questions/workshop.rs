//! Choosing, building and analysing a table.

use impartial::page::{AnalyzeQuestion, BuildQuestion, CatalogQuestion};

questions! {
    catalog: CatalogQuestion => "Card[]",
    build: BuildQuestion => "string",
    analyze: AnalyzeQuestion => "Analysis",
}
