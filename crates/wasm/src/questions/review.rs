//! Looking back on a game.

use impartial::page::review::ReviewQuestion;

questions! {
    review: ReviewQuestion => "Moment[]",
}
