//! Cuts text into tokens. At each place, the longest entry of any list wins.

use alloc::vec::Vec;

use super::folding::{fold, is_letter};
use super::lexicon::{Lexicon, Search};
use super::meaning::{Lists, Meaning, Operator, SENTENCES};
use super::number_words::join_number_words;
use super::token::Token;
use super::unclear::Unclear;
use crate::answer::MAX_CHARS;

/// Signs of several characters, which are the same in every language.
const LONG_SIGNS: [(&str, Meaning); 4] = [
    ("!=,=/=,<>", Meaning::Negation),
    ("->,-->,=>", Meaning::So),
    ("0b,₂,_2", Meaning::Base(2)),
    ("0d,₁₀", Meaning::Base(10)),
];

/// The tokens of `text`, given the lists of one grammar. An entry in two lists has its meaning in the earlier.
pub fn tokenize<'t>(text: &'t str, words: Lexicon, lists: &[&Lists]) -> Result<Vec<Token<'t>>, Unclear> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return Err(Unclear::TooLong);
    }
    let (folded, offsets) = folded_with_offsets(text);
    let vocabulary = Vocabulary { words, lists };
    let (mut tokens, mut at) = (Vec::new(), 0);
    while at < folded.len() {
        if folded[at] == ' ' {
            at += 1;
            continue;
        }
        for (meaning, length) in vocabulary.next_tokens(&folded[at..]) {
            let (typed, is_joined) = (&text[offsets[at]..offsets[at + length]], at > 0 && folded[at - 1] != ' ');
            tokens.push(Token { meaning, text: folded[at..at + length].iter().collect(), typed, is_joined });
            at += length;
        }
    }
    if tokens.is_empty() {
        return Err(Unclear::Empty);
    }
    settle_by_neighbours(&mut tokens);
    Ok(join_number_words(tokens))
}

/// The folded characters, and where each begins in `text`, with one more offset for the end.
fn folded_with_offsets(text: &str) -> (Vec<char>, Vec<usize>) {
    let (mut folded, mut offsets) = (Vec::new(), Vec::new());
    for (offset, typed) in text.char_indices() {
        for character in fold(typed) {
            folded.push(character);
            offsets.push(offset);
        }
    }
    offsets.push(text.len());
    for at in (0..folded.len()).rev() {
        let [before, after] = [at.wrapping_sub(1), at + 1].map(|beside| folded.get(beside).copied().unwrap_or(' '));
        let is_inside_word = (is_letter(before) || before.is_ascii_digit()) && is_letter(after);
        match folded[at] {
            '\'' if is_inside_word => {
                folded.remove(at);
                offsets.remove(at);
            }
            '\'' if before.is_ascii_digit() && after.is_ascii_digit() => {}
            '-' if is_inside_word => folded[at] = ' ',
            '\'' | '"' | '`' => folded[at] = ' ',
            _ => {}
        }
    }
    (folded, offsets)
}

struct Vocabulary<'a> {
    words: Lexicon<'a>,
    lists: &'a [&'a Lists],
}

impl Vocabulary<'_> {
    /// The meaning and length of the token that `text` starts with, or of several that are run together.
    fn next_tokens(&self, text: &[char]) -> Vec<(Meaning, usize)> {
        let whole = self.longest_entry(text, false).unwrap_or_else(|| unlisted(text));
        let parts = if whole.0 == Meaning::Unknown { self.run_together(&text[..whole.1]) } else { None };
        parts.unwrap_or_else(|| alloc::vec![whole])
    }

    fn run_together(&self, mut word: &[char]) -> Option<Vec<(Meaning, usize)>> {
        let mut parts = Vec::new();
        while !word.is_empty() {
            let part = self.longest_entry(word, true)?;
            parts.push(part);
            word = &word[part.1..];
        }
        Some(parts)
    }

    fn longest_entry(&self, text: &[char], is_partial: bool) -> Option<(Meaning, usize)> {
        let mut search = Search::new(text, is_partial);
        for lists in self.lists.iter().chain([&SENTENCES]) {
            for &(key, meaning) in lists.iter().filter(|list| !is_partial || list.1.runs_together()) {
                search.try_list(self.words.list(key), meaning);
            }
        }
        for (signs, meaning) in LONG_SIGNS {
            search.try_list(signs, meaning);
        }
        search.found
    }
}

/// The number, unknown word or single sign that `text` starts with.
fn unlisted(text: &[char]) -> (Meaning, usize) {
    let run = |from: usize, fits: fn(char) -> bool| from + text[from..].iter().take_while(|&&next| fits(next)).count();
    match *text {
        ['0', 'x', digit, ..] if digit.is_ascii_hexdigit() => {
            (Meaning::Hexadecimal, run(2, |next| next.is_ascii_hexdigit()))
        }
        ['0'..='9', ..] => (Meaning::Digits, run(0, |next| next.is_ascii_digit())),
        [first, ..] if is_letter(first) => (Meaning::Unknown, run(0, is_letter)),
        [first, ..] if superscript(first).is_some() => {
            let digits = text.iter().map_while(|&next| superscript(next));
            let value = digits.fold(0_u32, |value, digit| value.saturating_mul(10).saturating_add(digit));
            (Meaning::Exponent(value), run(0, |next| superscript(next).is_some()))
        }
        _ => (sign(text[0]), 1),
    }
}

fn superscript(character: char) -> Option<u32> {
    "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|digit| digit == character).map(|digit| digit as u32)
}

fn sign(character: char) -> Meaning {
    match character {
        '(' | '[' | '{' => Meaning::Open,
        ')' | ']' | '}' => Meaning::Close,
        ',' | '.' | ';' | ':' | '!' | '?' | '…' | '¿' | '¡' => Meaning::Pause,
        '=' => Meaning::Equals,
        '&' => Meaning::And,
        '→' | '⇒' | '⟶' | '➡' | '➔' | '∴' => Meaning::So,
        '#' | '№' => Meaning::Filler,
        '≠' | '¬' => Meaning::Negation,
        '¼'..='¾' | '⅐'..='⅞' => Meaning::Fraction,
        '⊕' | '⊻' => Meaning::Operator(Operator::Xor),
        '+' => Meaning::Operator(Operator::Plus),
        '-' => Meaning::Operator(Operator::Minus),
        '*' | '×' | '·' | '⋅' => Meaning::Operator(Operator::Times),
        '/' | '÷' => Meaning::Operator(Operator::Divide),
        '^' => Meaning::Operator(Operator::Power),
        _ => Meaning::Sign,
    }
}

/// Settles the tokens whose meaning depends on a number beside them.
fn settle_by_neighbours(tokens: &mut [Token]) {
    for at in 0..tokens.len() {
        let next_number = tokens.get(at + 1).filter(|next| next.number().is_some());
        let (precedes_number, touches_next) = (next_number.is_some(), next_number.is_some_and(|next| next.is_joined));
        let touches_last = tokens[at].is_joined && tokens[..at].last().is_some_and(|last| last.number().is_some());
        let token = &mut tokens[at];
        token.meaning = match (token.meaning, token.character()) {
            (Meaning::NumberSign, _) if precedes_number => Meaning::Filler,
            (Meaning::NumberSign, _) => Meaning::Negation,
            (Meaning::Pause, Some('!')) if touches_next && !touches_last => Meaning::Negation,
            // Neither "a5" nor "2n" is a number.
            (Meaning::Filler, Some('a'..='z')) if touches_next || touches_last => Meaning::Unknown,
            (meaning, _) => meaning,
        };
    }
}
