//! Check yourself: an unmarked flip.

use alloc::vec;

use crate::exercise::{Exercise, Part};
use crate::parity::{Grid, Kind, Place, Problem, Round, Shape, Task};

pub const EXERCISE: Exercise<Problem> = Exercise::fixed("parity-quiz-flip", 1, |_| {
    let grid = Grid::from_rows(4, &[0b1000, 0b0111, 0b1010, 0b0011]).flipped(Place::Data { row: 3, column: 1 });
    vec![Part::new(1, "flipped", Problem { grid, task: Task::Culprit })]
})
.with_twin(|rng| {
    let grid = Round::generate(Shape::nearest(4, 4), Kind::DataFlip, rng).received;
    vec![Part::new(1, "flipped", Problem { grid, task: Task::Culprit })]
});
