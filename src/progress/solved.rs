//! Which generated problems are solved, so that each counts once wherever it was solved.

use serde::{Deserialize, Serialize};

const MAX_LISTED: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solved {
    /// Their fingerprints, in order.
    listed: Vec<u32>,
    /// Those that are only counted. Two such counts may be of the same problems, so a merge keeps the larger.
    pub unlisted: u16,
    /// How many of them earn a point.
    pub points: u8,
}

impl Solved {
    pub fn count(&self) -> u32 {
        self.listed.len() as u32 + u32::from(self.unlisted)
    }

    pub fn add(&mut self, problem: u32) {
        match self.listed.binary_search(&problem) {
            Ok(_) => {}
            Err(place) if self.listed.len() < MAX_LISTED => self.listed.insert(place, problem),
            Err(_) => self.unlisted = self.unlisted.saturating_add(1),
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for problem in &other.listed {
            if let Err(place) = self.listed.binary_search(problem) {
                self.listed.insert(place, *problem);
                self.listed.truncate(MAX_LISTED);
            }
        }
        (self.unlisted, self.points) = (self.unlisted.max(other.unlisted), self.points.max(other.points));
    }

    /// Keeps the count alone.
    pub fn forget_which(&mut self) {
        self.unlisted = self.count().try_into().unwrap_or(u16::MAX);
        self.listed.clear();
    }
}
