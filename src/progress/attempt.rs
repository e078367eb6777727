//! The work on one part of one problem.

use std::cmp::Ordering;

use one_coin_core::exercise::Answer;
use serde::{Deserialize, Serialize};

/// Longer text is kept only as it was read.
pub const MAX_TEXT_BYTES: usize = 64;

/// The best that has happened to a part, worst first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    #[default]
    Open,
    Wrong,
    Revealed,
    Correct,
}

impl Mark {
    pub fn is_finished(self) -> bool {
        self >= Self::Revealed
    }
}

/// What a learner can do to an unfinished part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Act {
    /// A right answer has no slip.
    Tried {
        answer: Answer,
        text: String,
        slip: Option<&'static str>,
    },
    Hinted,
    Shown,
    /// The right answer was given, but it had been shown on an earlier meeting.
    Recalled,
    /// In an assignment the answer is replaced, and not marked. Text that can't be read leaves none.
    Chose {
        answer: Option<Answer>,
        text: String,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// The part's number.
    pub part: u8,
    pub mark: Mark,
    pub misses: u8,
    pub hints: u8,
    pub first: Option<Answer>,
    pub last: Option<Answer>,
    /// The last answer as it was typed.
    pub text: String,
}

impl Attempt {
    pub(super) fn apply(&mut self, act: &Act) {
        match act {
            Act::Tried { answer, text, slip } => {
                if self.mark == Mark::Open && self.misses == 0 {
                    self.first = Some(answer.clone());
                }
                self.mark = if slip.is_some() { Mark::Wrong } else { Mark::Correct };
                self.misses = self.misses.saturating_add(slip.is_some().into());
                self.last = Some(answer.clone());
                self.text = if text.len() <= MAX_TEXT_BYTES { text.clone() } else { String::new() };
            }
            Act::Chose { answer, text } => {
                (self.mark, self.last) = (Mark::Open, answer.clone());
                self.text = if text.len() <= MAX_TEXT_BYTES { text.clone() } else { String::new() };
            }
            Act::Hinted => self.hints = self.hints.saturating_add(1),
            Act::Shown | Act::Recalled => self.mark = Mark::Revealed,
        }
    }

    /// An unchecked answer comes after the wrong ones that it corrects.
    fn headway(&self) -> (Mark, u8, bool) {
        let mark = if self.misses > 0 { self.mark.max(Mark::Wrong) } else { self.mark };
        (mark, self.misses, self.mark == Mark::Open)
    }

    /// Keeps whichever is further on, and every hint that either has seen. Of unmarked answers it keeps the later.
    pub(super) fn merge(&mut self, other: &Self, age: Ordering) {
        let age = if other.mark == Mark::Open { age } else { Ordering::Equal };
        let hints = self.hints.max(other.hints);
        if (other.headway(), age, &other.text) > (self.headway(), Ordering::Equal, &self.text) {
            self.clone_from(other);
        }
        self.hints = hints;
    }
}
