//! The parity lesson's exercises.

mod barcode;
mod bit_quiz;
mod bits;
mod checks;
mod checksum_quiz;
mod disagree;
mod find;
mod grid;
mod quiz_erasure;
mod quiz_flip;
mod quiz_two;
mod raid;
mod sheets;
mod vote_quiz;

pub use barcode::Barcode;
pub use bits::Bits;
pub(super) use grid::generated_parts;
pub use raid::LostDisk;
pub use sheets::{DECIDING_PARTS, ROUND, round_of};

use super::practice;
use crate::exercise::AnyExercise;

/// Every exercise of the lesson.
pub const EXERCISES: &[&dyn AnyExercise] = &[
    &barcode::EXERCISE,
    &bit_quiz::EXERCISE,
    &checks::EXERCISE,
    &checksum_quiz::EXERCISE,
    &disagree::EXERCISE,
    &find::EXERCISE,
    &find::SMALL,
    &quiz_erasure::EXERCISE,
    &quiz_flip::EXERCISE,
    &quiz_two::EXERCISE,
    &raid::EXERCISE,
    &sheets::LOPSIDED,
    &sheets::ROUND,
    &sheets::STARTER,
    &vote_quiz::EXERCISE,
    &practice::PARITY,
];
