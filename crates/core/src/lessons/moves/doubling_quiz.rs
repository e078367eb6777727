//! From buzzes to patterns, and back.

use alloc::vec;

use crate::exercise::{Exercise, Part};
use crate::moves::question::Question;

pub const EXERCISE: Exercise<Question> = Exercise::fixed("moves-doubling-quiz", 3, |_| {
    let naming = |number, key, things| Part::new(number, key, Question::BuzzesNeeded { things }).fact("count", &things);
    vec![Part::new(1, "patterns", Question::Patterns { buzzes: 4 }), naming(2, "letters", 26), naming(3, "cards", 52)]
});
