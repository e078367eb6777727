//! The proof that three squares have no plan, filled in by the learner.

use alloc::vec;

use crate::coins::{Colouring, Problem};
use crate::exercise::{Exercise, Part};
use crate::grammar::Unit;

const SQUARES: u32 = 3;
const BOARDS: u32 = Colouring::<3>::BOARDS as u32;

/// Counts the arrows in two ways.
pub const EXERCISE: Exercise<Problem> = Exercise::fixed("coins-proof", 4, |_| {
    vec![
        Part::count(1, "neighbours", 1, &[Unit::Boards], &[(0, "no-neighbour")]),
        Part::count(2, "arrows", BOARDS, &[Unit::Arrows], &[(BOARDS * SQUARES, "every-flip")]),
        Part::count(3, "arriving", SQUARES, &[Unit::Arrows, Unit::Boards], &[(1, "counted-leaving")]),
        Part::choice(4, "boards", &["two", "three", "none"], "none"),
    ]
});
