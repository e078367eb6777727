//! An answer in as few bytes as a code can give it.

use serde::{Deserialize, Serialize};

use crate::exercise::Answer;
use crate::parity::Place;

#[derive(Serialize, Deserialize)]
pub enum PackedAnswer {
    /// The others are shorter forms of the commonest answers.
    Plain(Answer),
    Number(u32),
    /// A data cell's row and column.
    Cell(u8, u8),
    /// After a leading 1.
    Buzzes(u32),
    /// Digits of one bit each, and of four, after a leading 1.
    Bits(u64),
    Digits(u64),
}

fn packed_digits(digits: &[u8], width: u32) -> Option<u64> {
    let fits = digits.len() < 16 && digits.iter().all(|digit| digit >> width == 0);
    fits.then(|| digits.iter().fold(1, |packed, &digit| packed << width | u64::from(digit)))
}

fn unpacked_digits(packed: u64, width: u32) -> Answer {
    let places = (0..packed.checked_ilog2().unwrap_or(0) / width).rev();
    Answer::Digits(places.map(|place| (packed >> (width * place) & ((1 << width) - 1)) as u8).collect())
}

impl From<&Answer> for PackedAnswer {
    fn from(answer: &Answer) -> Self {
        match answer {
            Answer::Digits(digits) if let Some(bits) = packed_digits(digits, 1) => Self::Bits(bits),
            Answer::Digits(digits) if let Some(digits) = packed_digits(digits, 4) => Self::Digits(digits),
            &Answer::Number(number) => Self::Number(number),
            &Answer::Place(Place::Data { row, column }) => Self::Cell(row, column),
            &Answer::Buzzes { value, len } if len < 32 && value >> len == 0 => Self::Buzzes(1 << len | value),
            _ => Self::Plain(answer.clone()),
        }
    }
}

impl From<&PackedAnswer> for Answer {
    fn from(packed: &PackedAnswer) -> Self {
        match *packed {
            PackedAnswer::Plain(ref answer) => answer.clone(),
            PackedAnswer::Number(number) => Self::Number(number),
            PackedAnswer::Cell(row, column) => Self::Place(Place::Data { row, column }),
            PackedAnswer::Buzzes(packed) => {
                let len = packed.checked_ilog2().unwrap_or(0);
                Self::Buzzes { value: packed & !(1 << len), len }
            }
            PackedAnswer::Bits(packed) => unpacked_digits(packed, 1),
            PackedAnswer::Digits(packed) => unpacked_digits(packed, 4),
        }
    }
}
