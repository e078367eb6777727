//! One pupil's go at an assignment, and which of their hand-ins counts.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::hand_in::{HandIn, PartWork};
use crate::classroom::ordering::sorted;

/// What a pupil's page adds to its copy of an assignment. Work from before version 2 of the code has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Sitting {
    /// A random number. In a quiz it gives this sitting problems of its own.
    pub draw: u32,
    /// A random number that the browser keeps, which tells two pupils of one name apart.
    pub device: u32,
    /// The time of the last hand-in by the device's clock, in seconds since 1970.
    pub handed_at: u32,
}

/// Of one pupil's hand-ins of one assignment, the order and the one that counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    /// Their places, the earliest first.
    pub places: Vec<usize>,
    /// The first in a quiz, and the last in homework.
    pub counted: usize,
    /// Whether one has no time, and may have been begun afresh elsewhere.
    pub is_unclear: bool,
}

impl HandIn {
    /// Whether this could be the same record as `earlier`, worked on since.
    fn continues(&self, earlier: &Self) -> bool {
        let goes_on = |(old, new): (&PartWork, &PartWork)| {
            // A first answer that was never checked can still be changed.
            new.tries >= old.tries
                && new.hints >= old.hints
                && (old.tries == 0 || new.tries == 1 || new.first == old.first)
        };
        let mut parts = earlier.work.iter().flatten().zip(self.work.iter().flatten());
        self.number > earlier.number && parts.all(goes_on)
    }
}

impl Order {
    /// There must be at least one hand-in. Those with no time come first.
    pub fn of(hand_ins: &[&HandIn]) -> Self {
        let time = |place: usize| hand_ins[place].assignment.sitting.map(|sitting| sitting.handed_at);
        let places = sorted(0..hand_ins.len(), |&place| (time(place), hand_ins[place].number));
        let is_known = |pair: &[usize]| time(pair[0]).is_some() || hand_ins[pair[1]].continues(hand_ins[pair[0]]);
        let counted = places[if hand_ins[0].assignment.is_quiz() { 0 } else { places.len() - 1 }];
        Self { is_unclear: !places.windows(2).all(is_known), places, counted }
    }
}
