//! Counting patterns, and what the floor does and does not say.

use alloc::vec;

use crate::exercise::{Exercise, Part};
use crate::moves::doubling::{buzzes_needed, patterns};
use crate::moves::question::Question;

pub const EXERCISE: Exercise<Question> = Exercise::fixed("moves-quiz-counting", 2, |_| {
    let things = 35;
    vec![
        Part::new(1, "buzzes", Question::BuzzesNeeded { things }).fact("count", &things),
        Part::choice(2, "claim", &["cleverer", "collides", "never"], "collides"),
    ]
})
.with_twin(|rng| {
    let (things, longest) = (17 + rng.below(110), 130 + rng.below(380));
    let buzzes = buzzes_needed(longest) - rng.below(2);
    let outcome = if buzzes < buzzes_needed(longest) { "collides" } else { "works" };
    let claim = Part::choice(2, "offer", &["works", "collides", "never"], outcome).fact("count", &longest);
    vec![
        Part::new(1, "buzzes", Question::BuzzesNeeded { things }).fact("count", &things),
        claim.fact("buzzes", &buzzes).fact("patterns", &patterns(buzzes)),
    ]
});
