//! The parity lesson's exercises.

mod barcode;
mod bit_quiz;
mod bits;
mod checks;
mod checksum_quiz;
mod disagree;
mod find;
mod grid;
mod practice;
mod quiz_erasure;
mod quiz_flip;
mod quiz_two;
mod raid;
mod sheets;
mod vote_quiz;

pub use barcode::{BARCODE, Barcode};
pub use bits::Bits;
pub use checksum_quiz::CHECKSUM;
pub use disagree::DISAGREE;
pub use find::FIND;
pub use raid::{LostDisk, RAID};
pub use sheets::{DECIDING_PARTS, FIRST_REPAIRS, ROUND, round_of};

use crate::exercise::{AnyExercise, Exercise, any};
use crate::parity::Problem;

/// Those that need nothing but the plain grid.
pub const QUESTIONS: &[Exercise<Problem>] =
    &[checks::EXERCISE, quiz_erasure::EXERCISE, quiz_flip::EXERCISE, quiz_two::EXERCISE, practice::EXERCISE];

/// Those that are answered in a row of bits.
pub const BIT_QUESTIONS: &[Exercise<Bits>] = &[bit_quiz::EXERCISE, vote_quiz::EXERCISE];

pub(super) fn all() -> alloc::vec::Vec<&'static dyn AnyExercise> {
    [
        any(QUESTIONS),
        any(FIRST_REPAIRS),
        any(&[ROUND, DISAGREE, FIND]),
        any(&[BARCODE]),
        any(&[RAID]),
        any(BIT_QUESTIONS),
        any(&[CHECKSUM]),
    ]
    .concat()
}
