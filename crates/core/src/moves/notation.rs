//! One move as text.
//!
//! ```
//! use one_coin_core::moves::{notation::{read_move, san}, shakmaty::Chess};
//!
//! let position = Chess::default();
//! for typed in ["Nf3", "1. nf3!", "♘g1–f3", "g1 f3", "Sf3", "7163"] {
//!     assert_eq!(san(&position, read_move(&position, typed).unwrap()), "Nf3");
//! }
//! ```

pub(super) mod language;
pub(super) mod spelling;

use super::scan::{self, destination, origin};
use super::text::{self, ELLIPSIS, INVISIBLE};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use language::Language;
use shakmaty::{Chess, Move, san::SanPlus};
use spelling::Spelling;

/// Why a text names no single legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// It is not written like a move.
    Unreadable,
    /// No legal move fits it.
    Illegal,
    /// Several legal moves fit it.
    Ambiguous,
    /// A pawn reaches the last rank, and the text does not say what it becomes.
    MissingPromotion,
    /// It is a null move (`--`, `Z0`, `0000`): a pass, which chess does not allow.
    Null,
}

/// Reads a move in any spelling that fits exactly one legal move. `docs/chess.md` lists the spellings.
pub fn read_move(position: &Chess, typed: &str) -> Result<Move, MoveError> {
    resolve(spelling_of(typed)?, position)
}

/// Reads what [`read_move`] does, and also castling as the king's bare step, such as `Kg1`.
pub(crate) fn read_move_or_castling_step(position: &Chess, typed: &str) -> Result<Move, MoveError> {
    let spelling = spelling_of(typed)?;
    resolve(spelling, position).or_else(|error| {
        let castling = spelling.starting_at_king_home(position).and_then(|step| resolve(step, position).ok());
        castling.filter(|found| found.is_castle()).ok_or(error)
    })
}

fn spelling_of(typed: &str) -> Result<Spelling, MoveError> {
    let words = typed.split_whitespace().filter(|word| !word.eq_ignore_ascii_case("to"));
    let mut plain: Vec<u8> = words.flat_map(str::chars).map(text::plain).collect();
    plain.retain(|byte| !matches!(*byte, INVISIBLE | b'"' | b'\'' | b'`' | b',' | b'>'));
    let digits = plain.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let dots = plain[digits..].iter().take_while(|&&byte| matches!(byte, b'.' | ELLIPSIS)).count();
    let has_number = dots > 0 && digits + dots < plain.len();
    let word = &plain[if has_number { digits + dots } else { 0 }..];
    Spelling::parse(word).ok_or(MoveError::Unreadable)
}

fn resolve(spelling: Spelling, position: &Chess) -> Result<Move, MoveError> {
    let english = spelling.resolve(position, Language::ENGLISH, false);
    if english.is_ok() || !spelling.has_foreign_letter() {
        return english;
    }
    // No two of the other languages give one letter different meanings.
    let mut foreign = Language::all().map(|language| spelling.resolve(position, language, false));
    foreign.rfind(|read| *read != Err(MoveError::Unreadable)).unwrap_or(english)
}

/// A legal move in standard algebraic notation, such as `Nf3` or `exd8=Q+`.
pub fn san(position: &Chess, chess_move: Move) -> String {
    SanPlus::from_move(position.clone(), chess_move).to_string()
}

/// A move as links name it, such as `e2e4`, `e1g1` or `f7f8r`.
pub fn uci(chess_move: Move) -> String {
    chess_move.to_uci(shakmaty::CastlingMode::Standard).to_string()
}

/// A move in ICCF numeric notation, such as 5254 for e2–e4. A promotion adds a fifth digit.
pub fn iccf(chess_move: Move) -> u32 {
    let digits = |square: shakmaty::Square| 10 * square.file().to_u32() + square.rank().to_u32() + 11;
    let squares = 100 * digits(origin(chess_move)) + digits(destination(chess_move));
    match chess_move.promotion() {
        Some(_) => 10 * squares + scan::promotion_index(chess_move) + 1,
        None => squares,
    }
}
