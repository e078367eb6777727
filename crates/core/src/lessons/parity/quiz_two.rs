//! Check yourself: two flips, which no single repair explains.

use alloc::vec;

use crate::exercise::{Exercise, Part};
use crate::parity::{Grid, Kind, Place, Problem, Round, Shape, Task};

pub const EXERCISE: Exercise<Problem> = Exercise::fixed("parity-quiz-two", 1, |_| {
    let sent = Grid::from_rows(4, &[0b0101, 0b1110, 0b1001]);
    let grid = sent.flipped(Place::Data { row: 0, column: 0 }).flipped(Place::Data { row: 2, column: 2 });
    vec![Part::new(1, "flipped", Problem { grid, task: Task::Culprit })]
})
.with_twin(|rng| {
    // With two flips every time, the answer could be copied.
    let kind = if rng.toss() { Kind::DoubleFlip } else { Kind::DataFlip };
    let grid = Round::generate(Shape::nearest(3, 4), kind, rng).received;
    vec![Part::new(1, "flipped", Problem { grid, task: Task::Culprit })]
});
