//! One pupil's progress in an assignment, and its way to and from a hand-in.

use one_coin_core::classroom::{HandIn, PartWork, Problem};
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Mark};
use super::encoding::{state_from, to_bytes};
use super::figures::OWN_SLOT;
use super::learner::Progress;
use super::record::Work;

pub(super) const RECORD: &str = "assignment";
pub(super) const MAX_STANDING_BYTES: usize = 16;

/// All that the answers don't tell. It may only gain fields at its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// Of the pupil's problems.
    pub seed: u32,
    /// The place of the open screen.
    pub at: u8,
    pub hand_ins: u8,
    /// The fingerprint of the answers that were last handed in.
    pub handed: u32,
}

impl Progress {
    pub fn standing(&self) -> Option<Standing> {
        state_from(self.record(RECORD)?.figures.get(OWN_SLOT)?)
    }

    /// Work that has not begun takes its problems from `seed`.
    pub fn standing_or_begin(&mut self, seed: u32) -> Standing {
        self.standing().unwrap_or_else(|| {
            let standing = Standing { seed, ..Standing::default() };
            self.set_standing(standing);
            standing
        })
    }

    pub fn set_standing(&mut self, standing: Standing) {
        self.record_mut(RECORD).figures.set(OWN_SLOT, &to_bytes(&standing));
    }

    /// The work on a problem that has so many parts, in the order of their numbers.
    pub fn work_on(&self, problem: &Problem, parts: u8) -> Vec<PartWork> {
        let record = problem.exercise.and_then(|exercise| self.record(exercise.id()));
        let work = |Attempt { mark, misses, hints, first, last, .. }: &Attempt| PartWork {
            first: first.as_ref().or(last.as_ref()).cloned(),
            last: last.as_ref().or(first.as_ref()).cloned(),
            tries: misses
                .saturating_add((*mark == Mark::Correct || *mark == Mark::Open && last.is_some()).into())
                .max(last.is_some().into()),
            hints: *hints,
            was_shown: *mark == Mark::Revealed,
        };
        (1..=parts)
            .map(|part| record.and_then(|record| record.attempt(&problem.source, part)).map(work).unwrap_or_default())
            .collect()
    }

    /// Whether the pupil has had a verdict on a part.
    pub fn is_checked(&self, problem: &Problem, part: u8) -> bool {
        let record = problem.exercise.and_then(|exercise| self.record(exercise.id()));
        record
            .and_then(|record| record.attempt(&problem.source, part))
            .is_some_and(|attempt| attempt.mark != Mark::Open)
    }

    /// A hand-in's answers, unmarked, for a teacher to look through.
    pub fn of_hand_in(hand_in: &HandIn) -> Self {
        let mut progress = Self::default();
        for (Problem { exercise, source, .. }, parts) in hand_in.problems().into_iter().zip(&hand_in.work) {
            let attempt = |(work, part): (&PartWork, u8)| Attempt {
                part,
                mark: if work.was_shown { Mark::Revealed } else { Mark::Open },
                misses: work.tries.saturating_sub((!work.was_shown && work.last.is_some()).into()),
                hints: work.hints,
                first: work.first.clone(),
                last: work.last.clone(),
                text: String::new(),
            };
            let work = Work { source, stamp: 0, attempts: parts.iter().zip(1..=u8::MAX).map(attempt).collect() };
            exercise.into_iter().for_each(|exercise| progress.record_mut(exercise.id()).merge_work(&work));
        }
        progress
    }
}
