//! One word, phrase, number or sign.

use alloc::string::String;

use super::meaning::Meaning;
use super::unclear::Unclear;

const QUOTED_CHARS: usize = 24;

pub struct Token<'t> {
    pub meaning: Meaning,
    /// In lower case, without accents, and with ASCII digits.
    pub text: String,
    pub typed: &'t str,
    /// Whether it follows the token before it without a space.
    pub is_joined: bool,
}

impl Token<'_> {
    /// The value of plain digits or of a number word.
    pub fn number(&self) -> Option<u32> {
        match self.meaning {
            Meaning::Digits => self.text.parse().ok(),
            Meaning::Spelled(value) | Meaning::Ordinal(value) => Some(value),
            _ => None,
        }
    }

    /// The 0s and 1s that it stands for, if it has no other digit.
    pub fn bits(&self) -> Option<&str> {
        match self.meaning {
            Meaning::Digits if are_bits(&self.text) => Some(&self.text),
            Meaning::Spelled(0) => Some("0"),
            Meaning::Spelled(1) => Some("1"),
            _ => None,
        }
    }

    /// Its character, if it has only one.
    pub fn character(&self) -> Option<char> {
        let mut characters = self.text.chars();
        characters.next().filter(|_| characters.next().is_none())
    }

    /// Enough of it to recognise it by.
    pub fn quoted(&self) -> String {
        self.typed.chars().take(QUOTED_CHARS).collect()
    }

    /// Why a grammar that has no place for this token refuses the text.
    pub fn out_of_place(&self) -> Unclear {
        match self.meaning {
            Meaning::Unknown | Meaning::Sign => Unclear::UnknownWord(self.quoted()),
            Meaning::Negation | Meaning::GivingUp => Unclear::Negated,
            Meaning::Hedge => Unclear::TwoMeanings,
            Meaning::Fraction => Unclear::Fraction,
            _ => Unclear::Malformed,
        }
    }
}

pub fn are_bits(digits: &str) -> bool {
    digits.bytes().all(|digit| matches!(digit, b'0' | b'1'))
}

/// Refuses the words that no grammar has a place for, the most telling first.
pub fn refuse_doubt(tokens: &[Token]) -> Result<(), Unclear> {
    for meaning in [Meaning::GivingUp, Meaning::Negation, Meaning::Fraction, Meaning::Hedge, Meaning::Unknown] {
        if let Some(token) = tokens.iter().find(|token| token.meaning == meaning) {
            return Err(token.out_of_place());
        }
    }
    Ok(())
}
