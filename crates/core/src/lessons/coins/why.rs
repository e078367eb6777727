//! Why the trick never fails, filled in by the learner.

use alloc::vec;

use crate::coins::{Problem, Size};
use crate::exercise::{Exercise, Part};
use crate::grammar::Unit;

/// Three steps of the argument.
pub const EXERCISE: Exercise<Problem> = Exercise::fixed("coins-why", 3, |_| {
    let (squares, width) = (Size::CHESSBOARD.squares(), Size::CHESSBOARD.width().into());
    vec![
        Part::count(1, "bits", width, &[Unit::Bits], &[(1, "one-coin"), (8, "one-side"), (squares, "gave-choices")]),
        Part::count(
            2,
            "largest",
            squares - 1,
            &[Unit::Squares],
            &[(squares, "counted-labels"), (squares / 2, "one-place"), (111_111, "gave-label")],
        ),
        Part::choice(3, "cancel", &["zero", "value", "target"], "target"),
    ]
});
