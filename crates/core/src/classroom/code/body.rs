//! The bytes of a code, in each version.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::Damage;
use super::answers::PackedAnswer;
use crate::classroom::assignment::{Assignment, Mode, Step};
use crate::classroom::hand_in::{HandIn, PartWork};
use crate::classroom::name::{MAX_NAME_CHARS, tidy_name};
use crate::classroom::seal::{Key, Lock};
use crate::classroom::sitting::Sitting;
use crate::exercise::Answer;

const VERSION: u8 = 2;

/// How many values the count, the level and the topic can each take in a code. An unset one is 0.
const DIAL_RANGES: [u32; 3] = [32, 16, 32];

#[derive(Serialize, Deserialize)]
struct PackedAssignment {
    title: String,
    mode: Mode,
    seed: u32,
    /// Each step's number and its [`dials`].
    steps: Vec<(u32, u32)>,
    /// For the few steps that have one, by place.
    presets: Vec<(usize, Vec<(String, String)>)>,
}

/// In version 1: the tries, twice the hints plus 1 if the answer was shown, and the answers.
type FirstPart = (u8, u8, Vec<PackedAnswer>);

/// In version 2 this follows the name.
#[derive(Serialize, Deserialize)]
enum Contents {
    Open(Packed),
    /// The same, in a sealed box.
    Sealed(Vec<u8>),
}

#[derive(Serialize, Deserialize)]
struct Packed {
    assignment: PackedAssignment,
    id: u32,
    is_feedback: bool,
    sitting: Option<Sitting>,
    number: u8,
    /// For each part of each screen, its [`effort`].
    efforts: Vec<Vec<u16>>,
    answers: Vec<PackedAnswer>,
}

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

impl PackedAssignment {
    fn of(Assignment { title, mode, seed, steps, .. }: &Assignment) -> Self {
        let presets = steps.iter().map(|step| step.preset.clone()).enumerate().filter(|preset| !preset.1.is_empty());
        let (presets, steps) = (presets.collect(), steps.iter().map(|step| (step.id, dials(step))).collect());
        Self { title: title.clone(), mode: *mode, seed: *seed, steps, presets }
    }

    fn unpack(self) -> Option<Assignment> {
        let mut steps = Vec::from_iter(self.steps.into_iter().map(|(id, dials)| step_with(id, dials)));
        for (place, preset) in self.presets {
            steps.get_mut(place)?.preset = preset;
        }
        Some(Assignment { title: self.title, mode: self.mode, seed: self.seed, steps, ..Assignment::default() })
    }
}

/// The first answer, and the last if it differs.
fn answers(work: &PartWork) -> impl Iterator<Item = PackedAnswer> {
    work.first.iter().chain(work.last.iter().filter(|_| work.last != work.first)).map(PackedAnswer::from)
}

fn part_with(tries: u8, help: u8, answers: &[PackedAnswer]) -> PartWork {
    let [first, last] = [answers.first(), answers.last()].map(|answer| answer.map(Answer::from));
    PartWork { first, last, tries, hints: help >> 1, was_shown: help & 1 == 1 }
}

/// The tries, the help and the number of answers. It mostly takes one byte.
fn effort(work: &PartWork) -> u16 {
    let help = work.hints.min(7) << 1 | u8::from(work.was_shown);
    (u16::from(work.tries) * 16 + u16::from(help)) * 3 + answers(work).count() as u16
}

impl Packed {
    fn of(HandIn { assignment, number, work, .. }: &HandIn) -> Self {
        Self {
            assignment: PackedAssignment::of(assignment),
            id: assignment.id,
            is_feedback: assignment.is_feedback,
            sitting: assignment.sitting,
            number: *number,
            efforts: work.iter().map(|parts| parts.iter().map(effort).collect()).collect(),
            answers: work.iter().flatten().flat_map(answers).collect(),
        }
    }

    fn unpack(self, name: String) -> Option<HandIn> {
        let Self { id, is_feedback, sitting, number, .. } = self;
        let mut answers = &self.answers[..];
        let mut part = |&effort: &u16| {
            Some(part_with(
                u8::try_from(effort / 48).ok()?,
                (effort / 3 % 16) as u8,
                answers.split_off(..usize::from(effort % 3))?,
            ))
        };
        let work = self.efforts.iter().map(|parts| parts.iter().map(&mut part).collect()).collect::<Option<_>>()?;
        Some(HandIn {
            assignment: Assignment { id, is_feedback, sitting, ..self.assignment.unpack()? },
            name,
            number,
            work,
        })
    }
}

fn bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}

/// Work that version 1 can hold is written in it, so that its code stays the one that the teacher may have already.
pub fn pack(hand_in: &HandIn) -> Vec<u8> {
    let HandIn { assignment, name, number, work } = hand_in;
    if assignment.id > 0 || assignment.is_feedback || assignment.sitting.is_some() {
        return bytes(&(VERSION, name, Contents::Open(Packed::of(hand_in))));
    }
    let part =
        |work: &PartWork| (work.tries, work.hints.min(127) << 1 | u8::from(work.was_shown), answers(work).collect());
    let work: Vec<Vec<FirstPart>> = work.iter().map(|parts| parts.iter().map(part).collect()).collect();
    bytes(&(1_u8, PackedAssignment::of(assignment), name, number, work))
}

pub fn pack_sealed(hand_in: &HandIn, lock: &Lock, salt: &[u8; 16]) -> Vec<u8> {
    bytes(&(VERSION, &hand_in.name, Contents::Sealed(lock.seal(&bytes(&Packed::of(hand_in)), salt))))
}

fn unpack_first(bytes: &[u8]) -> Option<HandIn> {
    let (assignment, name, number, work): (PackedAssignment, _, _, Vec<Vec<FirstPart>>) =
        postcard::from_bytes(bytes).ok()?;
    let part = |(tries, help, answers): &FirstPart| part_with(*tries, *help, answers);
    let work = work.iter().map(|parts| parts.iter().map(part).collect()).collect();
    Some(HandIn { assignment: assignment.unpack()?, name, number, work })
}

pub fn unpack(bytes: &[u8], keys: &[Key]) -> Result<HandIn, Damage> {
    let hand_in = match bytes {
        [1, rest @ ..] => unpack_first(rest),
        [VERSION, rest @ ..] => match postcard::from_bytes(rest).map_err(|_| Damage::Changed)? {
            (name, Contents::Open(packed)) => packed.unpack(name),
            (name, Contents::Sealed(sealed)) => {
                let opened = keys.iter().find_map(|key| key.unseal(&sealed)).ok_or(Damage::Sealed)?;
                postcard::from_bytes(&opened).ok().and_then(|packed: Packed| packed.unpack(name))
            }
        },
        [later, ..] if *later > VERSION => return Err(Damage::Newer),
        _ => None,
    };
    let hand_in = hand_in.map(|hand_in| HandIn { name: tidy_name(&hand_in.name), ..hand_in });
    let is_sound =
        |hand_in: &HandIn| hand_in.assignment.is_within_limits() && hand_in.name.chars().count() <= MAX_NAME_CHARS;
    hand_in.filter(is_sound).ok_or(Damage::Changed)
}

/// Reads no further than the name.
pub fn name_in(bytes: &[u8]) -> Option<String> {
    let name: String = match bytes {
        [1, rest @ ..] => postcard::from_bytes::<(PackedAssignment, String)>(rest).ok()?.1,
        [VERSION, rest @ ..] => postcard::from_bytes(rest).ok()?,
        _ => return None,
    };
    Some(tidy_name(&name)).filter(|name| name.chars().count() <= MAX_NAME_CHARS)
}
