//! The moves lesson's exercises.

mod average_quiz;
mod averages;
mod doubling_quiz;
mod floor;
mod halving;
mod king;
mod list_quiz;
mod pairs;
mod pause;
mod pieces;
mod promotion;
mod queen;
mod quiz_black;
mod quiz_counting;
mod quiz_pinned;
mod rounds;
mod scenes;
mod sending;

pub use pause::LONGEST_PAUSE_PATTERN;
pub use promotion::promotion_twins;
pub use queen::lone_queen;
pub use scenes::{known_move, position};

use super::practice;
use crate::exercise::AnyExercise;

/// Every exercise of the lesson.
pub const EXERCISES: &[&dyn AnyExercise] = &[
    &average_quiz::EXERCISE,
    &doubling_quiz::EXERCISE,
    &floor::EXERCISE,
    &halving::EXERCISE,
    &king::EXERCISE,
    &list_quiz::EXERCISE,
    &pairs::EXERCISE,
    &pause::EXERCISE,
    &pieces::EXERCISE,
    &promotion::EXERCISE,
    &queen::EXERCISE,
    &quiz_black::EXERCISE,
    &quiz_counting::EXERCISE,
    &quiz_pinned::EXERCISE,
    &rounds::RECEIVE,
    &rounds::SEND,
    &practice::AVERAGES,
    &practice::MOVES,
];
