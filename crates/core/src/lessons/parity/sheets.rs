//! Rounds that are worked as on a printed sheet.

use alloc::vec::Vec;

use super::grid::generated_parts;
use crate::exercise::{Dials, Exercise, Part, Point, Source, Supply};
use crate::parity::{self, Diagnosis, Kind, Problem, Round, Shape, SheetNumber, read_grid};
use crate::rng::Rng;

/// The parts that a sheet's key answers: both counts and the bit, or all the counts and the flipped digit.
pub const DECIDING_PARTS: usize = 3;

pub const STARTER: Exercise<Problem> =
    Exercise::fixed("parity-starter", 5, |_| parts(Round::starter(), Point::Own)).with_twin(|rng| repair(3, rng));

/// A repair that goes wrong if rows and columns are swapped or a check is not counted.
pub const LOPSIDED: Exercise<Problem> =
    Exercise::fixed("parity-lopsided", 5, |_| parts(Round::lopsided(), Point::Own)).with_twin(|rng| repair(4, rng));

/// A printed sheet's round, or a friend's. See [`round_of`].
pub const ROUND: Exercise<Problem> = Exercise {
    id: "parity-round",
    points: 0,
    supply: Supply::Rounds(Dials::NONE),
    twin: None,
    pose: |source| round_of(source).map_or_else(Vec::new, |round| parts(round, Point::None)),
};

/// The round in a preset, which has `sheet`, or else `data`, `rows` and `cols`.
pub fn round_of(source: &Source) -> Option<Round> {
    if let Some(number) = source.param("sheet") {
        return SheetNumber::read(number).ok().map(SheetNumber::round);
    }
    Round::from_received(read_grid(source.param("data")?, source.param("rows"), source.param("cols")).ok()?).ok()
}

fn repair(columns: u32, rng: &mut Rng) -> Vec<Part<Problem>> {
    parts(Round::generate(Shape::nearest(3, columns), Kind::Erasure, rng), Point::Own)
}

/// The order is the printed sheet's, which never changes.
fn parts(round: Round, point: Point) -> Vec<Part<Problem>> {
    let mut exercise = parity::Exercise::for_round(round.received);
    if round.received.diagnose() == Diagnosis::Inconsistent {
        exercise.tasks.truncate(DECIDING_PARTS);
    }
    generated_parts(&exercise, point)
}
