//! Joins the tokens of one number, as in "four thousand and ninety-six" or "4th".

use alloc::vec::Vec;

use super::meaning::Meaning;
use super::token::Token;

pub fn join_number_words(mut tokens: Vec<Token>) -> Vec<Token> {
    let mut at = 0;
    while at < tokens.len() {
        if let Some((meaning, length)) = long_number(&tokens[at..]) {
            tokens[at].meaning = meaning;
            for _ in 1..length {
                tokens.remove(at + 1);
            }
        }
        at += 1;
    }
    tokens
}

/// The number of two or more tokens that `tokens` start with, and how many it takes.
fn long_number(tokens: &[Token]) -> Option<(Meaning, usize)> {
    let first = tokens[0].number()?;
    let mut sum = Sum::starting_with(first);
    let (mut length, mut last) = (1, tokens[0].meaning);
    while !matches!(last, Meaning::Ordinal(_)) {
        let follows_scale = matches!(last, Meaning::Spelled(100..));
        let skipped = usize::from(follows_scale && tokens.get(length).is_some_and(|next| next.meaning == Meaning::And));
        let Some(next) = tokens.get(length + skipped) else { break };
        let longer = match (last, next.meaning) {
            (Meaning::Digits, Meaning::OrdinalEnding) => return Some((Meaning::Ordinal(sum.total()), length + 1)),
            (Meaning::Digits | Meaning::Spelled(_), Meaning::Spelled(scale @ (100 | 1000))) if skipped == 0 => {
                sum.times(scale)
            }
            // German puts the ones first, within one word.
            (Meaning::Spelled(1..10), Meaning::Spelled(tens) | Meaning::Ordinal(tens)) if next.is_joined => {
                sum.plus_tens(tens)
            }
            (Meaning::Spelled(_), Meaning::Spelled(value) | Meaning::Ordinal(value)) => sum.plus(value),
            _ if follows_scale => next.number().and_then(|value| sum.plus(value)),
            _ => None,
        };
        let Some(longer) = longer else { break };
        (sum, last, length) = (longer, next.meaning, length + skipped + 1);
    }
    let meaning = if matches!(last, Meaning::Ordinal(_)) { Meaning::Ordinal } else { Meaning::Spelled };
    (length > 1).then(|| (meaning(sum.total()), length))
}

#[derive(Clone, Copy)]
struct Sum {
    thousands: u32,
    rest: u32,
    /// The next word must be worth less than this: "twenty" leaves room for "seven", and "seven" for nothing.
    room: u32,
}

impl Sum {
    fn starting_with(value: u32) -> Self {
        match value {
            1000 => Self { thousands: 1, rest: 0, room: 1000 },
            _ => Self { thousands: 0, rest: value, room: room_after(value) },
        }
    }

    fn total(self) -> u32 {
        self.thousands * 1000 + self.rest
    }

    fn plus(self, value: u32) -> Option<Self> {
        (1..self.room).contains(&value).then(|| Self { rest: self.rest + value, room: room_after(value), ..self })
    }

    fn plus_tens(self, tens: u32) -> Option<Self> {
        (room_after(tens) == 10 && self.rest % 100 < 10).then(|| Self { rest: self.rest + tens, room: 0, ..self })
    }

    fn times(self, scale: u32) -> Option<Self> {
        match (scale, self.thousands, self.rest) {
            (1000, 0, 1..1000) => Some(Self { thousands: self.rest, rest: 0, room: 1000 }),
            (100, 0, 1..100) | (100, _, 1..10) => Some(Self { rest: self.rest * 100, room: 100, ..self }),
            _ => None,
        }
    }
}

fn room_after(value: u32) -> u32 {
    match value {
        100..1000 if value.is_multiple_of(100) => 100,
        20..100 if value.is_multiple_of(10) => 10,
        _ => 0,
    }
}
