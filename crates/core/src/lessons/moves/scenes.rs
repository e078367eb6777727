//! Positions and moves that are written into the lesson. Its tests open every one.

use shakmaty::{Chess, Move};

use crate::moves::fen;
use crate::moves::notation::read_move;

/// The position of a FEN that is known to be sound.
pub fn position(text: &str) -> Chess {
    fen::read(text).map(|read| read.position).unwrap_or_default()
}

/// A move that is known to be legal.
///
/// # Panics
///
/// If it is not.
pub fn known_move(position: &Chess, text: &str) -> Move {
    read_move(position, text).unwrap_or_else(|_| panic!("a move of the lesson is illegal"))
}
