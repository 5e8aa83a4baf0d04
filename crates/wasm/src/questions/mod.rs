//! The table of questions, from which both the dispatch and the page's types are made.

use impartial::page::Question;
use impartial::{Job, Solver};
use wasm_bindgen::JsValue;

/// A job, unless the question does not have its type's shape.
type Started = Result<Job<JsValue>, JsValue>;

/// Defines `start` for a list of `name: Question => "the answer's TypeScript type"`.
macro_rules! questions {
    ($($name:ident: $question:ident => $answer:literal,)*) => {
        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const QUESTIONS: &str = concat!(
            "export interface Questions {",
            $(stringify!($name), ": [", stringify!($question), ", ", $answer, "];",)*
            "}",
        );

        pub(super) fn start(
            solver: &impartial::Solver,
            name: &str,
            question: &wasm_bindgen::JsValue,
        ) -> Option<super::Started> {
            match name {
                $(stringify!($name) => Some(super::ask::<$question>(solver, question)),)*
                _ => None,
            }
        }
    };
}

#[cfg(feature = "playground")]
mod explore;
#[cfg(feature = "playground")]
mod game_graph;
#[cfg(feature = "playground")]
mod judge;
mod review;
#[cfg(feature = "playground")]
mod rules;
mod table;
mod teach;
#[cfg(feature = "playground")]
mod workshop;

pub(crate) fn start(solver: &Solver, name: &str, question: &JsValue) -> Option<Started> {
    let areas = [
        table::start,
        #[cfg(feature = "playground")]
        explore::start,
        #[cfg(feature = "playground")]
        game_graph::start,
        #[cfg(feature = "playground")]
        judge::start,
        #[cfg(feature = "playground")]
        rules::start,
        teach::start,
        review::start,
        #[cfg(feature = "playground")]
        workshop::start,
    ];
    areas.iter().find_map(|start| start(solver, name, question))
}

fn ask<Q: Question>(solver: &Solver, question: &JsValue) -> Started {
    let (question, shared) =
        (serde_wasm_bindgen::from_value::<Q>(question.clone())?, solver.clone());
    Ok(impartial::page::job(
        solver,
        async move { Ok(crate::to_js(&question.answer(&shared).await?)) },
    ))
}
