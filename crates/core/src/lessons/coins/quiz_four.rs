//! A whole round on four squares.

use alloc::vec;

use crate::coins::{Board, Problem, Size, Task};
use crate::exercise::{Exercise, Part};

const TARGET: u8 = 1;

pub const EXERCISE: Exercise<Problem> = Exercise::fixed("coins-quiz-four", 2, |_| {
    let board = Board::with_heads(Size::FOUR, [0, 1, 3]);
    let after = Task::AfterFlip { value: board.value(), coin: board.flip_for(TARGET) };
    vec![Part::new(1, "flip", Problem::flipping(board, TARGET)), Part::new(2, "after", Problem { board, task: after })]
});
