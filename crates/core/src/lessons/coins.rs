//! The coin lesson's exercises.

mod four;
mod labels_quiz;
mod practice;
mod proof;
mod quiz_fifty;
mod quiz_four;
mod roles;
mod square;
mod steer;
mod why;
mod xor_quiz;

pub use four::{FOUR, Trial};
pub use proof::PROOF;
pub use roles::{FEW_HEADS, FIRST, SECOND, TOSSED};
pub use steer::example_board;
pub use why::WHY;
pub use xor_quiz::XOR_QUIZ;

use crate::coins::Problem;
use crate::exercise::{AnyExercise, Exercise, any};

/// Those that need nothing but the plain board.
pub const QUESTIONS: &[Exercise<Problem>] =
    &[labels_quiz::EXERCISE, steer::EXERCISE, quiz_four::EXERCISE, quiz_fifty::EXERCISE, practice::EXERCISE];

pub(super) fn all() -> alloc::vec::Vec<&'static dyn AnyExercise> {
    [any(QUESTIONS), any(&[XOR_QUIZ, WHY, FIRST, SECOND, PROOF]), any(&[FOUR])].concat()
}
