//! Choosing the flip from the checks that have to change.

use alloc::vec;
use alloc::vec::Vec;

use crate::coins::{Board, Problem, Size};
use crate::exercise::{Exercise, Part};

/// The board that the lesson's prose works through.
pub fn example_board() -> Board {
    Board::with_heads(Size::CHESSBOARD, [3, 10, 36])
}

pub const EXERCISE: Exercise<Problem> = Exercise::fixed("coins-steer", 2, |_| parts(example_board(), [13, 39]))
    .with_twin(|rng| {
        let (board, mut places) = (Board::scattered(Size::CHESSBOARD, 3, rng), [1, 2, 4, 8, 16, 32]);
        rng.shuffle(&mut places);
        parts(board, [places[0], places[1] | places[2]].map(|coin| board.value() ^ coin))
    });

fn parts(board: Board, [near, far]: [u8; 2]) -> Vec<Part<Problem>> {
    let value = board.value();
    let part = |number, key, target: u8| {
        Part::new(number, key, Problem::flipping(board, target))
            .fact("value", &value)
            .fact("value_label", &format_args!("{value:06b}"))
            .fact("target", &target)
            .fact("target_label", &format_args!("{target:06b}"))
    };
    vec![part(1, "one-check", near), part(2, "two-checks", far)]
}
