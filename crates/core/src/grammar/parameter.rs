//! A number in a link or in a kit's form.

use alloc::vec::Vec;

use super::token::are_bits;
use crate::answer::{MAX_CHARS, tidy};

const PREFIXES: [(&str, u32); 5] = [("0b", 2), ("0d", 10), ("0x", 16), ("b", 2), ("%", 2)];
const SUFFIXES: [(&str, u32); 8] =
    [("₂", 2), ("₁₀", 10), ("(2)", 2), ("(10)", 10), ("_2", 2), ("base 2", 2), ("base 10", 10), ("b", 2)];
const GROUP_MARKS: [char; 8] = [' ', '_', ',', '.', '-', '\'', '·', '|'];
const WRAPPING: [char; 12] = [' ', '"', '\'', '`', '(', ')', '[', ']', '*', ':', '#', '№'];

/// Reads a number in a link or in a kit's form. It takes no words, and what it reads never changes, since links last.
pub fn parameter(text: &str) -> Option<u32> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return None;
    }
    let text = tidy(text).to_ascii_lowercase();
    // Working such as "50 xor 7 = 53" ends in the number.
    let (text, radix) = without_base_marks(text.rsplit('=').next()?.trim_end_matches(['.', '!', '?', ',', ';']));
    let unsigned = text.trim_start_matches(['+', '-']).trim_start();
    let whole = match unsigned.split_once('.') {
        // A spreadsheet writes 53 as "53.0", but "110.0" could be a grouped label.
        Some((whole, "0" | "00")) if whole.len() < 3 || !are_bits(whole) => whole,
        _ => unsigned,
    };
    let groups: Vec<&str> = whole.split(GROUP_MARKS).filter(|group| !group.is_empty()).collect();
    let (first, rest) = groups.split_first()?;
    let is_fraction = whole.contains('.') && matches!(rest, [tenths] if tenths.len() == 1);
    let in_thousands = rest.is_empty() || first.len() <= 3 && rest.iter().all(|group| group.len() == 3);
    let is_whole_number = !text.starts_with('-') && !whole.starts_with(GROUP_MARKS) && !is_fraction;
    let number = u32::from_str_radix(&groups.concat(), radix.unwrap_or(10)).ok();
    number.filter(|_| is_whole_number && (in_thousands || radix.is_some()) && !first.starts_with('+'))
}

fn without_base_marks(text: &str) -> (&str, Option<u32>) {
    let text = text.trim().trim_start_matches(WRAPPING);
    let suffixed = SUFFIXES.iter().find_map(|&(mark, radix)| Some((text.strip_suffix(mark)?, radix)));
    // A remark in brackets, as in "53 (110 101)", repeats the answer.
    let bare = text.split('(').next().unwrap_or_default().trim_matches(WRAPPING);
    let prefixed = PREFIXES.iter().find_map(|&(mark, radix)| Some((bare.strip_prefix(mark)?, radix)));
    match prefixed.filter(|(digits, _)| !digits.is_empty()).or(suffixed) {
        Some((digits, radix)) => (digits.trim_matches(WRAPPING).trim_start_matches('_'), Some(radix)),
        None => (bare, None),
    }
}
