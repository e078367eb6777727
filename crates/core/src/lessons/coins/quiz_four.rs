//! A whole round on four squares.

use alloc::vec;
use alloc::vec::Vec;

use crate::coins::{Board, Problem, Size, Task};
use crate::exercise::{Exercise, Part};

pub const EXERCISE: Exercise<Problem> =
    Exercise::fixed("coins-quiz-four", 2, |_| parts(Board::with_heads(Size::FOUR, [0, 1, 3]), 1))
        .with_twin(|rng| parts(Board::scattered(Size::FOUR, 2 + rng.below(2), rng), rng.below(4) as u8));

fn parts(board: Board, target: u8) -> Vec<Part<Problem>> {
    let (value, coin) = (board.value(), board.flip_for(target));
    let part = |number, key, task| {
        Part::new(number, key, Problem { board, task }).fact("value", &value).fact("target", &target)
    };
    vec![part(1, "flip", Task::Flip { value, target }), part(2, "after", Task::AfterFlip { value, coin })]
}
