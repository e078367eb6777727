//! Writing the checks for a message.

use alloc::vec;

use crate::exercise::{Exercise, Part};
use crate::parity::{self, Axis, Grid, Problem, Task};

pub const EXERCISE: Exercise<Problem> = Exercise::fixed("parity-checks", 2, |_| {
    let grid = parity::Exercise::making_checks(Grid::from_rows(4, &[0b1101, 0b0110, 0b0010])).grid;
    vec![
        Part::new(1, "row-checks", Problem { grid, task: Task::Checks(Axis::Row) }),
        Part::new(2, "column-checks", Problem { grid, task: Task::Checks(Axis::Column) }),
    ]
});
