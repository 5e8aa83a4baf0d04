//! Everything that the page draws of a table.

use super::misere::GenusView;
use super::record::{RecordedMove, Replay};
use super::{GameRecord, Question};
use impartial_engine::base::error::{Error, ErrorCode, Result, if_in_reach};
use impartial_engine::base::job::Task;
use impartial_engine::base::phrase::Phrase;
use impartial_engine::base::solver::{SLICE, Solver};
use impartial_engine::base::value::Whole;
use impartial_engine::model::known::{GameResult, ResultLetter};
use impartial_engine::model::position::{Convention, Position, Turn};
use impartial_engine::model::rules::MOVE_FUEL;
use impartial_engine::present::board::{Act, Draft, Leads, Mode, Scene, Stage};
use impartial_engine::present::table_why;
use impartial_engine::present::why::Block;
use impartial_engine::registry::presented;
use impartial_engine::theory::loopy::{remoteness, total};
use impartial_engine::theory::misere::genus;
use serde::{Deserialize, Serialize};

/// How long the board waits for what it could also show later.
const PATIENCE: u64 = 25 * SLICE;
/// A wild genus needs a search that can take for ever, and play does not need it.
const GENUS_FUEL: u64 = 100 * SLICE;
const MOST_DRAWN_COMPONENTS: usize = 48;
/// A draft is marked as winning if one of this many winning moves starts with it.
const MOST_MARKED_MOVES: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Reveal {
    None,
    Outcome,
    Values,
    Moves,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ViewQuestion {
    record: GameRecord,
    mode: Mode,
    draft: Option<RecordedMove>,
    reveal: Reveal,
    /// Up to this level the view waits as long as it takes. Past it, it shows what comes quickly.
    wait: Reveal,
    /// The components whose values stay hidden, and with them the table's.
    covered: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct View {
    position: String,
    misere: bool,
    loopy: bool,
    /// Whether it is a game for one player.
    puzzle: bool,
    over: bool,
    components: Vec<ComponentView>,
    /// How many more components there are than are drawn.
    undrawn: usize,
    outcome: Option<ResultLetter>,
    /// With cycles and one thing to move: the moves left with best play.
    remoteness: Option<u32>,
    /// With cycles: the value, where it is infinite.
    infinite: Option<String>,
    value: Option<Whole>,
    /// A puzzle's running cost.
    standing: Option<Phrase>,
    /// The next level that is wanted, but needs waiting for.
    pending: Option<Reveal>,
    /// Why something that was wanted will never come.
    problem: Option<impartial_engine::base::error::Failure>,
    notes: Vec<Phrase>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct ComponentView {
    position: String,
    ruleset: String,
    title: Phrase,
    sentence: Phrase,
    /// Whether a move can end the whole game at once, and the ruleset's own words for that.
    outright: bool,
    goal: Option<Phrase>,
    /// Whether the ruleset has a table to explore.
    tabulated: bool,
    value: Option<Whole>,
    /// On a misère table, if it is quick to find.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    genus: Option<GenusView>,
    scene: Scene,
}

impl Question for ViewQuestion {
    type Answer = View;

    async fn answer(self, solver: &Solver) -> Result<Self::Answer> {
        let Self { record, mode, draft, reveal, wait, covered } = self;
        let replay = record.replay(solver).await?;
        let viewer = Viewer { solver, replay, mode, draft, covered };
        let mut view = viewer.plain().await?;
        if view.puzzle {
            let standing = viewer.add_standing(&mut view, reveal > Reveal::None);
            let done = attempt(solver, wait > Reveal::None, Box::pin(standing)).await;
            view.record(Reveal::Outcome, done);
        }
        for level in [Reveal::Outcome, Reveal::Values, Reveal::Moves] {
            if level <= reveal && view.pending.is_none() && view.problem.is_none() {
                let done = attempt(solver, level <= wait, viewer.add(level, &mut view)).await;
                view.record(level, done);
            }
        }
        Ok(view)
    }
}

async fn attempt(solver: &Solver, is_patient: bool, task: Task<'_, ()>) -> Result<Option<()>> {
    solver.within(if is_patient { u64::MAX } else { PATIENCE }, task).await
}

impl View {
    fn record(&mut self, level: Reveal, done: Result<Option<()>>) {
        match done {
            Ok(Some(())) => {}
            Ok(None) => self.pending = Some(level),
            Err(error) => self.problem = Some(error.into_failure()),
        }
    }
}

struct Viewer<'a> {
    solver: &'a Solver,
    replay: Replay,
    mode: Mode,
    draft: Option<RecordedMove>,
    covered: Vec<usize>,
}

impl Viewer<'_> {
    fn position(&self) -> &Position {
        &self.replay.now
    }

    async fn plain(&self) -> Result<View> {
        let position = self.position();
        let mut components = Vec::new();
        for (index, game) in position.components.iter().enumerate().take(MOST_DRAWN_COMPONENTS) {
            let ruleset = game.ruleset();
            components.push(ComponentView {
                position: game.notation(),
                ruleset: ruleset.name(),
                title: ruleset.title(),
                sentence: ruleset.sentence(),
                outright: ruleset.convention() == Convention::Outright,
                goal: ruleset.goal(),
                tabulated: ruleset.tabulation().is_some(),
                value: None,
                genus: None,
                scene: self.scene(index, false).await?,
            });
        }
        // A rule may take for ever to find its first move, and its board must still be drawn.
        let over = self.solver.within(PATIENCE, Box::pin(position.is_over(self.solver))).await;
        Ok(View {
            position: position.to_string(),
            misere: position.is_misere(),
            loopy: position.convention == Convention::Loopy,
            puzzle: position.is_puzzle(),
            over: over == Ok(Some(true)),
            undrawn: position.components.len() - components.len(),
            components,
            outcome: None,
            remoteness: None,
            infinite: None,
            value: None,
            standing: None,
            pending: None,
            problem: None,
            notes: self.replay.notes.clone(),
        })
    }

    async fn scene(&self, index: usize, values: bool) -> Result<Scene> {
        let game = &self.position().components[index];
        let draft = self.draft.as_ref().filter(|draft| draft.component == index);
        let is_frozen = self.mode == Mode::Play && self.position().is_won();
        let stage = Stage {
            mode: if is_frozen { Mode::Still } else { self.mode },
            draft: draft.map(|draft| Draft::from_steps(&draft.steps)).unwrap_or_default(),
            values,
            ..self.replay.stage(index)
        };
        presented(&**game).scene(self.solver, &stage).await
    }

    fn add<'a>(&'a self, level: Reveal, view: &'a mut View) -> Task<'a, ()> {
        match level {
            Reveal::Outcome => Box::pin(self.add_outcome(view)),
            Reveal::Values => Box::pin(self.add_values(view)),
            _ => Box::pin(self.add_leads(view)),
        }
    }

    async fn add_standing(&self, view: &mut View, values: bool) -> Result<()> {
        let game = presented(&*self.position().components[0]);
        let stage = Stage { values, ..self.replay.stage(0) };
        view.standing = game.standing(self.solver, &stage).await?;
        Ok(())
    }

    async fn add_outcome(&self, view: &mut View) -> Result<()> {
        if !view.puzzle && self.covered.is_empty() {
            view.outcome = Some(self.position().result(self.solver).await?.into());
            if view.loopy {
                view.remoteness =
                    remoteness(self.position(), self.solver).await?.map(|it| it as u32);
            }
        }
        Ok(())
    }

    async fn add_values(&self, view: &mut View) -> Result<()> {
        if view.misere {
            return self.add_genera(view).await;
        }
        let values = self.position().values(self.solver).await?;
        view.value = values.total().filter(|_| self.covered.is_empty()).map(Whole);
        if view.loopy && view.value.is_none() && self.covered.is_empty() {
            view.infinite = total(self.position(), self.solver).await?.map(|it| it.to_string());
        }
        for (index, component) in view.components.iter_mut().enumerate() {
            if !self.covered.contains(&index) {
                component.value = values.0[index].map(Whole);
                match if_in_reach(self.scene(index, true).await) {
                    // A board that knows only SG values stays plain.
                    Err(error) if view.loopy && error.code() == ErrorCode::Cycle => {}
                    scene => {
                        if let Some(scene) = scene? {
                            component.scene = scene;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    async fn add_genera(&self, view: &mut View) -> Result<()> {
        let fuel = GENUS_FUEL / view.components.len().max(1) as u64;
        for (index, component) in view.components.iter_mut().enumerate() {
            if !self.covered.contains(&index) {
                let finding = Box::pin(genus(&self.position().components[index], self.solver));
                let found = if_in_reach(self.solver.within(fuel, finding).await)?;
                component.genus = found.flatten().map(GenusView::from);
            }
        }
        Ok(())
    }

    async fn add_leads(&self, view: &mut View) -> Result<()> {
        let (solver, position) = (self.solver, self.position());
        if self.mode != Mode::Play || !self.covered.is_empty() {
            return Ok(());
        }
        let winning = position.winning_turns(solver, MOST_MARKED_MOVES).await?.turns;
        for (index, component) in view.components.iter_mut().enumerate() {
            let draft = self.draft.as_ref().filter(|draft| draft.component == index);
            for target in component.scene.targets() {
                let steps = &target.steps;
                let begins = |turn: &Turn| turn.component == index && turn.steps.starts_with(steps);
                let goes_back =
                    steps.is_empty() || draft.is_some_and(|it| it.steps.starts_with(steps));
                let starts_a_win = !goes_back && winning.iter().any(begins);
                if target.act == Act::Move && !view.puzzle {
                    let turn = Turn { component: index, steps: steps.clone() };
                    target.leads = if_in_reach(self.leads(&turn).await)?;
                } else if starts_a_win {
                    target.leads = Some(Leads { value: None, wins: true, draws: false });
                }
            }
        }
        Ok(())
    }

    async fn leads(&self, turn: &Turn) -> Result<Leads, Error> {
        self.solver.spend(MOVE_FUEL).await?;
        let after = self.position().play(turn)?;
        let value = after.value_of(turn.component, self.solver).await?.map(Whole);
        let result = after.result(self.solver).await?;
        Ok(Leads { value, wins: result == GameResult::Loss, draws: result == GameResult::Draw })
    }
}

/// Why is the position what it is?
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WhyQuestion {
    record: GameRecord,
}

impl Question for WhyQuestion {
    type Answer = Vec<Block>;

    async fn answer(self, solver: &Solver) -> Result<Self::Answer> {
        let replay = self.record.replay(solver).await?;
        let stage = |index| Stage { values: true, ..replay.stage(index) };
        let stages: Vec<_> = (0..replay.now.components.len()).map(stage).collect();
        table_why::explain(&replay.now, solver, &stages, presented).await
    }
}
