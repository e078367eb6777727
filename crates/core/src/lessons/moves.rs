//! The moves lesson's exercises.

mod average_practice;
mod average_quiz;
mod averages;
mod doubling_quiz;
mod floor;
mod list_quiz;
mod pairs;
mod pause;
mod pieces;
mod practice;
mod promotion;
mod queen;
mod quiz_black;
mod quiz_counting;
mod quiz_pinned;
mod rounds;
mod scenes;
mod sending;

pub use pause::LONGEST_PAUSE_PATTERN;
pub use promotion::{PROMOTION, promotion_twins};
pub use queen::{QUEEN, lone_queen};
pub use rounds::{RECEIVE, SEND};
pub use scenes::{known_move, position};

use crate::exercise::{AnyExercise, Exercise, any};
use crate::moves::average::Problem;
use crate::moves::question::Question;

/// Those that need nothing but their position, if they have one.
pub const QUESTIONS: &[Exercise<Question>] = &[
    doubling_quiz::EXERCISE,
    list_quiz::EXERCISE,
    quiz_counting::EXERCISE,
    quiz_pinned::EXERCISE,
    quiz_black::EXERCISE,
    practice::EXERCISE,
];

/// Those that each find the length of a code.
pub const DISCOVERIES: &[Exercise<Question>] = &[pairs::EXERCISE, pieces::EXERCISE, pause::EXERCISE, floor::EXERCISE];

/// Those of the chapter on averages.
pub const AVERAGE_QUESTIONS: &[Exercise<Problem>] = &[average_quiz::EXERCISE, average_practice::EXERCISE];

pub(super) fn all() -> alloc::vec::Vec<&'static dyn AnyExercise> {
    [any(QUESTIONS), any(DISCOVERIES), any(&[QUEEN, PROMOTION, SEND, RECEIVE]), any(AVERAGE_QUESTIONS)].concat()
}
