//! A hand-in as text that survives forms, mail and spreadsheets. docs/assignments.md has the format.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};

use super::assignment::{Assignment, Mode, Step};
use super::hand_in::{HandIn, PartWork};
use super::name::{MAX_NAME_CHARS, tidy_name};
use crate::exercise::Answer;
use crate::fingerprint::fingerprint;

const VERSION: u8 = 1;
/// Base 32 has no 0 or 1, so neither mark can occur inside a code.
const OPENING: &str = "OC1HW";
const CLOSING: char = '0';

/// A longer code is damaged. The largest assignment needs less.
pub const MAX_CODE_CHARS: usize = 16_000;

/// Why a code can't be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    /// Its end is missing.
    CutShort,
    /// Its check fails.
    Changed,
    /// A later release wrote it.
    Newer,
}

/// A code in some text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// The line on which it begins, from 1.
    pub line: usize,
    /// What it holds.
    pub hand_in: Result<HandIn, Damage>,
}

#[derive(Serialize, Deserialize)]
struct Packed {
    title: String,
    mode: Mode,
    seed: u32,
    steps: Vec<(u32, Option<Tuning>)>,
    name: String,
    number: u8,
    work: Vec<Vec<PackedPart>>,
}

/// A step's topic, level, count and preset, which most steps do without.
type Tuning = (Option<u8>, Option<u8>, Option<u8>, Vec<(String, String)>);

#[derive(Serialize, Deserialize)]
struct PackedPart {
    tries: u8,
    /// Twice the hints, and 1 more if the answer was shown.
    help: u8,
    /// The first, and the last if it differs.
    answers: Vec<PackedAnswer>,
}

#[derive(Serialize, Deserialize)]
enum PackedAnswer {
    Plain(Answer),
    /// Digits in base 16, after a leading 1.
    Digits(u64),
}

impl From<&Answer> for PackedAnswer {
    fn from(answer: &Answer) -> Self {
        match answer {
            Answer::Digits(digits) if digits.len() < 16 && digits.iter().all(|&digit| digit < 16) => {
                Self::Digits(digits.iter().fold(1, |packed, &digit| packed << 4 | u64::from(digit)))
            }
            _ => Self::Plain(answer.clone()),
        }
    }
}

impl From<&PackedAnswer> for Answer {
    fn from(packed: &PackedAnswer) -> Self {
        match *packed {
            PackedAnswer::Plain(ref answer) => answer.clone(),
            PackedAnswer::Digits(packed) => {
                let places = (0..packed.checked_ilog2().unwrap_or(0) / 4).rev();
                Self::Digits(places.map(|place| (packed >> (4 * place) & 15) as u8).collect())
            }
        }
    }
}

impl From<&PartWork> for PackedPart {
    fn from(work: &PartWork) -> Self {
        let answers = work.first.iter().chain(work.last.iter().filter(|_| work.last != work.first));
        let help = work.hints.min(127) << 1 | u8::from(work.was_shown);
        Self { tries: work.tries, help, answers: answers.map(PackedAnswer::from).collect() }
    }
}

impl From<&PackedPart> for PartWork {
    fn from(PackedPart { tries, help, answers }: &PackedPart) -> Self {
        let [first, last] = [answers.first(), answers.last()].map(|answer| answer.map(Answer::from));
        Self { first, last, tries: *tries, hints: help >> 1, was_shown: help & 1 == 1 }
    }
}

impl HandIn {
    /// The code, in capitals and digits.
    pub fn code(&self) -> String {
        let Assignment { title, mode, seed, steps } = self.assignment.clone();
        let step = |Step { id, topic, level, count, preset }| {
            (id, Some((topic, level, count, preset)).filter(|tuning| *tuning != Tuning::default()))
        };
        let work = self.work.iter().map(|parts| parts.iter().map(PackedPart::from).collect()).collect();
        let steps = steps.into_iter().map(step).collect();
        let packed = Packed { title, mode, seed, steps, name: self.name.clone(), number: self.number, work };
        let mut bytes = postcard::to_allocvec(&(VERSION, packed)).unwrap_or_default();
        bytes.extend(fingerprint(&bytes).to_le_bytes());
        format!("{OPENING}-{}-{CLOSING}", BASE32_NOPAD.encode(&bytes))
    }

    fn unpack(Packed { title, mode, seed, steps, name, number, work }: Packed) -> Option<Self> {
        let step = |(id, tuning): (u32, Option<Tuning>)| {
            let (topic, level, count, preset) = tuning.unwrap_or_default();
            Step { id, topic, level, count, preset }
        };
        let assignment = Assignment { title, mode, seed, steps: steps.into_iter().map(step).collect() };
        let work = work.iter().map(|parts| parts.iter().map(PartWork::from).collect()).collect();
        let name = tidy_name(&name);
        let is_sound = assignment.is_within_limits() && name.chars().count() <= MAX_NAME_CHARS;
        is_sound.then_some(Self { assignment, name, number, work })
    }
}

/// `rest` is all that follows an opening, up to the next one.
fn read(rest: &str) -> Result<HandIn, Damage> {
    let (body, _) =
        rest.split_once(CLOSING).filter(|(body, _)| body.len() <= MAX_CODE_CHARS).ok_or(Damage::CutShort)?;
    let bytes = BASE32_NOPAD.decode(body.as_bytes()).map_err(|_| Damage::Changed)?;
    let (contents, &check) = bytes.split_last_chunk().ok_or(Damage::CutShort)?;
    match contents {
        _ if fingerprint(contents) != u32::from_le_bytes(check) => Err(Damage::Changed),
        [VERSION, packed @ ..] => postcard::from_bytes(packed).ok().and_then(HandIn::unpack).ok_or(Damage::Changed),
        [later, ..] if *later > VERSION => Err(Damage::Newer),
        _ => Err(Damage::Changed),
    }
}

/// What wrapping, quoting and hyphenation put into a code.
fn is_padding(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '-' | '>' | '=' | '\u{ad}' | '\u{200b}'..='\u{2015}' | '\u{2060}' | '\u{feff}')
}

/// Every code in `text`, whatever stands around them. The time is linear in the text's length.
pub fn find_codes(text: &str) -> Vec<Found> {
    let (mut letters, mut line_starts) = (String::new(), Vec::new());
    for line in text.lines() {
        line_starts.push(letters.len());
        letters.extend(line.chars().filter(|&letter| !is_padding(letter)).map(|letter| letter.to_ascii_uppercase()));
    }
    let starts = letters.match_indices(OPENING).map(|(start, _)| start);
    let found = |(start, rest)| Found { line: line_starts.partition_point(|&line| line <= start), hand_in: read(rest) };
    starts.zip(letters.split(OPENING).skip(1)).map(found).collect()
}
