//! How an assignment sets an activity.

use one_coin_core::exercise::Source;
use serde::{Deserialize, Serialize};

/// Where a question is asked, which decides what help it gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    /// The learner may move on to other problems.
    #[default]
    Lesson,
    Homework,
    /// Answers are kept as they are given, with no verdict, hint or aid.
    Quiz,
    /// Work that was handed in: every verdict and solution shows, and nothing can change.
    Review,
    /// The puzzle of the day: no hints, and the answer is shown after a few tries.
    Daily,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assigned {
    pub setting: Setting,
    /// The one problem to ask.
    pub source: Source,
    /// For a figure, which has no problem, the parameters that a link would give it.
    pub params: Vec<(String, String)>,
}

impl Setting {
    /// In work that is handed in, parts are answered in any order, so they all show.
    pub fn has_one_part_open(self) -> bool {
        matches!(self, Self::Lesson | Self::Daily)
    }
}
