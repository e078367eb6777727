//! The lesson's fixed positions.

use one_coin_core::lessons::moves::{known_move, position};
use one_coin_core::moves::sample;
use one_coin_core::moves::shakmaty::{Chess, Move};

use crate::text::Text;

/// Black can castle either way, promote, or capture en passant.
const SPECIAL_MOVES: &str = "r3k2r/8/8/8/4Pp2/8/1p6/R3K2R b KQkq e3";
const MIDDLE_GAME_PLIES: usize = 20;

pub fn scene_names() -> Vec<Text> {
    vec![t!("moves.scene.start"), t!("moves.scene.middle"), t!("moves.scene.special")]
}

/// The position at this place in [`scene_names`], and a move to show in it.
pub fn scene(index: usize) -> (Chess, Move) {
    let (position, text) = match index {
        1 => (sample::game().position_after(MIDDLE_GAME_PLIES), "Qxc4"),
        2 => (position(SPECIAL_MOVES), "O-O-O"),
        _ => (Chess::default(), "e4"),
    };
    let chess_move = known_move(&position, text);
    (position, chess_move)
}
