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

mod tidy;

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
