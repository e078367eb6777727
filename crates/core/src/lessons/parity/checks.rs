//! Writing the checks for a message.

use alloc::vec;
use alloc::vec::Vec;

use crate::exercise::{Exercise, Part};
use crate::parity::{self, Axis, Grid, Problem, Shape, Task};

pub const EXERCISE: Exercise<Problem> =
    Exercise::fixed("parity-checks", 2, |_| parts(Grid::from_rows(4, &[0b1101, 0b0110, 0b0010])))
        .with_twin(|rng| parts(Grid::random(Shape::nearest(3, 4), rng)));

fn parts(message: Grid) -> Vec<Part<Problem>> {
    let grid = parity::Exercise::making_checks(message).grid;
    vec![
        Part::new(1, "row-checks", Problem { grid, task: Task::Checks(Axis::Row) }),
        Part::new(2, "column-checks", Problem { grid, task: Task::Checks(Axis::Column) }),
    ]
}
