//! Why 218 moves need eight buzzes.

use alloc::vec;

use crate::exercise::{Exercise, Part};
use crate::grammar::Unit;
use crate::moves::doubling::{buzzes_needed, patterns};
use crate::moves::question::Question;
use crate::moves::scan::MAX_MOVES;

pub const EXERCISE: Exercise<Question> = Exercise::fixed("moves-floor", 2, |_| {
    let moves = MAX_MOVES as u32;
    let buzzes = buzzes_needed(moves) - 1;
    let count = patterns(buzzes) as u32;
    let left = moves - count;
    let slips =
        [(count, "counted-patterns"), (moves - 2 * buzzes, "added-two-per-buzz"), (left + 1, "counted-from-zero")];
    vec![
        Part::count(1, "left", left, &[Unit::Moves], &slips)
            .fact("moves", &moves)
            .fact("buzzes", &buzzes)
            .fact("count", &count)
            .fact("left", &left),
        Part::new(2, "buzzes", Question::BuzzesNeeded { things: moves }).fact("moves", &moves),
    ]
});
