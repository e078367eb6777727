//! Choosing the flip from the checks that have to change.

use alloc::vec;

use crate::coins::{Board, Problem, Size};
use crate::exercise::{Exercise, Part};

/// The board that the lesson's prose works through.
pub fn example_board() -> Board {
    Board::with_heads(Size::CHESSBOARD, [3, 10, 36])
}

pub const EXERCISE: Exercise<Problem> = Exercise::fixed("coins-steer", 2, |_| {
    let value = example_board().value();
    let part = |number, key, target: u8| {
        Part::new(number, key, Problem::flipping(example_board(), target))
            .fact("value", &value)
            .fact("value_label", &format_args!("{value:06b}"))
            .fact("target", &target)
            .fact("target_label", &format_args!("{target:06b}"))
    };
    vec![part(1, "one-check", 13), part(2, "two-checks", 39)]
});
