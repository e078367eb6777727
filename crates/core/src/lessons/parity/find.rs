//! Rounds of finding one flip.

use alloc::vec;

use crate::exercise::{Dials, Exercise, Part, Point, Supply};
use crate::parity::{Kind, Problem, Round, Shape, Task};
use crate::rng::Rng;

const KINDS: [Kind; 3] = [Kind::DataFlip, Kind::CheckFlip, Kind::DataFlip];

/// The flip is in the data or in a check.
pub const EXERCISE: Exercise<Problem> = Exercise {
    id: "parity-find",
    points: 2,
    supply: Supply::Rounds(Dials::NONE),
    twin: None,
    pose: |source| {
        let rng = &mut Rng::new(source.seed.into(), source.number.into());
        // The first two rounds show one of each kind, and after them there is no pattern to lean on.
        let kind = KINDS[if source.number < 2 { source.number } else { rng.below(3) } as usize];
        let grid = Round::generate(Shape::nearest(4, 5), kind, rng).received;
        vec![Part::new(1, "flipped", Problem { grid, task: Task::Culprit }).earning(Point::Next)]
    },
};
