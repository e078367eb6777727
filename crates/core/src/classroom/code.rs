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
use crate::parity::Place;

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
    /// Each step's number and its [`dials`].
    steps: Vec<(u32, u32)>,
    /// For the few steps that have one, by place.
    presets: Vec<(usize, Vec<(String, String)>)>,
    name: String,
    number: u8,
    work: Vec<Vec<PackedPart>>,
}

/// How many values the count, the level and the topic can each take in a code. An unset one is 0.
const DIAL_RANGES: [u32; 3] = [32, 16, 32];

/// A step's settings as one number, which takes at most two bytes.
fn dials(step: &Step) -> u32 {
    let dials = [step.count, step.level, step.topic].into_iter().zip(DIAL_RANGES).rev();
    dials.fold(0, |packed, (dial, range)| packed * range + dial.map_or(0, |value| u32::from(value) + 1).min(range - 1))
}

fn step_with(id: u32, mut dials: u32) -> Step {
    let [count, level, topic] = DIAL_RANGES.map(|range| {
        let dial = (dials % range) as u8;
        dials /= range;
        dial.checked_sub(1)
    });
    Step { id, topic, level, count, preset: Vec::new() }
}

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
        let presets =
            steps.iter().map(|step| step.preset.clone()).enumerate().filter(|preset| !preset.1.is_empty()).collect();
        let work = self.work.iter().map(|parts| parts.iter().map(PackedPart::from).collect()).collect();
        let steps = steps.iter().map(|step| (step.id, dials(step))).collect();
        let packed = Packed { title, mode, seed, steps, presets, name: self.name.clone(), number: self.number, work };
        let mut bytes = postcard::to_allocvec(&(VERSION, packed)).unwrap_or_default();
        bytes.extend(fingerprint(&bytes).to_le_bytes());
        format!("{OPENING}-{}-{CLOSING}", BASE32_NOPAD.encode(&bytes))
    }

    fn unpack(Packed { title, mode, seed, steps, presets, name, number, work }: Packed) -> Option<Self> {
        let mut steps = Vec::from_iter(steps.into_iter().map(|(id, dials)| step_with(id, dials)));
        for (place, preset) in presets {
            steps.get_mut(place)?.preset = preset;
        }
        let assignment = Assignment { title, mode, seed, steps };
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
