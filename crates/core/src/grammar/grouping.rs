//! Decides what the marks between digits do: group bits, group thousands, or begin a fraction.

use alloc::string::String;

use super::meaning::Meaning;
use super::token::Token;
use super::unclear::Unclear;
use crate::coins::Size;

/// The digits of one number, without their marks.
pub struct Grouped {
    pub digits: String,
    /// How many tokens they took.
    pub length: usize,
}

/// The group of digits at `at`, after a space or a mark, and the place after it.
fn group_at<'a>(tokens: &'a [Token], at: usize) -> Option<(char, &'a Token<'a>, usize)> {
    let token = tokens.get(at)?;
    match token.character() {
        Some(mark @ ('_' | ',' | '.' | '-' | '\'' | '·' | '|')) => Some((mark, tokens.get(at + 1)?, at + 2)),
        _ => Some((' ', token, at + 1)),
    }
}

/// Like [`group_at`], for plain digits with no space around their mark.
fn tight_group_at<'a>(tokens: &'a [Token], at: usize) -> Option<(char, &'a str, usize)> {
    let (mark, group, end) = group_at(tokens, at)?;
    let is_tight = mark == ' ' || tokens[at].is_joined && group.is_joined;
    (is_tight && group.meaning == Meaning::Digits).then_some((mark, &group.text, end))
}

/// The groups of 0s and 1s that `tokens` start with, if there are several. A label has `width` digits.
pub fn grouped_bits(tokens: &[Token], width: u8) -> Result<Option<Grouped>, Unclear> {
    let Some(first) = tokens[0].bits() else { return Ok(None) };
    let (mut digits, mut length) = (String::from(first), 1);
    let (mut marks, mut last_mark) = (0, ' ');
    while let Some((mark, group, end)) = group_at(tokens, length)
        && let Some(bits) = group.bits()
    {
        digits += bits;
        (length, marks, last_mark) = (end, marks + 1, mark);
    }
    match (marks, last_mark, &digits[first.len()..]) {
        (0, ..) => Ok(None),
        // A spreadsheet writes 10 as "10.0".
        (1, '.', "0") if first.len() < 3 => Ok(None),
        (1, '.' | ',', "0" | "1") | (1, '.', "00") => Err(Unclear::TwoMeanings),
        // Too few digits for a label make a subtraction.
        (_, '-', _) if digits.len() < width.into() => Ok(None),
        _ => Ok(Some(Grouped { digits, length })),
    }
}

/// The plain digits that `tokens` start with, with any groups of thousands and any fraction of zeros.
pub fn whole_number(tokens: &[Token], decimal_mark: &str, board: Option<Size>) -> Result<Grouped, Unclear> {
    let (mut digits, mut length) = (tokens[0].text.clone(), 1);
    let may_have_thousands = digits.len() <= 3 && !digits.starts_with('0');
    let mut thousands_mark = None;
    while let Some((mark @ (' ' | ',' | '.' | '\'' | '_'), group, end)) = tight_group_at(tokens, length)
        && may_have_thousands
        && group.len() == 3
        && *thousands_mark.get_or_insert(mark) == mark
    {
        digits += group;
        length = end;
    }
    // "4.096" is a fraction in one country, and four thousand in the next.
    if length == 3 && tokens[1].text == decimal_mark {
        return Err(Unclear::TwoMeanings);
    }
    if let Some((mark @ ('.' | ','), fraction, end)) = tight_group_at(tokens, length) {
        let is_row = |board: Size| tokens[0].number().is_some_and(|row| row < board.rows());
        if mark == ',' && board.is_some_and(is_row) {
            return Err(Unclear::TwoMeanings);
        }
        if fraction.bytes().any(|digit| digit != b'0') {
            return Err(Unclear::Fraction);
        }
        length = end;
    }
    Ok(Grouped { digits, length })
}
