//! The flip for a known value, and why flipping the target is no shortcut.

use alloc::vec;
use alloc::vec::Vec;

use crate::coins::{Problem, Size, Task};
use crate::exercise::{Exercise, Part};

pub const EXERCISE: Exercise<Problem> = Exercise::fixed("coins-quiz-fifty", 2, |_| parts(50, 7))
    .with_twin(|rng| parts(33 + rng.below(31) as u8, 3 + rng.below(29) as u8));

fn parts(value: u8, target: u8) -> Vec<Part<Problem>> {
    let on_board = |task| Problem::on_empty(Size::CHESSBOARD, task);
    vec![
        Part::new(1, "flip", on_board(Task::Flip { value, target })).fact("value", &value).fact("target", &target),
        Part::new(2, "shortcut", on_board(Task::AfterFlip { value, coin: target })),
    ]
}
