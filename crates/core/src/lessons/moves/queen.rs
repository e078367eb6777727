//! The most moves that one piece can have.

use alloc::vec;

use shakmaty::{Color, Square};

use crate::exercise::{Exercise, Part};
use crate::grammar::Unit;
use crate::moves::code::Code;
use crate::moves::doubling::buzzes_needed;
use crate::moves::editor::Editor;
use crate::moves::question::Question;

/// An empty board with a queen on `square`.
pub fn lone_queen(square: Square) -> Editor {
    let mut editor = Editor::empty();
    editor.set(square, Some(Color::White.queen()));
    editor
}

/// How many moves a queen can have, and the buzzes that they need.
pub const EXERCISE: Exercise<Question> = Exercise::fixed("moves-queen", 2, |_| {
    let moves_from = |square| lone_queen(square).reach(square).len() as u32;
    let most = Square::ALL.into_iter().map(moves_from).max().unwrap_or_default();
    let mut slips = vec![(most - 1, "counted-from-zero"), (most + 1, "own-square")];
    slips.extend([Square::A1, Square::B2, Square::C3].map(|square| (moves_from(square), "not-best")));
    vec![
        Part::count(1, "moves", most, &[Unit::Moves, Unit::Squares], &slips).fact("most", &most),
        Part::new(2, "buzzes", Question::BuzzesNeeded { things: most })
            .fact("piece", &buzzes_needed(16))
            .fact("own", &buzzes_needed(most))
            .fact("total", &Code::PieceMove.lengths().1),
    ]
});
