//! Tables, periods and their pictures. Long tables cross to JavaScript as typed arrays.

use impartial::page::Question;
use impartial::page::explore::{self, Values};
use impartial::{Error, Solver};
use js_sys::{BigUint64Array, Uint16Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

questions! {
    table: TableQuestion => "PackedTable",
    period: PeriodQuestion => "Periodicity",
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type PackedValues = Uint16Array | BigUint64Array;
export interface PackedTable { ruleset: string; misere: boolean; columns: number | null; values: PackedValues }";

/// A JavaScript object that crosses as it is.
#[derive(Serialize, Deserialize)]
struct Object(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue);

fn packed(values: &Values) -> Object {
    Object(match values {
        Values::Narrow(values) => Uint16Array::from(&values[..]).into(),
        Values::Wide(values) => BigUint64Array::from(&values[..]).into(),
    })
}

#[derive(Deserialize)]
struct TableQuestion(explore::TableQuestion);

#[derive(Serialize)]
struct PackedTable {
    ruleset: String,
    misere: bool,
    columns: Option<usize>,
    values: Object,
}

impl Question for TableQuestion {
    async fn answer(self, solver: &Solver) -> Result<impl Serialize + 'static, Error> {
        let (table, values) = self.0.table(solver).await?;
        let (ruleset, misere, columns) = (table.ruleset, table.misere, table.columns);
        Ok(PackedTable { ruleset, misere, columns, values: packed(&values) })
    }
}

#[derive(Deserialize)]
struct PeriodQuestion(explore::PeriodQuestion);

impl Question for PeriodQuestion {
    async fn answer(self, solver: &Solver) -> Result<impl Serialize + 'static, Error> {
        let (clock, limit) = (crate::clock().unwrap_throw(), self.0.time_limit);
        let deadline = if limit > 0.0 { clock.now() + 1000.0 * limit } else { f64::INFINITY };
        self.0.period(solver, &mut || clock.now() < deadline).await
    }
}
