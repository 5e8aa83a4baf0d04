//! One heap, taken from its right end, where the smallest term of its split lies.

use super::{KTimes, theory};
use crate::board::{
    Act, Board, Control, Heap, Heaps, Mode, Piece, Scene, Stage, Target, mark, sizes,
};
use crate::error::Result;
use crate::notation::list;
use crate::phrase::{Phrase, phrase};
use crate::solver::Solver;
use crate::value::Whole;

/// An edit of one step. Those of the heap have more.
pub(super) const SET_LIMIT: u64 = 0;
/// The board has only this heap, so it can draw more stones than others do.
const MOST_DRAWN_STONES: u64 = 150;
const MOST_WRITTEN_TERMS: usize = 12;

/// A heap whose stones are grouped by `terms`, unless those are none or it is too large to draw.
pub(super) fn grouped_heap(name: Phrase, stones: u64, terms: &[u64]) -> Heap {
    let mut heap = Heap { name, size: Whole(stones), ..Heap::default() };
    if stones <= MOST_DRAWN_STONES {
        heap.pieces = (0..stones as usize).map(|id| Piece::new(id, "stone")).collect();
        let mut pieces = heap.pieces.iter_mut();
        for (group, &term) in terms.iter().enumerate() {
            for (place, piece) in pieces.by_ref().take(term as usize).enumerate() {
                piece.tint = Some(group as u32);
                piece.caption = (place == 0).then(|| term.to_string());
                piece.marks.extend((place == 0 && group > 0).then_some(mark::APART));
            }
        }
    }
    heap
}

/// The last few of `terms` with `between` between them, as "… + 8 + 3".
pub(super) fn written(terms: &[u64], between: &str) -> String {
    let shown = &terms[terms.len().saturating_sub(MOST_WRITTEN_TERMS)..];
    let start = if shown.len() < terms.len() { format!("…{between}") } else { String::new() };
    start + &list(shown).replace(", ", between)
}

pub(super) async fn scene(game: &KTimes, solver: &Solver, stage: &Stage) -> Result<Scene> {
    let (stones, reach) = (game.stones, game.reach());
    let terms = match stage.values {
        true => theory::sequence(game.rules.k, stones, solver).await?.borrow().split(stones),
        false => Vec::new(),
    };
    let mut heap = grouped_heap(phrase!("Stones", "石子"), stones, &terms);
    for (place, piece) in heap.pieces.iter_mut().enumerate() {
        let take = stones - place as u64;
        piece.marks.extend((take <= reach).then_some(mark::ACCENT));
        let target = match stage.mode {
            Mode::Play if take <= reach => Target::play(&[take]),
            Mode::Build => sizes::cut(0, &heap.name, place as u64),
            _ => continue,
        };
        piece.target = Some(target.previewing(place..stones as usize));
    }
    if let Some((before, _)) =
        stage.last_move::<KTimes>().filter(|it| it.0.stones <= MOST_DRAWN_STONES)
    {
        let taken = stones as usize..before.stones as usize;
        heap.pieces.extend(taken.map(|id| Piece::new(id, "stone").marked(mark::GONE, true)));
    }
    let mut controls = Vec::new();
    if stage.mode == Mode::Build {
        heap.controls = sizes::controls(0, &heap.name, stones);
        controls.push(Control::Field {
            target: Target::edit(&[SET_LIMIT], phrase!("Most to take now", "本次最多可取")),
            value: game.limit.map_or(String::new(), |limit| limit.to_string()),
            example: phrase!("all but one", "不能取完"),
        });
    } else if stage.mode == Mode::Play && stones > MOST_DRAWN_STONES && reach > 0 {
        let range = phrase!("1 to {}", "1 至 {}", reach);
        heap.controls
            .push(Control::field(Target::new(Act::Move, &[], phrase!("Take", "取走")), range));
    }
    let mut note = match reach {
        0 => phrase!("No stone can be taken.", "没有石子可取。"),
        _ => phrase!("Up to {} may be taken now.", "本次最多可取 {} 颗。", reach),
    };
    if terms.len() > 1 {
        note = phrase!("{} {} = {}", "{}{} = {}", note, stones, written(&terms, " + "));
    }
    Ok(Scene { controls, ..one_heap(heap).noted(note) })
}

pub(super) fn one_heap(heap: Heap) -> Scene {
    Scene::of(Board::Heaps(Heaps { stairs: false, heaps: vec![heap] }))
}
