//! An activity's record in version 1.

use serde::Deserialize;

use crate::progress::attempt::{Attempt, Mark};

pub const MAX_PARTS: usize = 12;
const MAX_TEXT_CHARS: usize = 64;
pub const MARKS: [Mark; 4] = [Mark::Open, Mark::Wrong, Mark::Revealed, Mark::Correct];

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct OldPart {
    pub mark: Mark,
    pub misses: u8,
    pub hints: u8,
    pub text: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct OldRecord {
    pub resets: u32,
    pub parts: Vec<OldPart>,
    pub count: u32,
    pub revision: u32,
    /// The figure, as numbers whose meaning each activity chose.
    pub state: Vec<u32>,
}

impl OldRecord {
    pub fn attempts(&self) -> Vec<Attempt> {
        let attempt = |(old, part): (&OldPart, u8)| Attempt {
            part,
            mark: old.mark,
            misses: old.misses,
            hints: old.hints,
            text: old.text.chars().take(MAX_TEXT_CHARS).collect(),
            ..Attempt::default()
        };
        self.parts.iter().zip(1..=MAX_PARTS as u8).map(attempt).collect()
    }
}

/// The attempts that a state held as one number each.
pub fn packed_attempts(numbers: &[u32]) -> Vec<Attempt> {
    let attempt = |(&number, part): (&u32, u8)| Attempt {
        part,
        mark: MARKS[number as usize & 3],
        hints: (number >> 2 & 7) as u8,
        misses: (number >> 5) as u8,
        ..Attempt::default()
    };
    numbers.iter().zip(1..=MAX_PARTS as u8).map(attempt).collect()
}
