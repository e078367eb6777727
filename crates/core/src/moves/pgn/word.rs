//! The words between a file's separators, sorted by what they could be.

use super::spaced;
use super::token::{Kind, Word, is_separator};
use crate::moves::notation::language::{is_figurine, is_piece_letter};
use crate::moves::notation::spelling::Spelling;
use crate::moves::text::{Cursor, ELLIPSIS, HALF, INVISIBLE};

/// A longer run of characters is read as several words, none of them a move.
const MAX_WORD: usize = 24;

/// Words that may follow a move without being taken for a mistyped one.
const REMARKS: [&str; 19] = [
    "ep",
    "n",
    "tn",
    "ch",
    "dbl",
    "dis",
    "check",
    "mate",
    "checkmate",
    "stalemate",
    "resigns",
    "resigned",
    "resign",
    "draw",
    "drawn",
    "etc",
    "thanks",
    "en",
    "passant",
];

/// Reads the word that starts with `first`, which the cursor has just passed.
#[inline]
pub fn read(first: u8, cursor: &mut Cursor) -> Kind {
    if matches!(first, b'.' | ELLIPSIS) {
        count_dots(cursor);
        return Kind::Dots;
    }
    if first.is_ascii_digit() && skip_time(cursor) || first == b'$' && skip_glyph_before_move(cursor) {
        return Kind::Mark;
    }
    if let Some(number) = read_number(first, cursor) {
        return number;
    }
    let mut letters = [first; MAX_WORD];
    let mut len = 1;
    for _ in 1..MAX_WORD {
        match cursor.next_if(|byte| !is_separator(byte)) {
            Some(INVISIBLE) => {}
            Some(byte) => {
                letters[len] = byte;
                len += 1;
                // A result may follow a mate with no space: `Qxf7#1-0`.
                if byte == b'#' && matches!(cursor.peek(), Some(b'0' | b'1')) {
                    break;
                }
            }
            None => break,
        }
    }
    if len == MAX_WORD {
        return if letters.iter().any(u8::is_ascii_alphanumeric) { Kind::Prose } else { Kind::Mark };
    }
    if let Some(piece) = bracketed_promotion(&letters[..len], cursor) {
        letters[len] = piece;
        len += 1;
    }
    let word = &letters[..len];
    match spaced::read(word, cursor).or_else(|| Spelling::parse(word)) {
        Some(spelling) if matches!(first, b'1'..=b'8') => Kind::NumericMove(spelling),
        Some(spelling) => Kind::Move(spelling),
        None => classify(word),
    }
}

/// Steps over the rest of a time such as `1.5s` or `2m`, which would pass for a move number.
#[inline]
fn skip_time(cursor: &mut Cursor) -> bool {
    let mut ahead = *cursor;
    let mut last = b'0';
    for _ in 0..8 {
        let Some(byte) = ahead.next_if(|byte| matches!(byte, b'0'..=b'9' | b'.' | b',' | b':')) else { break };
        last = byte;
    }
    let is_time = last.is_ascii_digit()
        && matches!(ahead.next(), Some(b's' | b'm'))
        && ahead.peek().is_none_or(|byte| is_separator(byte) || byte.is_ascii_digit());
    if is_time {
        *cursor = ahead;
    }
    is_time
}

/// Steps over a glyph's digits if a move follows with no space, as in `$2Nf6`.
fn skip_glyph_before_move(cursor: &mut Cursor) -> bool {
    let mut ahead = *cursor;
    let digits = core::iter::from_fn(|| ahead.next_if(|byte| byte.is_ascii_digit())).take(4).count();
    count_dots(&mut ahead);
    let before_move = digits > 0 && matches!(peek(ahead), Some(Kind::Move(_)));
    if before_move {
        *cursor = ahead;
    }
    before_move
}

#[inline]
fn read_number(first: u8, cursor: &mut Cursor) -> Option<Kind> {
    if !matches!(first, b'1'..=b'9') {
        return None;
    }
    let mut ahead = *cursor;
    let mut value = u32::from(first - b'0');
    while let Some(digit) = ahead.next_if(|byte| byte.is_ascii_digit()) {
        value = value.checked_mul(10)?.checked_add(u32::from(digit - b'0'))?;
    }
    let dots = count_dots(&mut ahead);
    // Without a dot, a number stands alone or before a move's first letter: `1 e4`, `1e4`.
    let ends = |byte: u8| is_separator(byte) || byte.is_ascii_alphabetic() || is_figurine(byte) || byte == INVISIBLE;
    if dots == 0 && (value >= 1000 || !ahead.peek().is_none_or(ends)) {
        return None;
    }
    *cursor = ahead;
    Some(Kind::Number { value, dots })
}

#[inline]
fn count_dots(cursor: &mut Cursor) -> u32 {
    let mut dots = 0;
    // Markdown escapes a number's dot, so that it starts no list.
    cursor.next_if(|byte| byte == b'\\');
    while dots < 8 {
        match cursor.next_if(|byte| matches!(byte, b'.' | ELLIPSIS)) {
            Some(ELLIPSIS) => dots += 3,
            Some(_) => dots += 1,
            None => break,
        }
    }
    dots
}

/// Steps over the `(Q)` of `e8(Q)`.
#[inline]
fn bracketed_promotion(word: &[u8], cursor: &mut Cursor) -> Option<u8> {
    if !matches!(word, [.., b'1' | b'8']) {
        return None;
    }
    let mut ahead = *cursor;
    ahead.next_if(|byte| byte == b'(')?;
    let piece = ahead.next_if(is_piece_letter)?;
    ahead.next_if(|byte| byte == b')')?;
    *cursor = ahead;
    Some(piece)
}

fn classify(mut word: &[u8]) -> Kind {
    while let [rest @ .., b'.' | b'!' | b'?' | b':' | b'+' | b'#' | ELLIPSIS] = word {
        word = rest;
    }
    let is_text = |byte: &u8| byte.is_ascii_alphabetic() || is_figurine(*byte);
    let letters = word.iter().filter(|byte| is_text(byte)).count();
    let digits = word.iter().filter(|byte| byte.is_ascii_digit()).count();
    let is_remark =
        |remark: &&str| remark.bytes().eq(word.iter().filter(|&&byte| byte != b'.').map(u8::to_ascii_lowercase));
    match word {
        b"1-0" | b"0-1" | b"1:0" | b"0:1" | b"1--0" | b"0--1" | b"1-O" | b"O-1" => Kind::Result,
        b"1/2-1/2" | b"1/2" | b"1/2:1/2" | b"0.5-0.5" | [HALF] | [HALF, b'-' | b':', HALF] => Kind::Result,
        [b'$', ..] => Kind::Mark,
        _ if letters == 0 && digits >= 4 && digits == word.len() && digits <= 5 => Kind::NearMove,
        [b'0' | b'O' | b'o', b'-', ..] => Kind::NearMove,
        _ if letters == 0 && digits > 4 && !word.contains(&b':') => Kind::Prose,
        _ if letters == 0 => Kind::Mark,
        _ if REMARKS.iter().any(is_remark) => Kind::Remark,
        [first, ..] if is_text(first) && (1..=2).contains(&digits) && letters <= 4 => Kind::NearMove,
        _ => Kind::Prose,
    }
}

/// Whether a word is a move with more run on to it, as a lost line break leaves `Nf63.c4`.
pub fn starts_with_move(word: Word, cursor: &Cursor) -> bool {
    let mut cursor = Cursor { bytes: &cursor.bytes[..word.end], at: word.start, ..*cursor };
    let letters: [u8; 8] = core::array::from_fn(|_| cursor.next().unwrap_or(b' '));
    let is_move = |len: usize| letters[len - 1].is_ascii_digit() && Spelling::parse(&letters[..len]).is_some();
    word.kind == Kind::Prose && !letters[0].is_ascii_digit() && (2..=letters.len()).any(is_move)
}

/// The kind of the next word on this line, if a word comes next.
pub fn peek(mut cursor: Cursor) -> Option<Kind> {
    cursor.next_if(|byte| byte == b',');
    cursor.skip_blanks();
    let first = cursor.next().filter(|&byte| !is_separator(byte))?;
    Some(read(first, &mut cursor))
}
