//! A word, whole or spelt out.

use alloc::string::String;
use alloc::vec::Vec;

use super::lexicon::Lexicon;
use super::meaning::{Lists, Meaning, Operator};
use super::token::Token;
use super::tokenizer::tokenize;
use super::unclear::Unclear;

const AROUND_A_WORD: &Lists = &[("words.word-filler", Meaning::Filler)];

/// Reads a word of so many `letters` from A to Z, and gives it in capitals.
pub fn word(text: &str, letters: usize, words: Lexicon) -> Result<String, Unclear> {
    let tokens = tokenize(text, words, &[AROUND_A_WORD])?;
    let is_word = |token: &Token| token.text.bytes().all(|byte| byte.is_ascii_lowercase());
    let mut kept: Vec<&Token> = tokens.iter().filter(|token| !is_punctuation(token)).collect();
    // A word that stands alone is the answer, even if it is "the" or "not".
    let stands_alone = matches!(kept[..], [only] if only.text.len() == letters && only.meaning != Meaning::GivingUp);
    if !stands_alone {
        let has_whole_word = kept.iter().any(|token| token.meaning == Meaning::Unknown && token.text.len() > 1);
        let is_spelt = |token: &Token| !has_whole_word && token.text.len() == 1 && is_word(token);
        kept.retain(|token| {
            is_spelt(token) || !matches!(token.meaning, Meaning::Filler | Meaning::Equals | Meaning::And | Meaning::So)
        });
        if let Some(stray) = kept.iter().find(|token| token.meaning != Meaning::Unknown && !is_spelt(token)) {
            return Err(stray.out_of_place());
        }
        if has_whole_word && kept.len() > 1 {
            return Err(kept
                .iter()
                .find(|token| token.text.len() != letters)
                .map_or(Unclear::TwoMeanings, |stray| stray.out_of_place()));
        }
    }
    if let Some(stray) = kept.iter().find(|token| !is_word(token)) {
        return Err(stray.out_of_place());
    }
    let word: String = kept.iter().map(|token| token.text.as_str()).collect();
    match word.len() {
        0 => Err(Unclear::Malformed),
        given if given == letters => Ok(word.to_ascii_uppercase()),
        given => Err(Unclear::Length(given)),
    }
}

fn is_punctuation(token: &Token) -> bool {
    matches!(
        token.meaning,
        Meaning::Pause | Meaning::Open | Meaning::Close | Meaning::Operator(Operator::Minus | Operator::Divide)
    )
}
