//! Tag pairs, such as `[White "Ann"]`.

use super::game::{MAX_TAG_CHARS, Tag};
use crate::moves::text::{self, Cursor};
use alloc::string::String;

/// The longest value, in characters, that is read as one. It bounds the work of one step.
const MAX_VALUE: usize = 1 << 16;
/// How far a value without quotes may run.
const MAX_BARE_VALUE: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Kept(Tag),
    Fen,
    Variant,
    Other,
}

const NAMES: [(&str, Name); 10] = [
    ("event", Name::Kept(Tag::Event)),
    ("site", Name::Kept(Tag::Site)),
    ("date", Name::Kept(Tag::Date)),
    ("round", Name::Kept(Tag::Round)),
    ("white", Name::Kept(Tag::White)),
    ("black", Name::Kept(Tag::Black)),
    ("result", Name::Kept(Tag::Result)),
    ("opening", Name::Kept(Tag::Opening)),
    ("fen", Name::Fen),
    ("variant", Name::Variant),
];

/// Reads a tag's name and opening quote from just after a `[`. The quote is `None` for a bare value.
fn read_name(cursor: &mut Cursor) -> Option<(Name, Option<u8>)> {
    cursor.skip_blanks();
    cursor.peek().filter(u8::is_ascii_alphabetic)?;
    let mut letters = [0; 48];
    let mut len = 0;
    while let Some(byte) = cursor.next_if(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-')) {
        *letters.get_mut(len)? = byte.to_ascii_lowercase();
        len += 1;
    }
    let name = NAMES.iter().find(|(name, _)| name.as_bytes() == &letters[..len]).map_or(Name::Other, |known| known.1);
    let spaced = cursor.peek() == Some(b' ');
    cursor.skip_blanks();
    skip_break_before_quote(cursor);
    // The apostrophe of `[Bob's game]` opens no value.
    let quote = cursor.next_if(|byte| byte == b'"' || byte == b'\'' && spaced);
    (quote.is_some() || name != Name::Other && spaced).then_some((name, quote))
}

/// An e-mail program may wrap a tag between its name and its value, and mark the new line as quoted.
fn skip_break_before_quote(cursor: &mut Cursor) {
    let mut ahead = *cursor;
    if ahead.next_if(|byte| matches!(byte, b'\r' | b'\n')).is_some() {
        for _ in 0..16 {
            ahead.next_if(|byte| matches!(byte, b'\r' | b'\n' | b' ' | b'>'));
        }
        if ahead.peek() == Some(b'"') {
            *cursor = ahead;
        }
    }
}

/// Whether a tag with a quoted value starts here, just after a `[`.
pub fn starts(mut cursor: Cursor) -> bool {
    matches!(read_name(&mut cursor), Some((_, Some(_))))
}

/// Reads a tag from just after its `[`, or leaves the cursor where it is. Text in brackets passes for a
/// tag without quotes only where `bare_allowed`.
pub fn read(cursor: &mut Cursor, bare_allowed: bool) -> Option<(Name, String)> {
    let mut ahead = *cursor;
    let value = match read_name(&mut ahead)? {
        (name, Some(quote)) => (name, read_quoted(&mut ahead, quote, name != Name::Other)),
        (name, None) if bare_allowed => (name, read_bare(&mut ahead)?),
        _ => return None,
    };
    *cursor = ahead;
    Some(value)
}

fn read_bare(cursor: &mut Cursor) -> Option<String> {
    let mut value = String::new();
    for _ in 0..MAX_BARE_VALUE {
        match cursor.next_raw()? {
            // `[White wins](…)` is a Markdown link.
            ']' => return (cursor.peek() != Some(b'(')).then_some(value),
            '\n' | '\r' | '[' => break,
            character => value.push(character),
        }
    }
    None
}

/// Many programs do not escape quotes or backslashes, so the value ends at the quote before the `]`.
fn read_quoted(cursor: &mut Cursor, quote: u8, keep: bool) -> String {
    let mut value = String::new();
    let mut kept = 0;
    for _ in 0..MAX_VALUE {
        let before = cursor.at;
        let Some(mut character) = cursor.next_raw() else { break };
        match text::plain(character) {
            b'\n' | b'\r' if wraps(*cursor, quote) => character = ' ',
            b'\n' | b'\r' => {
                // Leave the line's end to the lexer.
                cursor.at = before;
                value.truncate(value.trim_end_matches([']', '"', ' ']).len());
                break;
            }
            b'\\' if matches!(cursor.peek(), Some(b'"' | b'\\')) && !ends_line_after_quote(*cursor) => {
                character = cursor.next_raw().unwrap_or(character);
            }
            byte if byte == quote && closes(cursor) => break,
            _ => {}
        }
        if keep && kept < MAX_TAG_CHARS && !(character == ' ' && value.ends_with(' ')) {
            value.push(character);
            kept += 1;
        }
    }
    value
}

/// Steps over the `]` if it comes next.
fn closes(cursor: &mut Cursor) -> bool {
    let mut ahead = *cursor;
    ahead.skip_blanks();
    let closed = ahead.next() == Some(b']');
    if closed {
        *cursor = ahead;
    }
    closed
}

/// Whether `"]` and the end of the line come next, which makes a backslash before them plain text.
fn ends_line_after_quote(mut cursor: Cursor) -> bool {
    let closed = cursor.next() == Some(b'"') && closes(&mut cursor);
    cursor.skip_blanks();
    closed && matches!(cursor.peek(), None | Some(b'\n' | b'\r' | b'['))
}

/// Whether an e-mail program has wrapped the value, so that the next line closes it.
fn wraps(mut cursor: Cursor, quote: u8) -> bool {
    cursor.next_if(|byte| byte == b'\n');
    for _ in 0..MAX_BARE_VALUE {
        match cursor.next() {
            None | Some(b'\n' | b'\r' | b'[') => break,
            Some(byte) if byte == quote => return closes(&mut cursor),
            _ => {}
        }
    }
    false
}

/// Whether a `Variant` tag's value means ordinary chess.
pub fn is_standard(variant: &str) -> bool {
    let letters: String = variant.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect();
    ["", "standard", "standardchess", "chess", "normal", "classical", "classic", "orthodox", "fromposition", "setup"]
        .contains(&letters.as_str())
}
