//! Clues that disagree.

use alloc::vec::Vec;

use crate::exercise::{Exercise, Part};
use crate::parity::{Kind, Problem, Round, Shape, Task};

/// A row and a column that ask for different bits. In a twin they may agree, or the last answer could be copied.
pub const EXERCISE: Exercise<Problem> = Exercise::fixed("parity-disagree", 3, |_| parts(Round::disagreeing()))
    .with_twin(|rng| {
        let kind = if rng.toss() { Kind::Disagreement } else { Kind::Erasure };
        parts(Round::generate(Shape::nearest(3, 3), kind, rng))
    });

fn parts(Round { received: grid, .. }: Round) -> Vec<Part<Problem>> {
    let asks = grid.erasures().into_iter().flat_map(|gap| gap.lines()).map(Task::Asks);
    let part = |(task, (number, key))| Part::new(number, key, Problem { grid, task });
    asks.chain([Task::Bit]).zip([(1, "row-asks"), (2, "column-asks"), (3, "bit")]).map(part).collect()
}
