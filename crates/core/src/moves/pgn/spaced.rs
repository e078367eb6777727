//! Moves typed with spaces inside: `N x e5`, `e8 = Q`, `O - O`, `♘ f3`, `e2 - e4`.

use super::token::{Kind, Word, is_separator};
use crate::moves::notation::language::is_figurine;
use crate::moves::notation::spelling::Spelling;
use crate::moves::text::Cursor;
use shakmaty::{Bitboard, Square};

const MAX_MOVE: usize = 12;

/// Whether `byte` can tie two parts of a move together.
#[inline]
pub fn is_joint(byte: u8) -> bool {
    matches!(byte, b'x' | b'=' | b'-')
}

/// Whether a space between `left` and the character `right` can lie inside a move.
/// A dash joins only a castling, since `e4 - e5` is often White's move and Black's.
fn joins(left: &[u8], right: u8) -> bool {
    match (left, right) {
        ([piece], _) if is_figurine(*piece) => true,
        ([.., b'x'], _) | (_, b'x') => true,
        ([b'a'..=b'h', .., b'1' | b'8'], b'=') => true,
        ([b'a'..=b'h', .., b'1' | b'8', b'='], b'A'..=b'Z') => true,
        ([b'O' | b'o' | b'0', ..], b'-') | ([b'O' | b'o' | b'0', .., b'-'], _) => true,
        _ => false,
    }
}

/// The longest move made of `word` and the pieces after it, if there is one. The cursor moves past it.
pub fn read(word: &[u8], cursor: &mut Cursor) -> Option<Spelling> {
    let mut letters = [0; MAX_MOVE];
    let mut len = word.len();
    letters.get_mut(..len)?.copy_from_slice(word);
    let (mut ahead, mut found) = (*cursor, None);
    while ahead.next() == Some(b' ')
        && ahead.peek().is_some_and(|right| !is_separator(right) && joins(&letters[..len], right))
    {
        while let Some(byte) = ahead.next_if(|byte| !is_separator(byte)) {
            // In `e8 = Nf3`, the sign is an evaluation.
            if len == MAX_MOVE || byte.is_ascii_digit() && letters.contains(&b'=') {
                return found;
            }
            letters[len] = byte;
            len += 1;
        }
        if let Some(spelling) = Spelling::parse(&letters[..len]).filter(|_| !is_joint(letters[len - 1])) {
            (*cursor, found) = (ahead, Some(spelling));
        }
    }
    found
}

/// Joins `e2 - e4` into one move if the first square is among the mover's `own`. No move can end on such a
/// square, which tells it from White's and Black's `e4 - e5`. The cursor moves past it.
pub fn join_squares(word: Word, cursor: &mut Cursor, own: Bitboard) -> Option<Word> {
    let mut letters = [0; MAX_MOVE];
    let mut len = 0;
    let mut ahead = Cursor { at: word.start, ..*cursor };
    while ahead.at < word.end
        && let Some(byte) = ahead.next_if(|byte| byte != b'-')
    {
        *letters.get_mut(len)? = byte;
        len += usize::from(byte != b' ');
    }
    ahead.skip_blanks();
    ahead.next_if(|byte| byte == b'-')?;
    let [.., file, rank] = letters[..len] else { return None };
    let origin = Square::from_ascii(&[file.to_ascii_lowercase(), rank]).ok()?;
    if ahead.at < word.end || !own.contains(origin) {
        return None;
    }
    ahead.skip_blanks();
    ahead.peek().filter(u8::is_ascii_alphabetic)?;
    while let Some(byte) = ahead.next_if(|byte| !is_separator(byte)) {
        *letters.get_mut(len)? = byte;
        len += 1;
    }
    let spelling = read(&letters[..len], &mut ahead).or_else(|| Spelling::parse(&letters[..len]))?;
    *cursor = ahead;
    Some(Word { kind: Kind::Move(spelling), end: ahead.at, ..word })
}
