//! Clues that disagree.

use alloc::vec;

use crate::exercise::{Exercise, Part};
use crate::parity::{Line, Problem, Round, Task};

/// A row and a column that ask for different bits.
pub const DISAGREE: Exercise<Problem> = Exercise::fixed("parity-disagree", 3, |_| {
    let grid = Round::disagreeing().received;
    vec![
        Part::new(1, "row-asks", Problem { grid, task: Task::Asks(Line::row(1)) }),
        Part::new(2, "column-asks", Problem { grid, task: Task::Asks(Line::column(2)) }),
        Part::new(3, "bit", Problem { grid, task: Task::Bit }),
    ]
});
