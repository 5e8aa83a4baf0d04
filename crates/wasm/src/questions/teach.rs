//! Exercises.

use impartial::page::teach::ExerciseQuestion;

questions! {
    exercise: ExerciseQuestion => "Exercise",
}
