//! All that is kept of one activity. The view, the summary and the score are derived from it.

use std::cmp::Ordering;

use one_coin_core::classroom::FIRST_FRESH_NUMBER;
use one_coin_core::exercise::{Point, Source};
use serde::{Deserialize, Serialize};

use super::attempt::{Act, Attempt, Mark};
use super::counts::{Counts, DeviceCounts};
use super::entry::Entry;
use super::figures::Figures;
use super::solved::Solved;

/// The answers to older problems are dropped, those that were shown last of all. Their points and counts stay.
const MAX_PROBLEMS: usize = 24;
pub(super) const MAX_PARTS: u8 = 12;
/// Parts count from 1. An attempt of this number says that a problem had an answer shown before a reset.
const SHOWN_BEFORE: u8 = 0;

/// The attempts at one problem's parts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Work {
    pub source: Source,
    /// Higher for later work.
    pub stamp: u32,
    /// In order of part.
    pub attempts: Vec<Attempt>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Rises at each reset. Of two tabs' records, the later era replaces all that a reset would.
    pub(super) era: u32,
    pub(super) counts: DeviceCounts,
    /// For each point, the best that has happened.
    pub(super) marks: Vec<Mark>,
    pub(super) solved: Solved,
    /// In order of source.
    pub(super) problems: Vec<Work>,
    pub figures: Figures,
}

impl Work {
    fn has_shown(&self) -> bool {
        self.attempts.iter().any(|attempt| attempt.mark == Mark::Revealed)
    }

    fn attempt(&mut self, part: u8) -> &mut Attempt {
        let place = self.attempts.binary_search_by_key(&part, |attempt| attempt.part).unwrap_or_else(|place| {
            self.attempts.insert(place, Attempt { part, ..Attempt::default() });
            place
        });
        &mut self.attempts[place]
    }
}

impl Record {
    pub fn era(&self) -> u32 {
        self.era
    }

    /// Points count from 1.
    pub fn mark(&self, point: u8) -> Mark {
        if u32::from(point) <= self.solved.count().min(self.solved.points.into()) {
            return Mark::Correct;
        }
        self.marks.get(usize::from(point) - 1).copied().unwrap_or_default()
    }

    pub fn attempt(&self, source: &Source, part: u8) -> Option<&Attempt> {
        let work = self.problems.iter().find(|work| work.source == *source)?;
        work.attempts.iter().find(|attempt| attempt.part == part)
    }

    /// The problems that have had an answer shown, leaving out the present work on `source`.
    pub fn shown_apart_from(&self, source: &Source) -> impl Iterator<Item = &Source> {
        let is_present = move |work: &Work| work.source == *source && self.attempt(source, SHOWN_BEFORE).is_none();
        self.problems.iter().filter(move |work| work.has_shown() && !is_present(work)).map(|work| &work.source)
    }

    /// The counts on every device, through every reset.
    pub fn counts(&self) -> Counts {
        self.counts.total()
    }

    /// How many different generated problems are solved.
    pub fn solved(&self) -> u32 {
        self.solved.count()
    }

    /// Whether anything was tried, hinted at, shown or won since the last reset.
    pub fn has_answers(&self) -> bool {
        self.problems.iter().flat_map(|work| &work.attempts).any(|attempt| attempt.part != SHOWN_BEFORE)
            || self.marks.iter().any(|&mark| mark > Mark::Open)
            || self.solved() > 0
    }

    pub fn is_begun(&self) -> bool {
        self.has_answers() || self.counts() != Counts::default()
    }

    pub fn apply(&mut self, entry: &Entry, device: u32) {
        match *entry {
            Entry::Part { ref source, part, point, ref act } => {
                if !self.attempt(source, part).is_some_and(|attempt| attempt.mark.is_finished()) {
                    self.count(act, device);
                    let latest = self.problems.iter().map(|work| work.stamp).max().unwrap_or(0);
                    let attempt = self.work(source, latest.saturating_add(1)).attempt(part);
                    attempt.apply(act);
                    match (point, attempt.mark) {
                        (Point::Own, mark) => self.raise(part, mark),
                        (Point::Shared(point), Mark::Correct) => self.raise(point, Mark::Correct),
                        _ => {}
                    }
                    self.drop_oldest();
                }
            }
            Entry::Solved { problem, points } => {
                self.solved.add(problem);
                self.solved.points = points;
            }
            Entry::Won(point) if self.mark(point) != Mark::Revealed => self.raise(point, Mark::Correct),
            Entry::Forfeited(point) if !self.mark(point).is_finished() => {
                self.count(&Act::Shown, device);
                self.raise(point, Mark::Revealed);
            }
            Entry::Won(_) | Entry::Forfeited(_) => {}
            Entry::Missed(slip) => self.counts.of(device).miss(slip),
            Entry::GaveUp => self.count(&Act::Shown, device),
        }
    }

    fn count(&mut self, act: &Act, device: u32) {
        let one_more = match *act {
            Act::Tried { slip, .. } => return slip.into_iter().for_each(|slip| self.counts.of(device).miss(slip)),
            Act::Chose { .. } | Act::Recalled => return,
            Act::Hinted => Counts { hints: 1, ..Counts::default() },
            Act::Shown => Counts { shown: 1, ..Counts::default() },
        };
        self.counts.of(device).combine(&one_more, u16::saturating_add);
    }

    pub(super) fn raise(&mut self, point: u8, mark: Mark) {
        if mark > Mark::Open && (1..=MAX_PARTS).contains(&point) {
            let place = usize::from(point - 1);
            self.marks.resize(self.marks.len().max(place + 1), Mark::Open);
            self.marks[place] = self.marks[place].max(mark);
        }
    }

    fn work(&mut self, source: &Source, stamp: u32) -> &mut Work {
        let place = self.problems.binary_search_by(|work| work.source.cmp(source)).unwrap_or_else(|place| {
            self.problems.insert(place, Work { source: source.clone(), ..Work::default() });
            place
        });
        self.problems[place].stamp = self.problems[place].stamp.max(stamp);
        &mut self.problems[place]
    }

    fn drop_oldest(&mut self) {
        // An assignment is marked from its fresh problems too, of which each of its own has up to four.
        let is_fresh = |work: &&Work| (FIRST_FRESH_NUMBER..FIRST_FRESH_NUMBER + 240).contains(&work.source.number);
        if self.problems.len() > MAX_PROBLEMS + self.problems.iter().filter(is_fresh).count().min(80) {
            let latest = self.problems.iter().map(|work| work.stamp).max();
            let worth = |work: &Work| (Some(work.stamp) == latest, work.has_shown(), work.stamp);
            let oldest = (0..self.problems.len()).min_by_key(|&place| worth(&self.problems[place]));
            self.problems.remove(oldest.unwrap_or_default());
        }
    }

    pub(super) fn merge_work(&mut self, theirs: &Work) {
        let ours = self.problems.iter().find(|work| work.source == theirs.source).map(|work| work.stamp);
        for attempt in theirs.attempts.iter().filter(|attempt| attempt.part <= MAX_PARTS) {
            let age = Some(theirs.stamp).cmp(&ours);
            let work = self.work(&theirs.source, theirs.stamp);
            let is_new = work.attempts.iter().all(|known| known.part != attempt.part);
            work.attempt(attempt.part).merge(attempt, if is_new { Ordering::Greater } else { age });
        }
        self.drop_oldest();
    }

    /// Clears the answers, the points and the figures. The counts stay, and so does which answers were shown.
    pub(super) fn reset(&mut self, device: u32) {
        if self.has_answers() {
            self.counts.of(device).combine(&Counts { resets: 1, ..Counts::default() }, u16::saturating_add);
        }
        self.begin_era(self.era.saturating_add(1));
    }

    fn begin_era(&mut self, era: u32) {
        let Self { counts, mut marks, mut problems, .. } = std::mem::take(self);
        marks.iter_mut().filter(|mark| **mark != Mark::Revealed).for_each(|mark| *mark = Mark::Open);
        while marks.pop_if(|mark| *mark == Mark::Open).is_some() {}
        problems.retain(Work::has_shown);
        for work in &mut problems {
            work.attempts = vec![Attempt { part: SHOWN_BEFORE, mark: Mark::Revealed, ..Attempt::default() }];
        }
        *self = Self { era, counts, marks, problems, ..Self::default() };
    }

    /// Gives a fixed question the points of work that was done when its parts earned none.
    pub(super) fn award_late(&mut self, parts: u8) {
        for part in 1..=parts {
            let mark = self.attempt(&Source::default(), part).map(|attempt| attempt.mark).unwrap_or_default();
            self.raise(part, if self.solved() > 0 { Mark::Correct } else { mark });
        }
    }

    /// Takes in another tab's record.
    pub(super) fn merge(&mut self, other: &Self) {
        if other.era > self.era {
            self.begin_era(other.era);
        }
        if other.era == self.era { self.absorb(other) } else { self.counts.merge(&other.counts) }
    }

    /// Takes in another device's record. A reset on one was never meant to erase the other's work.
    pub(super) fn absorb(&mut self, other: &Self) {
        self.era = self.era.max(other.era);
        self.counts.merge(&other.counts);
        (1..=MAX_PARTS).zip(&other.marks).for_each(|(point, &mark)| self.raise(point, mark));
        self.solved.merge(&other.solved);
        other.problems.iter().for_each(|work| self.merge_work(work));
        self.figures.merge(&other.figures);
    }
}
