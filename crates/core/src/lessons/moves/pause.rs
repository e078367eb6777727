//! Patterns of every length, and the pause that they need.

use alloc::vec;

use crate::exercise::{Exercise, Part};
use crate::moves::question::Question;

/// The most buzzes in the patterns that are counted.
pub const LONGEST_PAUSE_PATTERN: u32 = 4;

pub const EXERCISE: Exercise<Question> = Exercise::fixed("moves-pause", 2, |_| {
    let buzzes = LONGEST_PAUSE_PATTERN;
    vec![
        Part::new(1, "patterns", Question::PausePatterns { buzzes }).fact("buzzes", &buzzes),
        Part::choice(2, "sent", &["one", "two", "either"], "either"),
    ]
});
