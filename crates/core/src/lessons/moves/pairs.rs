//! Any square, then any square.

use alloc::vec;

use crate::exercise::{Exercise, Part};
use crate::grammar::Unit;
use crate::moves::question::Question;

const SQUARES: u32 = 64;
const PAIRS: u32 = SQUARES * SQUARES;

pub const EXERCISE: Exercise<Question> = Exercise::fixed("moves-pairs", 2, |_| {
    let slips = [(2 * SQUARES, "added"), (PAIRS - SQUARES, "no-repeats")];
    vec![
        Part::count(1, "pairs", PAIRS, &[Unit::Patterns, Unit::Moves], &slips)
            .fact("squares", &SQUARES)
            .fact("pairs", &PAIRS),
        Part::new(2, "buzzes", Question::BuzzesNeeded { things: PAIRS }),
    ]
});
