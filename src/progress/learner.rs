//! One learner's records of every activity.

use one_coin_core::fingerprint::number_of;
use serde::{Deserialize, Serialize};

use super::attempt::Mark;
use super::entry::Entry;
use super::record::{MAX_PARTS, Record};

/// Far more than the lessons have. Progress with more is refused whole.
pub const MAX_ACTIVITIES: usize = 400;

/// The questions, with their parts, whose stored work may be from before they earned points.
const ONCE_UNSCORED: [(&str, u8); 3] = [("parity-bit-quiz", 3), ("parity-checksum-quiz", 2), ("parity-vote-quiz", 2)];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// A random number, under which this browser's counts are kept. It is 0 until there are any.
    pub device: u32,
    /// In order of number. Those of unknown activities are kept.
    pub(super) records: Vec<(u32, Record)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Parts answered correctly.
    pub earned: u32,
    /// Parts answered correctly or revealed.
    pub finished: u32,
    pub possible: u32,
}

impl std::iter::Sum for Score {
    fn sum<Scores: Iterator<Item = Self>>(scores: Scores) -> Self {
        scores.fold(Self::default(), |sum, score| Self {
            earned: sum.earned + score.earned,
            finished: sum.finished + score.finished,
            possible: sum.possible + score.possible,
        })
    }
}

impl Progress {
    fn place(&self, number: u32) -> Result<usize, usize> {
        self.records.binary_search_by_key(&number, |record| record.0)
    }

    pub fn record(&self, id: &str) -> Option<&Record> {
        self.place(number_of(id)).ok().map(|place| &self.records[place].1)
    }

    pub fn record_mut(&mut self, id: &str) -> &mut Record {
        self.numbered(number_of(id))
    }

    fn numbered(&mut self, number: u32) -> &mut Record {
        let place = self.place(number).unwrap_or_else(|place| {
            self.records.insert(place, (number, Record::default()));
            place
        });
        &mut self.records[place].1
    }

    pub fn apply(&mut self, id: &str, entry: &Entry) {
        let device = self.device;
        self.record_mut(id).apply(entry, device);
    }

    /// Takes in what another tab has stored.
    pub fn merge(&mut self, other: &Self) {
        if other.device != 0 {
            self.device = other.device;
        }
        other.records.iter().for_each(|(number, record)| self.numbered(*number).merge(record));
    }

    /// Takes in progress from another device. Doing so twice changes nothing.
    pub fn absorb(&mut self, other: &Self) {
        other.records.iter().for_each(|(number, record)| self.numbered(*number).absorb(record));
    }

    /// The same progress in order and within its bounds, whatever wrote it.
    pub(super) fn checked(self) -> Option<Self> {
        (self.activities() <= MAX_ACTIVITIES).then(|| {
            let mut checked = Self::default();
            checked.merge(&self);
            for (id, parts) in ONCE_UNSCORED.into_iter().filter(|question| self.record(question.0).is_some()) {
                checked.record_mut(id).award_late(parts);
            }
            checked
        })
    }

    /// Whether anything was ever tried, hinted at, shown or won.
    pub fn is_begun(&self) -> bool {
        self.records.iter().any(|(_, record)| record.is_begun())
    }

    /// How many activities have a record.
    pub fn activities(&self) -> usize {
        self.records.len()
    }

    /// Clears an activity, in a way that a tab that still holds its old record can't undo.
    pub fn reset(&mut self, id: &str) {
        if let Ok(place) = self.place(number_of(id)) {
            self.records[place].1.reset(self.device);
        }
    }

    /// The score over activities, each given by its id and its points.
    pub fn score(&self, activities: &mut dyn Iterator<Item = (&str, u8)>) -> Score {
        let mut score = Score::default();
        for (id, points) in activities {
            let count = |least: Mark| {
                let marks =
                    self.record(id).into_iter().flat_map(|record| (1..=MAX_PARTS).map(|point| record.mark(point)));
                marks.filter(|&mark| mark >= least).take(points.into()).count() as u32
            };
            score.possible += u32::from(points);
            score.earned += count(Mark::Correct);
            score.finished += count(Mark::Revealed);
        }
        score
    }
}
