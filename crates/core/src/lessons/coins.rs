//! The coin lesson's exercises.

mod four;
mod labels_quiz;
mod proof;
mod quiz_fifty;
mod quiz_four;
mod roles;
mod square;
mod steer;
mod why;
mod xor_quiz;

pub use four::Trial;
pub use roles::{FEW_HEADS, TOSSED};
pub use steer::example_board;

use super::practice;
use crate::exercise::AnyExercise;

/// Every exercise of the lesson.
pub const EXERCISES: &[&dyn AnyExercise] = &[
    &four::EXERCISE,
    &labels_quiz::EXERCISE,
    &proof::EXERCISE,
    &quiz_fifty::EXERCISE,
    &quiz_four::EXERCISE,
    &roles::FIRST,
    &roles::SECOND,
    &steer::EXERCISE,
    &why::EXERCISE,
    &xor_quiz::EXERCISE,
    &practice::COINS,
];
