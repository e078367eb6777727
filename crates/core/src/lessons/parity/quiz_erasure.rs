//! Check yourself: a count, a bit, and the message without its check.

use alloc::vec;
use alloc::vec::Vec;

use crate::exercise::{Exercise, Part};
use crate::parity::{Grid, Line, Place, Problem, Shape, Task};

pub const EXERCISE: Exercise<Problem> =
    Exercise::fixed("parity-quiz-erasure", 3, |_| parts(Grid::from_rows(4, &[0b0110, 0b1001, 0b1101]), 2, 1))
        .with_twin(|rng| parts(Grid::random(Shape::nearest(3, 4), rng), rng.below(3) as u8, rng.below(4) as u8));

fn parts(sent: Grid, row: u8, column: u8) -> Vec<Part<Problem>> {
    let grid = sent.with(Place::Data { row, column }, None);
    vec![
        Part::new(1, "row-count", Problem { grid, task: Task::Count(Line::row(row)) }),
        Part::new(2, "bit", Problem { grid, task: Task::Bit }),
        Part::new(3, "message", Problem { grid, task: Task::Message(row) }),
    ]
}
