//! The flip for a known value, and why flipping the target is no shortcut.

use alloc::vec;

use crate::coins::{Problem, Size, Task};
use crate::exercise::{Exercise, Part};

pub const EXERCISE: Exercise<Problem> = Exercise::fixed("coins-quiz-fifty", 2, |_| {
    let (value, target) = (50, 7);
    let on_board = |task| Problem::on_empty(Size::CHESSBOARD, task);
    vec![
        Part::new(1, "flip", on_board(Task::Flip { value, target })).fact("value", &value).fact("target", &target),
        Part::new(2, "shortcut", on_board(Task::AfterFlip { value, coin: target })),
    ]
});
