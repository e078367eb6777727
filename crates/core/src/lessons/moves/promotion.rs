//! One pattern that means two moves, so that decoding needs the board.

use alloc::vec;

use shakmaty::{Chess, Move};

use super::scenes::{known_move, position};
use crate::exercise::{Exercise, Part};
use crate::moves::question::Question;

/// A pawn's move and a rook's that have one pattern.
pub fn promotion_twins() -> [(Chess, Move); 2] {
    [("8/5P2/8/1k6/8/8/8/2K5 w", "f7f8r"), ("8/5R2/8/1k6/8/8/8/2K5 w", "f7f2")].map(|(fen, text)| {
        let position = position(fen);
        let chess_move = known_move(&position, text);
        (position, chess_move)
    })
}

/// How the receiver tells the twins apart.
pub const EXERCISE: Exercise<Question> =
    Exercise::fixed("moves-promotion", 1, |_| vec![Part::choice(1, "which", &["extra", "look", "cannot"], "look")]);
