//! Why text is not read.

use alloc::string::String;

/// Why text has no one clear meaning. Such text is neither right nor wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unclear {
    /// There is no text.
    Empty,
    /// The text is longer than [`MAX_CHARS`](crate::answer::MAX_CHARS), or holds more buzzes than a pattern can.
    TooLong,
    /// The number is below zero.
    Negative,
    /// The number does not fit 32 bits.
    TooLarge,
    /// The number is not whole.
    Fraction,
    /// Binary was asked for or announced, and the text is something else.
    NotBinary,
    /// Decimal was asked for, and the text is a binary label.
    NotDecimal,
    /// The text has a negation, or gives up.
    Negated,
    /// The text gives two different answers, or reads two ways.
    TwoMeanings,
    /// This word or sign is in no list. It is given as typed, cut to 24 characters.
    UnknownWord(String),
    /// The number counts these, which the question does not ask for. They are given as typed.
    OtherUnit(String),
    /// The words and signs are known, and make no answer of this kind.
    Malformed,
    /// There are this many digits or letters, which no likely slip explains.
    Length(usize),
    /// There is no such row or column.
    OffTheGrid,
    /// The text is written like a move, and names no single legal one.
    #[cfg(feature = "moves")]
    Move(crate::moves::notation::MoveError),
}
