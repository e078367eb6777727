//! Seeded practice problems, which are the same on every machine and in every release.
//!
//! | Level | Asks for |
//! |---|---|
//! | 0 | doubling: patterns from buzzes, and buzzes from things |
//! | 1 | one piece's legal moves, and patterns that end in a pause |
//! | 2 | sending or receiving in `squares` and `piece-square` |
//! | 3 | sending or receiving in `piece-move` and `piece-short` |
//! | 4 | a move's number, and sending or receiving in `list` |
//! | 5 | the same and the count of all moves, for either side, with tempting illegal moves |
//!
//! ```
//! use one_coin_core::moves::{practice, question::Marked};
//!
//! let question = practice::problem(7, 0, 4);
//! assert_eq!(question.mark(question.solution()), Marked::Correct);
//! ```

use super::code::{Code, Codebook};
use super::editor::Editor;
use super::question::Question;
use super::scan::origin;
use super::slips::illegal_moves;
use crate::rng::Rng;
use shakmaty::{Chess, Color, Move, Position, Role, Square};

/// The number of levels.
pub const LEVELS: u32 = 6;

/// Problem number `index` of `seed`, at `level` from 0. A level past the last is the last.
pub fn problem(seed: u64, index: u32, level: u32) -> Question {
    let level = level.min(LEVELS - 1);
    let rng = &mut Rng::new(seed, u64::from(index) << 8 | u64::from(level));
    // Kinds take turns, so that a short run of problems meets them all.
    let turn = index.wrapping_add(Rng::new(seed, 0xff).below(12)) % 12;
    match level {
        0 if turn.is_multiple_of(2) => return Question::Patterns { buzzes: 3 + rng.below(8) },
        0 => return Question::BuzzesNeeded { things: 5 + rng.below(296) },
        1 if turn.is_multiple_of(3) => return Question::PausePatterns { buzzes: 3 + rng.below(5) },
        _ => {}
    }
    let (position, chess_move) = scene(rng, level);
    let code = match (level, turn % 4) {
        (1, _) => return Question::CountMoves { position, from: Some(origin(chess_move)) },
        (2, 0 | 1) => Code::Squares,
        (2, _) => Code::PieceSquare,
        (3, 0 | 1) => Code::PieceMove,
        (3, _) => Code::PieceShort,
        (_, 0 | 1) => Code::List,
        (4, _) | (_, 2) => return Question::MoveNumber { position, chess_move },
        _ => return Question::CountMoves { position, from: None },
    };
    if turn.is_multiple_of(2) {
        Question::Encode { position, chess_move, code }
    } else {
        Question::Decode { position, chess_move, code }
    }
}

/// A position with few enough moves to count by hand, and one of them.
pub(crate) fn scene(rng: &mut Rng, level: u32) -> (Chess, Move) {
    let tricky = level == LEVELS - 1;
    loop {
        let Some(position) = scatter(rng, tricky) else { continue };
        let book = Codebook::new(&position);
        let Some(&chess_move) = rng.pick(book.moves()) else { continue };
        let illegal = illegal_moves(&position);
        let before_it = illegal.iter().filter(|&&m| super::scan::sort_key(m) < super::scan::sort_key(chess_move));
        // One illegal move would look like counting from 1, so a tricky problem has at least two.
        let suits = if tricky { before_it.count() >= 2 } else { illegal.is_empty() };
        if suits && (6..=24).contains(&book.moves().len()) {
            return (position, chess_move);
        }
    }
}

/// The kings and a few pieces on random squares, if they make a position.
fn scatter(rng: &mut Rng, either_side: bool) -> Option<Chess> {
    const ROLES: [Role; 6] = [Role::Pawn, Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
    let mut editor = Editor::empty();
    editor.turn = Color::from_white(!either_side || rng.toss());
    let (us, them) = (editor.turn, !editor.turn);
    for color in [us, us, us, them, them] {
        let role = *rng.pick(&ROLES)?;
        editor.set(Square::new(rng.below(64)), Some(role.of(color)));
    }
    for color in [us, them] {
        editor.set(Square::new(rng.below(64)), Some(color.king()));
    }
    editor.position().ok().filter(|position| either_side || position.promotion_moves().is_empty())
}
