//! Between places, numbers and labels.

use alloc::vec;
use alloc::vec::Vec;

use crate::coins::{Problem, Size, Task};
use crate::exercise::{Exercise, Part};

pub const EXERCISE: Exercise<Problem> = Exercise::fixed("coins-labels-quiz", 3, |_| parts([30, 13, 37]))
    .with_twin(|rng| parts([8, 24, 40].map(|least| least + rng.below(16) as u8)));

fn parts([place, number, label]: [u8; 3]) -> Vec<Part<Problem>> {
    let on_board = |task| Problem::on_empty(Size::CHESSBOARD, task);
    vec![
        Part::new(1, "place", on_board(Task::Place(place))),
        Part::new(2, "number", on_board(Task::Number(number))),
        Part::new(3, "label", on_board(Task::Label(label))),
    ]
}
