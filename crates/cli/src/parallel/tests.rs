//! The sharing of work, on questions that fill tables of known sizes.

use super::*;
use crate::session::Settings;
use impartial::{ErrorCode, Progress};
use impartial_engine::base::solver::{Engine, SLICE, Work};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

const THREADS: usize = 4;
const MEGABYTE: usize = 1 << 20;
/// What a table grows by in a slice, which takes a millisecond.
const STEP: usize = MEGABYTE;

#[derive(Default)]
struct Meter {
    live: AtomicUsize,
    peak: AtomicUsize,
    grown: AtomicUsize,
}

struct Table(usize, Arc<Meter>);

impl Engine for Table {
    fn bytes(&self) -> usize {
        self.0
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        self.1.live.fetch_sub(self.0, SeqCst);
    }
}

impl Table {
    fn grow(&mut self, goal: usize, fuel: u64) -> Work<()> {
        if self.0 >= goal {
            return Work::Done(());
        }
        if fuel < SLICE {
            return Work::Busy(Progress::default());
        }
        thread::sleep(Duration::from_millis(1));
        self.0 += STEP;
        self.1.grown.fetch_add(STEP, SeqCst);
        self.1.peak.fetch_max(self.1.live.fetch_add(STEP, SeqCst) + STEP, SeqCst);
        Work::Busy(Progress::default())
    }
}

/// The key and the megabytes of each table that it needs.
type Question = Vec<(usize, usize)>;

#[derive(Default)]
struct Tables(Arc<Meter>);

impl Task for Tables {
    type Question = Question;
    type Found = Question;
    type Answer = Result<Question, ErrorCode>;

    fn job(&self, question: Arc<Question>, solver: &Solver) -> Job<Question> {
        let (shared, meter) = (solver.clone(), self.0.clone());
        Job::new(solver, async move {
            for (key, megabytes) in question.iter() {
                assert_ne!(*key, usize::MAX, "this question is meant to panic");
                let table = shared.engine(key, || Table(0, meter.clone()));
                shared.work(|fuel| Ok(table.borrow_mut().grow(megabytes * MEGABYTE, fuel))).await?;
            }
            Ok(question.to_vec())
        })
    }

    fn answer(&self, _: &Question, found: Result<Question, Error>, _: bool) -> Self::Answer {
        found.map_err(|error| error.code())
    }
}

fn session(megabytes: usize) -> Session {
    let mut session = Session::new(Settings::default());
    (session.limits.threads, session.limits.memory) = (THREADS, megabytes * MEGABYTE);
    session
}

/// The answers, the most megabytes held at once, and the megabytes that were filled.
fn run(
    questions: &[Question],
    cap: usize,
    clock: Clock,
) -> (Vec<Result<Question, ErrorCode>>, usize, usize) {
    let (tables, mut answers) = (Tables::default(), Vec::new());
    let ask = |queue: &mut Queue<_>| questions.iter().try_for_each(|it| queue.push(it.clone()));
    let take = |_: &Question, answer, _: &mut Session| {
        answers.push(answer);
        Ok(())
    };
    assert_eq!(in_order(&tables, clock, &mut session(cap), ask, take).unwrap(), None);
    (answers, tables.0.peak.load(SeqCst) / MEGABYTE, tables.0.grown.load(SeqCst) / MEGABYTE)
}

fn answered(questions: &[Question], cap: usize) -> (usize, usize) {
    let (answers, peak, grown) = run(questions, cap, Clock::Each(None));
    assert!(answers.into_iter().eq(questions.iter().cloned().map(Ok)));
    (peak, grown)
}

#[test]
fn answers_come_in_order_however_long_each_takes() {
    let size = |key: usize| if key.is_multiple_of(4000) { 20 } else { 0 };
    answered(&Vec::from_iter((0..20_000).map(|key| vec![(key, size(key))])), 1000);
}

#[test]
fn slow_questions_are_worked_on_side_by_side() {
    struct Meeting(std::sync::Barrier);
    impl Task for Meeting {
        type Question = ();
        type Found = ();
        type Answer = ();

        fn job(&self, _: Arc<()>, solver: &Solver) -> Job<()> {
            self.0.wait();
            Job::new(solver, async { Ok(()) })
        }

        fn answer(&self, (): &(), _: Result<(), Error>, _: bool) {}
    }
    let meeting = Meeting(std::sync::Barrier::new(THREADS));
    let ask = |queue: &mut Queue<_>| (0..THREADS).try_for_each(|_| queue.push(()));
    in_order(&meeting, Clock::Each(None), &mut session(1), ask, |_, _, _| Ok(())).unwrap();
}

#[test]
fn the_cap_is_on_all_threads_together_and_fails_only_what_would_fail_alone() {
    let questions = Vec::from_iter((0..6).map(|key| vec![(key, if key == 2 { 120 } else { 90 })]));
    let (answers, peak, _) = run(&questions, 100, Clock::Each(None));
    let wanted = |it: &Question| if it[0].0 == 2 { Err(ErrorCode::Memory) } else { Ok(it.clone()) };
    assert_eq!(answers, Vec::from_iter(questions.iter().map(wanted)));
    // One that is kept off the processor may be slow to give way, while the largest fills the cap.
    assert!(peak < 200, "{peak}");
}

#[test]
fn tables_that_are_kept_for_later_share_the_cap_too() {
    let (peak, _) = answered(&Vec::from_iter((0..100).map(|key| vec![(key, 5)])), 100);
    assert!(peak < 200, "{peak}");
}

#[test]
fn a_costly_table_is_built_once() {
    let (_, grown) = answered(&Vec::from_iter((0..200).map(|at| vec![(at % 2, 100)])), 1000);
    assert!(grown < 300, "{grown}");
}

#[test]
fn a_question_may_need_the_tables_of_several_workers() {
    let mut questions = Vec::from_iter((0..THREADS).map(|key| vec![(key, 20)]));
    questions.extend((0..100).map(|at| vec![(at % THREADS, 20), (at / 4 % THREADS, 20)]));
    let (_, grown) = answered(&questions, 1000);
    assert!(grown <= 2 * 20 * THREADS * THREADS, "{grown}");
}

#[test]
fn a_limit_on_the_whole_ends_all_after_the_question_that_it_stops() {
    let questions = [vec![(0, 1 << 30)], vec![], vec![]];
    let limit = Some(Duration::from_millis(20));
    let each = run(&questions, 1 << 20, Clock::Each(limit)).0;
    assert_eq!(each, [Err(ErrorCode::Time), Ok(vec![]), Ok(vec![])]);
    assert_eq!(run(&questions, 1 << 20, Clock::whole(limit)).0, vec![Err(ErrorCode::Time); 3]);
}

#[test]
fn a_failure_to_print_ends_endless_questions_that_were_read_only_a_little_ahead() {
    let mut asked = 0;
    let ask = |queue: &mut Queue<_>| loop {
        asked += 1;
        queue.push(vec![(asked, if asked == 1 { 50 } else { 1 << 30 })])?;
    };
    let take = |_: &Question, _, _: &mut Session| Err(io::Error::other("closed").into());
    let ending = in_order(&Tables::default(), Clock::Each(None), &mut session(1 << 20), ask, take);
    assert_eq!(ending.unwrap_err().to_string(), "closed");
    assert!(asked <= AHEAD * THREADS);
}

#[test]
#[should_panic = "meant to panic"]
fn a_worker_s_panic_is_passed_on_and_hangs_nothing() {
    run(&[vec![(0, 5)], vec![(usize::MAX, 0)], vec![(1, 5)]], 100, Clock::Each(None));
}
