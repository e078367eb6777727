//! What a word or a sign can mean, and the word lists that several grammars share.

#[cfg(feature = "moves")]
use shakmaty::{CastlingSide, Color, Role};

use super::count::Unit;
use crate::parity::Axis;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Xor,
    Plus,
    Minus,
    Times,
    Divide,
    Power,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// A word in no list.
    Unknown,
    /// A sign with no meaning of its own.
    Sign,
    Filler,
    Negation,
    GivingUp,
    Hedge,
    Fraction,

    Digits,
    /// Digits after `0x`.
    Hexadecimal,
    Spelled(u32),
    Ordinal(u32),
    OrdinalEnding,
    /// "No.", which is a negation unless a number follows.
    NumberSign,
    /// Announces this radix.
    Base(u32),
    /// A superscript, or "squared".
    Exponent(u32),
    Operator(Operator),

    Equals,
    Open,
    Close,
    /// A comma, a full stop or the like.
    Pause,
    And,
    Because,
    /// "So", or an arrow.
    So,

    Unit(Unit),
    /// "Coin" or "square".
    Coin,
    Line(Axis),
    Lines(Axis),
    /// One digit, bit or buzz.
    Cell,
    Check,
    Clean,
    Inconsistent,

    /// `true` is long.
    #[cfg(feature = "moves")]
    Buzz(bool),
    /// A plural, which needs a count.
    #[cfg(feature = "moves")]
    Buzzes(bool),
    #[cfg(feature = "moves")]
    Chess(ChessWord),
}

#[cfg(feature = "moves")]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChessWord {
    Piece(Role),
    Player(Color),
    From,
    To,
    Takes,
    Becomes,
    Castling,
    RookOrCastling,
    Side(CastlingSide),
}

impl Meaning {
    /// Whether several such words may be written as one, as in "twentyseven" or "SLSS".
    pub fn runs_together(self) -> bool {
        #[cfg(feature = "moves")]
        if matches!(self, Self::Buzz(_)) {
            return true;
        }
        matches!(self, Self::Spelled(_) | Self::Ordinal(_))
    }
}

/// Word lists by their keys. A grammar names only those that it uses, so that no bundle is sent the others.
pub type Lists = [(&'static str, Meaning)];

/// Every grammar has these.
pub const SENTENCES: &Lists = &[
    ("words.negation", Meaning::Negation),
    ("words.giving-up", Meaning::GivingUp),
    ("words.hedges", Meaning::Hedge),
    ("words.filler", Meaning::Filler),
    ("words.equals", Meaning::Equals),
    ("words.and", Meaning::And),
    ("words.because", Meaning::Because),
    ("words.so", Meaning::So),
];

/// The entries of the first two lists give their own values.
pub const NUMBERS: &Lists = &[
    ("words.numbers", Meaning::Spelled(0)),
    ("words.ordinals", Meaning::Ordinal(0)),
    ("words.ordinal-endings", Meaning::OrdinalEnding),
    ("words.number-sign", Meaning::NumberSign),
    ("words.fractions", Meaning::Fraction),
    ("words.binary", Meaning::Base(2)),
    ("words.decimal", Meaning::Base(10)),
];

pub const ARITHMETIC: &Lists = &[
    ("words.xor", Meaning::Operator(Operator::Xor)),
    ("words.plus", Meaning::Operator(Operator::Plus)),
    ("words.minus", Meaning::Operator(Operator::Minus)),
    ("words.times", Meaning::Operator(Operator::Times)),
    ("words.divided-by", Meaning::Operator(Operator::Divide)),
    ("words.to-the-power", Meaning::Operator(Operator::Power)),
    ("words.exponents", Meaning::Exponent(0)),
];

pub const LINES: &Lists = &[("words.row", Meaning::Line(Axis::Row)), ("words.column", Meaning::Line(Axis::Column))];
