//! The number on a printed sheet, which gives its round again in every release.
//!
//! Version 1 has ten digits, written `1RCK-DDDD-PP`: the version, the rows, the columns, the kind
//! plus the draw modulo 10, the draw, and two check digits (ISO 7064 MOD 97-10).

use alloc::vec::Vec;
use core::fmt;

use super::{Kind, Round, Shape};
use crate::answer::{MAX_CHARS, tidy};
use crate::rng::Rng;

const VERSION: u32 = 1;
const MODULUS: u64 = 97;

/// Why text is not a sheet's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SheetError {
    /// The text is longer than [`MAX_CHARS`].
    TooLong,
    /// The text has this character among its digits.
    Stray(char),
    /// The text has this many digits, and not [`SheetNumber::DIGITS`].
    Length(usize),
    /// The check digits don't match the rest.
    Mistyped,
    /// The number is sound, but it names a version, size or kind that this release lacks.
    Unknown,
}

/// One numbered round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SheetNumber {
    shape: Shape,
    /// The starter has none.
    kind: Option<Kind>,
    draw: u32,
}

impl SheetNumber {
    /// The digits in a number.
    pub const DIGITS: usize = 10;
    /// How many sheets there are of each size and kind.
    pub const DRAWS: u32 = 10_000;
    /// The sheet of [`Round::starter`].
    pub const STARTER: Self = Self { shape: Shape::STARTER, kind: None, draw: 0 };

    /// The sheet of this size and kind. `draw` is taken modulo [`SheetNumber::DRAWS`].
    pub fn new(shape: Shape, kind: Kind, draw: u32) -> Self {
        Self { shape, kind: Some(kind), draw: draw % Self::DRAWS }
    }

    /// The sheet's puzzle and key.
    pub fn round(self) -> Round {
        let generate = |kind| Round::generate(self.shape, kind, &mut Rng::new(self.code().into(), VERSION.into()));
        self.kind.map_or_else(Round::starter, generate)
    }

    /// The number without its check digits.
    pub fn code(self) -> u32 {
        // Mixing in the draw stops players from reading the answer's kind off the number.
        let kind = (self.kind.map_or(0, |kind| kind as u32) + self.draw) % 10;
        let head = VERSION * 1000 + u32::from(self.shape.rows()) * 100 + u32::from(self.shape.columns()) * 10 + kind;
        head * Self::DRAWS + self.draw
    }

    /// The sheet that [`SheetNumber::code`] gave.
    pub fn from_code(code: u32) -> Option<Self> {
        let (head, draw) = (code / Self::DRAWS, code % Self::DRAWS);
        let kind = Kind::ALL.into_iter().find(|&kind| (kind as u32 + draw) % 10 == head % 10);
        let sheet = match kind {
            Some(kind) => Self::new(Shape::new(head / 100 % 10, head / 10 % 10)?, kind, draw),
            None => Self::STARTER,
        };
        (sheet.code() == code).then_some(sheet)
    }

    /// Reads a number as people copy it: with any grouping, words in front, O for 0 and I or l for 1.
    /// A whole link to the sheet will do too.
    pub fn read(text: &str) -> Result<Self, SheetError> {
        let text = text.rsplit_once("sheet=").map_or(text, |(_, rest)| rest.split(['&', '#']).next().unwrap_or(rest));
        if text.chars().nth(MAX_CHARS).is_some() {
            return Err(SheetError::TooLong);
        }
        let text = tidy(text);
        // The page's own number may come first, as in "SheetNumber 1 · No. 1330-0000-78".
        let after_words = text.rsplit_once(|mark: char| mark.is_alphabetic() && !"OoIl".contains(mark));
        after_words.and_then(|(_, rest)| Self::read_digits(rest).ok()).map_or_else(|| Self::read_digits(&text), Ok)
    }

    fn read_digits(text: &str) -> Result<Self, SheetError> {
        let groups = text.split(|mark: char| !mark.is_alphanumeric());
        let groups = groups.skip_while(|group| !group.contains(|mark: char| mark.is_ascii_digit()));
        let digit = |character| match character {
            'O' | 'o' => Ok(0),
            'I' | 'l' => Ok(1),
            _ => character.to_digit(10).ok_or(SheetError::Stray(character)),
        };
        let digits = groups.flat_map(str::chars).map(digit).collect::<Result<Vec<u32>, _>>()?;
        if digits.len() != Self::DIGITS {
            return Err(SheetError::Length(digits.len()));
        }
        let number = digits.iter().fold(0, |number, &digit| number * 10 + u64::from(digit));
        let code = (number / 100) as u32;
        if number % 100 != check_digits(code) {
            return Err(SheetError::Mistyped);
        }
        Self::from_code(code).ok_or(SheetError::Unknown)
    }
}

fn check_digits(code: u32) -> u64 {
    MODULUS + 1 - u64::from(code) * 100 % MODULUS
}

impl fmt::Display for SheetNumber {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let code = self.code();
        write!(formatter, "{}-{:04}-{:02}", code / Self::DRAWS, self.draw, check_digits(code))
    }
}
