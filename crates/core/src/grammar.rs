//! Reads typed answers. For now each kind is read by its older reader, without words.

mod unclear;

use alloc::string::String;

use crate::answer::{Notation, Reading, Words, read_label, read_number};
#[cfg(feature = "moves")]
use crate::moves::{buzzes::Buzzes, notation::read_move, shakmaty};
use crate::{coins, parity};
pub use unclear::Unclear;

/// The page's labels as `(key, text)`, sorted by key.
#[derive(Clone, Copy)]
pub struct Lexicon<'a>(pub &'a [(&'a str, &'a str)]);

/// Reads a count.
pub fn count(text: &str, _: Lexicon) -> Result<u32, Unclear> {
    parameter(text).ok_or(Unclear::Malformed)
}

/// Reads a square.
pub fn square(text: &str, size: coins::Size, notation: Notation, _: Lexicon) -> Result<Reading, Unclear> {
    read_label(text, size.width(), notation, &Words::NONE).map_err(|_| Unclear::Malformed)
}

/// Reads an answer about a grid.
pub fn on_grid(text: &str, problem: &parity::Problem, _: Lexicon) -> Result<parity::Answer, Unclear> {
    let (row, column, check, clean, inconsistent) = ("row", "column", "check", "nothing", "inconsistent");
    let vocabulary = parity::Vocabulary { numbers: Words::NONE, row, column, check, clean, inconsistent };
    problem.read(text, &vocabulary).map_err(|_| Unclear::Malformed)
}

/// Reads a check digit.
pub fn check_digit(text: &str, _: &[u8], words: Lexicon) -> Result<u32, Unclear> {
    count(text, words)
}

/// Reads a word.
pub fn word(text: &str, letters: usize, _: Lexicon) -> Result<String, Unclear> {
    if text.len() == letters { Ok(text.to_ascii_uppercase()) } else { Err(Unclear::Length(text.len())) }
}

/// Reads a pattern.
#[cfg(feature = "moves")]
pub fn buzzes(text: &str, _: Lexicon) -> Result<Buzzes, Unclear> {
    Buzzes::read(text).map_err(|_| Unclear::Malformed)
}

/// Reads a move.
#[cfg(feature = "moves")]
pub fn chess_move(text: &str, position: &shakmaty::Chess, _: Lexicon) -> Result<shakmaty::Move, Unclear> {
    read_move(position, text).map_err(Unclear::Move)
}

/// Reads a number in a link.
pub fn parameter(text: &str) -> Option<u32> {
    read_number(text, &Words::NONE).ok()
}
