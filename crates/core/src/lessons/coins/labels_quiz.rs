//! Between places, numbers and labels.

use alloc::vec;

use crate::coins::{Problem, Size, Task};
use crate::exercise::{Exercise, Part};

pub const EXERCISE: Exercise<Problem> = Exercise::fixed("coins-labels-quiz", 3, |_| {
    let on_board = |task| Problem::on_empty(Size::CHESSBOARD, task);
    vec![
        Part::new(1, "place", on_board(Task::Place(30))),
        Part::new(2, "number", on_board(Task::Number(13))),
        Part::new(3, "label", on_board(Task::Label(37))),
    ]
});
