//! A barcode, and its check digit.

use alloc::vec::Vec;

use super::count::count_in;
use super::digit_list::digit_list;
use super::lexicon::Lexicon;
use super::meaning::{ARITHMETIC, Lists, Meaning, NUMBERS};
use super::tokenizer::tokenize;
use super::unclear::Unclear;
use crate::parity::barcode::LENGTHS;

const BARCODES: &Lists = &[("words.barcode", Meaning::Filler)];

/// Reads the digits of a whole barcode, of any of the [`LENGTHS`].
pub fn barcode(text: &str, words: Lexicon) -> Result<Vec<u8>, Unclear> {
    let digits = digit_list(&tokenize(text, words, &[BARCODES, NUMBERS, ARITHMETIC])?)?.digits;
    if LENGTHS.contains(&digits.len()) { Ok(digits) } else { Err(Unclear::Length(digits.len())) }
}

/// Reads a number, or the last digit of the whole barcode that begins with `opening`.
pub fn check_digit(text: &str, opening: &[u8], words: Lexicon) -> Result<u32, Unclear> {
    let tokens = tokenize(text, words, &[BARCODES, NUMBERS, ARITHMETIC])?;
    match digit_list(&tokens) {
        Ok(list) if list.digits.len() >= opening.len() => match list.digits.strip_prefix(opening) {
            Some(&[check]) => Ok(check.into()),
            _ => Err(Unclear::Length(list.digits.len())),
        },
        _ => count_in(tokens, words),
    }
}
