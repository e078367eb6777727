//! A FEN that stands above the moves, with no tag around it.

use super::line::Line;
use super::token::{Number, is_separator};
use crate::moves::fen;
use crate::moves::notation::spelling::Spelling;
use crate::moves::text::Cursor;
use alloc::string::String;
use shakmaty::{Chess, Position};

/// Sixty-four pieces and seven slashes.
const MAX_BOARD: usize = 71;

/// The FEN that starts at the cursor, if one does. The cursor moves past it.
#[inline]
pub fn read(cursor: &mut Cursor) -> Option<String> {
    let mut ahead = *cursor;
    let board = core::iter::from_fn(|| ahead.next_if(|byte| b"/12345678KQRBNPkqrbnp".contains(&byte)));
    if board.take(MAX_BOARD).filter(|&byte| byte == b'/').count() != 7 {
        return None;
    }
    let mut text = next_word(cursor);
    for field in 0..5 {
        let mut ahead = *cursor;
        ahead.skip_blanks();
        let word = next_word(&mut ahead);
        if !is_field(field, word.as_bytes()) {
            break;
        }
        text.push(' ');
        text.push_str(&word);
        *cursor = ahead;
    }
    Some(text)
}

fn next_word(cursor: &mut Cursor) -> String {
    core::iter::from_fn(|| cursor.next_if(|byte| !is_separator(byte))).take(MAX_BOARD).map(char::from).collect()
}

/// Moves may follow on the same line, so each field has to have its own shape.
fn is_field(field: u32, word: &[u8]) -> bool {
    match (field, word) {
        (_, []) => false,
        (0, _) => matches!(word, b"w" | b"b" | b"W" | b"B"),
        (1, _) => word.iter().all(|byte| b"-kqabcdefgh".contains(&byte.to_ascii_lowercase())),
        (2, _) => matches!(word, b"-" | [b'a'..=b'h', b'3' | b'6']),
        _ => word.iter().all(u8::is_ascii_digit),
    }
}

/// Whether a game whose first move is `first` starts from `text`. An analysis board shows the position
/// that a game has reached above the whole game, and people copy both.
pub fn is_start(text: &str, first: Spelling, number: Option<Number>) -> bool {
    let Ok(read) = fen::read(text) else { return true };
    let from_move_one = matches!(number, Some(Number { value: 1, dots: 0 | 1, .. }));
    let opens_a_game = (from_move_one || number.is_none()) && Line::new(Chess::default()).fits(first);
    let is_later = from_move_one && read.position.fullmoves().get() > 1;
    !opens_a_game || !is_later && Line::new(read.position).fits(first)
}
