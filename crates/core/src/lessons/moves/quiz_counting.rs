//! Counting patterns, and what the floor does and does not say.

use alloc::vec;

use crate::exercise::{Exercise, Part};
use crate::moves::question::Question;

pub const EXERCISE: Exercise<Question> = Exercise::fixed("moves-quiz-counting", 2, |_| {
    let things = 35;
    vec![
        Part::new(1, "buzzes", Question::BuzzesNeeded { things }).fact("count", &things),
        Part::choice(2, "claim", &["cleverer", "collides", "never"], "collides"),
    ]
});
