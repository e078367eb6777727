//! A move can start from only 16 of the 64 squares.

use alloc::vec;

use shakmaty::{Chess, Position};

use crate::exercise::{Exercise, Part};
use crate::grammar::Unit;
use crate::moves::code::{Code, Codebook};
use crate::moves::doubling::buzzes_needed;
use crate::moves::question::Question;

pub const EXERCISE: Exercise<Question> = Exercise::fixed("moves-pieces", 2, |_| {
    let position = Chess::default();
    let (own, all) = (position.us().count() as u32, position.board().occupied().count() as u32);
    let book = Codebook::new(&position);
    let unblocked = book.pieces().iter().filter(|&&square| !book.moves_from(square).is_empty()).count() as u32;
    let slips = [(all, "both-sides"), (unblocked, "skipped-blocked-pieces"), (own / 2, "left-out-pawns")];
    vec![
        Part::count(1, "pieces", own, &[Unit::Pieces, Unit::Squares], &slips)
            .fact("own", &own)
            .fact("wasted", &(64 - own)),
        Part::new(2, "buzzes", Question::BuzzesNeeded { things: own })
            .fact("piece", &buzzes_needed(own))
            .fact("square", &buzzes_needed(64))
            .fact("total", &Code::PieceSquare.lengths().1),
    ]
});
