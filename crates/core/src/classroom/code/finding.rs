//! Finding codes in whatever text they come in.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::classroom::letters;

use super::{CLOSING, Damage, MAX_CODE_CHARS, OPENING, body, checked};
use crate::classroom::hand_in::HandIn;
use crate::classroom::ordering::sorted;

/// This many letters of base 32 and a closing are taken for the end of a code.
const SHORTEST_TAIL: usize = 24;
const LONGEST_ENTITY: usize = 10;

/// A code in some text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// The line on which it begins, from 1.
    pub line: usize,
    /// What it holds.
    pub hand_in: Result<HandIn, Damage>,
    /// Whose it is, as far as that can be read. Otherwise it is empty.
    pub name: String,
    /// The code as it was written, if it is whole.
    pub code: String,
}

/// Text with all that can get into a code taken out.
#[derive(Default)]
struct Stripped {
    letters: String,
    line_starts: Vec<usize>,
    /// Where each unbroken run of base 32 starts and ends, if a dash and a closing follow it.
    tails: Vec<(usize, usize)>,
}

fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2015}')
}

/// What wrapping, quoting and hyphenation put into a code.
fn is_padding(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '-' | '>' | '=' | '\u{ad}' | '\u{200b}'..='\u{2015}' | '\u{2060}' | '\u{feff}')
}

fn is_base32(letter: char) -> bool {
    matches!(letter, 'A'..='Z' | '2'..='7')
}

/// The length of the tag or entity that `text` begins with, and what that stands for.
fn markup(text: &str) -> Option<(usize, char)> {
    if let Some(rest) = text.strip_prefix('<') {
        let tag = &rest[..rest.find(['<', '>']).filter(|&end| rest[end..].starts_with('>'))?];
        // A link to the class view has its code inside the tag.
        let is_tag = tag.starts_with(|letter: char| letter.is_ascii_alphabetic() || "/!?".contains(letter));
        return (is_tag && !tag.to_ascii_uppercase().contains(OPENING)).then_some((tag.len() + 2, '\u{200b}'));
    }
    let rest = text.strip_prefix('&')?;
    let entity = &rest[..rest.bytes().take(LONGEST_ENTITY).position(|byte| byte == b';')?];
    let letter = match entity.strip_prefix('#') {
        Some(number) => {
            let (digits, base) = number.strip_prefix(['x', 'X']).map_or((number, 10), |digits| (digits, 16));
            char::from_u32(u32::from_str_radix(digits, base).ok()?)?
        }
        None if ["ndash", "mdash", "hyphen"].contains(&entity) => '-',
        None => {
            ["nbsp", "shy", "gt", "zwnj", "zwj", "ensp", "emsp", "thinsp"].contains(&entity).then_some('\u{200b}')?
        }
    };
    Some((entity.len() + 2, letter))
}

fn strip(mut text: &str) -> Stripped {
    let mut stripped = Stripped { line_starts: [0].into(), ..Stripped::default() };
    let (mut run, mut previous, mut has_gap) = (0, ' ', false);
    while let Some(first) = text.chars().next() {
        let (length, letter) = markup(text).unwrap_or((first.len_utf8(), first));
        let (taken, at) = (&text[..length], stripped.letters.len());
        text = &text[length..];
        stripped.line_starts.extend(taken.bytes().filter(|&byte| byte == b'\n').map(|_| at));
        let letter = letter.to_ascii_uppercase();
        if is_padding(letter) {
            // Words have spaces between them, and a wrapped code has them only around a line's end.
            has_gap = (has_gap || letter == ' ') && stripped.line_starts.last() != Some(&at);
        } else {
            if letter == CLOSING && is_dash(previous) && !text.starts_with(|next: char| next.is_ascii_alphanumeric()) {
                stripped.tails.push((run, at));
            }
            stripped.letters.push(letter);
            run = if !is_base32(letter) {
                stripped.letters.len()
            } else if has_gap {
                at
            } else {
                run
            };
            has_gap = false;
        }
        previous = letter;
    }
    stripped
}

/// The name at the start of a code that may be damaged further on.
fn name_in(rest: &str) -> String {
    let whole = rest.chars().take(MAX_CODE_CHARS).take_while(|&letter| is_base32(letter)).count() / 8 * 8;
    rest.get(..whole).and_then(letters::decode).and_then(|bytes| body::name_in(&bytes)).unwrap_or_default()
}

/// Every code in `text`, whatever stands around them, and through any HTML. The time is linear in the text's length.
pub fn find_codes(text: &str) -> Vec<Found> {
    let Stripped { letters, line_starts, tails } = strip(text);
    let line = |start: usize| line_starts.partition_point(|&line| line <= start);
    let (mut found, mut spans) = (Vec::new(), Vec::new());
    for ((start, _), rest) in letters.match_indices(OPENING).zip(letters.split(OPENING).skip(1)) {
        let body = rest.split_once(CLOSING).map(|halves| halves.0).filter(|body| body.len() <= MAX_CODE_CHARS);
        let bytes = body.ok_or(Damage::CutShort).and_then(checked);
        let code = body.filter(|_| bytes.is_ok()).map(|body| format!("{OPENING}-{body}-{CLOSING}")).unwrap_or_default();
        // A damaged code may seem to close early, and what follows at once is then still part of it.
        spans.push((start, start + OPENING.len() + body.map_or(0, str::len) + usize::from(bytes.is_err())));
        let hand_in = bytes.and_then(|bytes| body::unpack(&bytes, &[]));
        let name = hand_in.as_ref().map_or_else(|_| name_in(rest), |hand_in| hand_in.name.clone());
        found.push((start, Found { line: line(start), hand_in, name, code }));
    }
    for (start, end) in tails {
        let is_in_a_code =
            spans[..spans.partition_point(|span| span.0 <= start)].last().is_some_and(|span| start <= span.1);
        if !is_in_a_code
            && end - start >= SHORTEST_TAIL
            && letters[start..end].contains(|letter: char| letter.is_ascii_digit())
        {
            let (name, code) = Default::default();
            found.push((start, Found { line: line(end), hand_in: Err(Damage::NoStart), name, code }));
        }
    }
    sorted(found, |found| found.0).into_iter().map(|found| found.1).collect()
}
