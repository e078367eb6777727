//! From buzzes to patterns, and back.

use alloc::vec;

use crate::exercise::{Exercise, Part};
use crate::moves::question::Question;

pub const EXERCISE: Exercise<Question> = Exercise::fixed("moves-doubling-quiz", 3, |_| {
    let naming = |number, key, things| Part::new(number, key, Question::BuzzesNeeded { things }).fact("count", &things);
    vec![Part::new(1, "patterns", Question::Patterns { buzzes: 4 }), naming(2, "letters", 26), naming(3, "cards", 52)]
})
.with_twin(|rng| {
    vec![
        Part::new(1, "patterns", Question::Patterns { buzzes: 4 + rng.below(5) }),
        Part::new(2, "few", Question::BuzzesNeeded { things: 9 + rng.below(56) }),
        Part::new(3, "many", Question::BuzzesNeeded { things: 65 + rng.below(900) }),
    ]
});
