//! The game that the lesson steps through.
//!
//! ```
//! use one_coin_core::moves::sample;
//!
//! let game = sample::game();
//! assert_eq!((game.moves.len(), game.error), (114, None));
//! ```

use shakmaty::{Chess, Move, Position, Square};

use super::pgn::Game;

/// Each move's two squares. A king castles by moving onto its rook. There is no promotion or capture en passant.
const MOVES: &str = "\
    d2d4 g8f6 c2c4 e7e6 b1c3 f8b4 g2g3 e8h8 f1g2 d7d5 a2a3 b4c3 b2c3 d5c4 g1f3 c7c5 e1h1 c5d4 d1d4 b8c6 d4c4 e6e5 \
    c1g5 h7h6 f1d1 c8e6 d1d8 e6c4 d8a8 f8a8 g5f6 g7f6 g1f1 a8d8 f1e1 c6a5 a1d1 d8c8 f3d2 c4e6 c3c4 e6c4 d2c4 c8c4 \
    d1d8 g8g7 g2d5 c4c7 d8a8 a7a6 a8b8 f6f5 b8e8 e5e4 g3g4 c7c5 d5a2 a5c4 a3a4 c4d6 e8e7 f5g4 e7d7 e4e3 f2e3 d6e4 \
    e1f1 c5c1 f1g2 c1c2 a2f7 c2e2 g2g1 e2e1 g1g2 e1e2 g2g1 g7f6 f7d5 e2d2 d7f7 f6g6 f7d7 e4g5 d5f7 g6f5 d7d2 g5f3 \
    g1g2 f3d2 a4a5 f5e5 g2g3 d2f1 g3f2 f1h2 e3e4 e5e4 f7e6 e4f4 e6c8 h2f3 c8b7 f3e5 b7a6 e5c6 a6b7 c6a5 b7d5 h6h5 \
    d5f7 h5h4 f7d5 f4e5";

fn move_between(position: &Chess, squares: &[u8]) -> Option<Move> {
    let (from, to) = (Square::from_ascii(&squares[..2]).ok()?, Square::from_ascii(&squares[2..4]).ok()?);
    let (role, capture) = (position.board().role_at(from)?, position.board().role_at(to));
    let is_castling = position.us().contains(to);
    Some(if is_castling {
        Move::Castle { king: from, rook: to }
    } else {
        Move::Normal { role, from, capture, to, promotion: None }
    })
}

/// Carlsen–Niemann, Sinquefield Cup 2022, round 3. It has moves and no tags.
pub fn game() -> Game {
    // Marking a class poses thousands of its moves, and the reader of PGN would take most of that time.
    let mut position = Chess::default();
    let play = |squares| move_between(&position, squares).inspect(|&chess_move| position.play_unchecked(chess_move));
    Game::of(MOVES.as_bytes().chunks(5).map_while(play).collect())
}
