//! Check yourself: a count, a bit, and the message without its check.

use alloc::vec;

use crate::exercise::{Exercise, Part};
use crate::parity::{Grid, Line, Place, Problem, Task};

pub const EXERCISE: Exercise<Problem> = Exercise::fixed("parity-quiz-erasure", 3, |_| {
    let grid = Grid::from_rows(4, &[0b0110, 0b1001, 0b1101]).with(Place::Data { row: 2, column: 1 }, None);
    vec![
        Part::new(1, "row-count", Problem { grid, task: Task::Count(Line::row(2)) }),
        Part::new(2, "bit", Problem { grid, task: Task::Bit }),
        Part::new(3, "message", Problem { grid, task: Task::Message(2) }),
    ]
});
