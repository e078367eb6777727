//! A count, or another plain number.

use alloc::vec::Vec;

use super::lexicon::Lexicon;
use super::meaning::{ARITHMETIC, Lists, Meaning, NUMBERS};
use super::statement::stated;
use super::term::{Numeral, terms};
use super::token::{Token, are_bits};
use super::tokenizer::tokenize;
use super::unclear::Unclear;

pub const COUNTS: &Lists = &[("words.units", Meaning::Filler), ("words.none", Meaning::Spelled(0))];

/// Reads a whole number, in decimal unless the text announces another base. It may have a unit, and working.
pub fn count(text: &str, words: Lexicon) -> Result<u32, Unclear> {
    count_in(tokenize(text, words, &[COUNTS, NUMBERS, ARITHMETIC])?, words)
}

pub fn count_in(mut tokens: Vec<Token>, words: Lexicon) -> Result<u32, Unclear> {
    // "The fourth one" has one number.
    for at in 1..tokens.len() {
        if matches!((tokens[at - 1].meaning, tokens[at].meaning), (Meaning::Ordinal(_), Meaning::Spelled(1))) {
            tokens[at].meaning = Meaning::Filler;
        }
    }
    let terms = terms(&mut tokens, words, None)?;
    let decimal = |numeral: &Numeral| {
        let may_be_label = numeral.digits.starts_with('0') && numeral.value(2).is_ok_and(|value| value > 1);
        if may_be_label { Err(Unclear::TwoMeanings) } else { Ok(10) }
    };
    let long_bits_in_binary =
        |numeral: &Numeral| Ok(if numeral.digits.len() > 3 && are_bits(&numeral.digits) { 2 } else { 10 });
    match stated(&terms, &decimal) {
        // "63 = 111111" is true in only one way.
        Err(Unclear::TwoMeanings) => {
            let mixed = stated(&terms, &long_bits_in_binary)
                .ok()
                .filter(|mixed| mixed.forms.iter().any(|&form| form != mixed.forms[0]));
            mixed.map(|mixed| mixed.value).ok_or(Unclear::TwoMeanings)
        }
        read => read.map(|stated| stated.value),
    }
}
