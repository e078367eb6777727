//! Reading and marking a parity bit, or the result of a vote.

use crate::exercise::{Answer, Task, Unread};
use crate::grammar::Lexicon;
use crate::parity::scheme::{bits_of, even_bit, majority};
use crate::parity::{self, Axis, Grid, Line, Problem, Shape};

/// Bits to be worked out from others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bits {
    /// The parity bit for seven bits.
    Parity {
        /// The seven bits.
        data: u8,
        /// Whether the byte must hold an odd number of 1s.
        is_odd: bool,
    },
    /// The majority in each place of three copies.
    Vote([u8; 3]),
}

impl Bits {
    /// The bits in each copy of a vote.
    pub const VOTE_WIDTH: usize = 5;

    /// The first place, from the left, in which `given` is not the vote's result.
    pub fn first_wrong(&self, given: &Answer) -> Option<usize> {
        let (Answer::Digits(given), Answer::Digits(right)) = (given, self.solution()) else { return None };
        given.iter().zip(right).position(|(&given, right)| given != right)
    }
}

impl Task for Bits {
    /// These are typed just as a grid's bit, or a grid's row of checks.
    fn read(&self, text: &str, words: Lexicon) -> Result<Answer, Unread> {
        let task = match self {
            Self::Parity { .. } => parity::Task::Asks(Line::row(0)),
            Self::Vote(_) => parity::Task::Checks(Axis::Column),
        };
        let side = Self::VOTE_WIDTH as u32;
        Task::read(&Problem { grid: Grid::zeros(Shape::nearest(side, side)), task }, text, words)
    }

    fn solution(&self) -> Answer {
        match *self {
            Self::Parity { data, is_odd } => Answer::Number((even_bit(data) ^ is_odd).into()),
            Self::Vote(copies) => Answer::Digits(bits_of(majority(copies), Self::VOTE_WIDTH).map(u8::from).collect()),
        }
    }

    fn slip(&self, wrong: &Answer) -> Option<&'static str> {
        match (self, wrong) {
            (Self::Parity { .. }, Answer::Number(0 | 1)) => Some("other-parity"),
            _ => self.first_wrong(wrong).map(|_| "took-the-minority"),
        }
    }
}
