//! A line each for the ruleset, `--over`, `--guess` and `--input`.
#![no_main]

use impartial::{Error, Job, Survey, SurveyRow};
use impartial_engine::base::solver::Solver;
use impartial_fuzz::{briefly, limits, solver};

type Setter = fn(&mut Survey, &str) -> Result<(), Error>;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let Some(Ok(mut survey)) = lines.next().map(Survey::of) else { return };
    let setters: [Setter; 3] = [Survey::over, Survey::guess, Survey::template];
    for (set, line) in setters.iter().zip(lines) {
        if let Err(error) = set(&mut survey, line) {
            return assert!(error.span().is_some_and(|it| it.end <= line.chars().count()));
        }
    }
    let (analyst, mut room) = (solver(), 0..8);
    let mut check = move |row: SurveyRow| {
        let alone = briefly(analyst.decide(&row.position, Some(0))).ok().and_then(|it| it.result);
        assert!(alone.zip(row.result).is_none_or(|(alone, listed)| alone == listed));
        room.next().map(drop).ok_or_else(Error::out_of_time)
    };
    let surveyor = Solver::new(limits());
    let shared = surveyor.clone();
    let job = Job::new(&surveyor, async move { Ok(survey.run(&shared, &mut check).await) });
    briefly(job).unwrap();
});
