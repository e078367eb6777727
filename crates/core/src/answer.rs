//! What every kind of answer shares: how a number is written, and the outcome of marking.
//!
//! Reading is the job of [`grammar`](crate::grammar). It comes first and knows nothing of the right answer, so
//! unreadable text is never "wrong".
//!
//! ```
//! use one_coin_core::answer::Notation;
//! use one_coin_core::coins::Size;
//! use one_coin_core::grammar::{Lexicon, square};
//!
//! let on_sixteen_squares = |text| square(text, Size::SIXTEEN, Notation::Either, Lexicon(&[]));
//! assert_eq!(on_sixteen_squares("0b10").unwrap().value, 2);
//! let both_ways = on_sixteen_squares("10").unwrap();
//! assert_eq!((both_ways.value, both_ways.other), (10, Some(2)));
//! ```

// The deprecated readers are defined here, and links are still read by them.
#![allow(deprecated)]

mod numeral;
mod tidy;

use numeral::Numeral;
pub(crate) use tidy::plain_form;
pub use tidy::tidy;

/// The longest answer that is read, in characters.
pub const MAX_CHARS: usize = 200;

/// The result of marking a readable answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marked<Kind> {
    /// The right answer.
    Correct,
    /// A wrong answer, with the slip that best explains it.
    Mistake(Kind),
}

/// Why text could not be read as an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unreadable {
    /// There is no text.
    Empty,
    /// The text is longer than [`MAX_CHARS`].
    TooLong,
    /// The text is not one whole number.
    NotANumber,
    /// The number is below zero.
    Negative,
    /// The number does not fit 32 bits.
    TooLarge,
    /// Binary was asked for or announced, and there is a digit other than 0 and 1.
    NotBinary,
    /// Decimal was asked for, and the text is a binary label.
    NotDecimal,
}

/// The words of the learner's language that may stand around a number. Each list is in lower
/// case, with spaces between its words.
#[deprecated(note = "use `grammar::Lexicon`")]
#[derive(Clone, Copy, Debug)]
pub struct Words<'a> {
    /// Words that change nothing, as in "square 5".
    pub filler: &'a str,
    /// Words that announce binary.
    pub binary: &'a str,
    /// Words that announce decimal.
    pub decimal: &'a str,
    /// The names of 0, 1, 2 and so on, in order.
    pub numbers: &'a str,
}

impl Words<'_> {
    /// Digits and symbols only.
    pub const NONE: Words<'static> = Words { filler: "", binary: "", decimal: "", numbers: "" };
}

/// How a number is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    /// Base two.
    Binary,
    /// Base ten.
    Decimal,
}

/// The ways of writing that a question accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Decimal or binary.
    Either,
    /// One base alone, because converting to it is the exercise.
    Only(Base),
}

/// What some text was taken to mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The number. It may lie past the last label, because some slips lead there.
    pub value: u32,
    /// The base that it was read in.
    pub base: Base,
    /// The label that the same text names in binary, if it reads both ways.
    pub other: Option<u32>,
}

/// Reads a number in a link, as every release has.
pub(crate) fn link_number(text: &str) -> Option<u32> {
    read_number(text, &Words::NONE).ok()
}

/// Reads a count or another plain number, in decimal unless the text announces another base.
#[deprecated(note = "use `grammar::count`, or `grammar::parameter` for a link")]
pub fn read_number(text: &str, words: &Words) -> Result<u32, Unreadable> {
    let numeral = Numeral::parse(text, words)?;
    if numeral.has_odd_groups && numeral.radix.is_none() {
        return Err(Unreadable::NotANumber);
    }
    numeral.value(numeral.radix.unwrap_or(10))
}

/// Reads a label of `width` binary digits, or its number.
///
/// Digits 0 and 1 are binary if they have a prefix, a leading zero, groups or the label's full
/// width, or if they name no label in decimal. Otherwise they are decimal.
#[deprecated(note = "use `grammar::square`")]
pub fn read_label(text: &str, width: u8, notation: Notation, words: &Words) -> Result<Reading, Unreadable> {
    let numeral = Numeral::parse(text, words)?;
    let is_label = |value: &u32| value.checked_shr(width.into()).unwrap_or(0) == 0;
    let looks_binary = numeral.is_bits()
        && numeral.digits.len() > 1
        && (numeral.digits.starts_with('0')
            || numeral.has_odd_groups
            || numeral.digits.len() == usize::from(width)
            || !numeral.value(10).is_ok_and(|value| is_label(&value)));
    let radix = match (numeral.radix, notation) {
        (Some(2) | None, Notation::Only(Base::Binary)) => 2,
        (Some(_), Notation::Only(Base::Binary)) => return Err(Unreadable::NotBinary),
        (Some(radix), _) => radix,
        (None, _) if looks_binary => 2,
        (None, _) if numeral.has_odd_groups => return Err(Unreadable::NotANumber),
        (None, _) => 10,
    };
    if radix != 10 && notation == Notation::Only(Base::Decimal) {
        return Err(Unreadable::NotDecimal);
    }
    let value = numeral.value(radix)?;
    let reads_both_ways = numeral.radix.is_none() && notation == Notation::Either;
    Ok(Reading {
        value,
        base: if radix == 2 { Base::Binary } else { Base::Decimal },
        other: numeral.value(2).ok().filter(|other| reads_both_ways && *other != value && is_label(other)),
    })
}
