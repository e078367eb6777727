//! Several digits in order, run together or parted by any sign.

use alloc::vec::Vec;

use super::meaning::{Meaning, Operator};
use super::token::Token;
use super::unclear::Unclear;

pub struct DigitList {
    pub digits: Vec<u8>,
    /// Whether a question mark follows the last digit, where it may be a blank or mere doubt.
    pub ends_in_question: bool,
}

pub fn digit_list(tokens: &[Token]) -> Result<DigitList, Unclear> {
    let (mut digits, mut has_blank, mut ends_in_question) = (Vec::new(), false, false);
    let last_digit = tokens.iter().rposition(|token| matches!(token.meaning, Meaning::Digits | Meaning::Spelled(_)));
    for (at, token) in tokens.iter().enumerate() {
        let precedes_digit = Some(at) < last_digit;
        let is_between = precedes_digit && !digits.is_empty();
        match token.meaning {
            Meaning::Digits => digits.extend(token.text.bytes().map(|digit| digit - b'0')),
            Meaning::Spelled(digit @ 0..10) => digits.push(digit as u8),
            Meaning::Pause if token.text == "?" && precedes_digit => has_blank = true,
            Meaning::Pause if token.text == "?" => ends_in_question = true,
            Meaning::Pause | Meaning::Open | Meaning::Close => {}
            // Among the digits, a word shows that some of them are labels or working.
            Meaning::Filler | Meaning::Cell | Meaning::Check | Meaning::Base(2) | Meaning::Equals if !is_between => {}
            Meaning::So if digits.is_empty() => {}
            Meaning::Sign | Meaning::Operator(_) | Meaning::And | Meaning::So if is_between => {}
            Meaning::Operator(Operator::Minus) if precedes_digit => return Err(Unclear::Negative),
            _ => return Err(token.out_of_place()),
        }
    }
    if has_blank { Err(Unclear::Length(digits.len())) } else { Ok(DigitList { digits, ends_in_question }) }
}
