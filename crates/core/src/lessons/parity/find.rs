//! Rounds of finding one flip.

use alloc::vec;
use alloc::vec::Vec;

use crate::exercise::{Dials, Exercise, Part, Point, Source, Supply};
use crate::parity::{Kind, Problem, Round, Shape, Task};
use crate::rng::Rng;

/// The flip is in the data or in a check.
pub const EXERCISE: Exercise<Problem> = Exercise {
    id: "parity-find",
    points: 2,
    supply: Supply::Rounds(Dials::NONE),
    twin: None,
    pose: |source| round(source, Shape::nearest(4, 5), [Kind::DataFlip, Kind::CheckFlip, Kind::DataFlip]),
};

/// A small grid, whose flip is always in the data.
pub const SMALL: Exercise<Problem> = Exercise {
    id: "parity-small",
    points: 1,
    pose: |source| round(source, Shape::STARTER, [Kind::DataFlip; 3]),
    ..EXERCISE
};

fn round(source: &Source, shape: Shape, kinds: [Kind; 3]) -> Vec<Part<Problem>> {
    let rng = &mut Rng::new(source.seed.into(), source.number.into());
    // The first two rounds are in order, and after them there is no pattern to lean on.
    let kind = kinds[if source.number < 2 { source.number } else { rng.below(3) } as usize];
    let grid = Round::generate(shape, kind, rng).received;
    vec![Part::new(1, "flipped", Problem { grid, task: Task::Culprit }).earning(Point::Next)]
}
