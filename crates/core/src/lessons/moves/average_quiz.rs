//! A question on each step of the chapter on averages.

use alloc::vec;

use crate::exercise::{Exercise, Part};
use crate::moves::average::Problem;
use crate::moves::buzzes::Buzzes;

pub const EXERCISE: Exercise<Problem> = Exercise::fixed("moves-average-quiz", 6, |_| {
    let code = [(0b0, 1), (0b10, 2), (0b110, 3), (0b111, 3)].map(|(value, len)| Buzzes::new(value, len)).into();
    vec![
        Part::new(1, "spare", Problem::Spare(20)),
        Part::new(2, "stream", Problem::Read { code, message: vec![2, 0, 1, 0, 0] }),
        Part::new(3, "tree", Problem::TreeCost(vec![6, 5, 4, 4, 3])),
        Part::new(4, "surprise", Problem::Surprise(32)),
        Part::choice(5, "blunder", &["lost", "long", "swapped"], "long"),
        Part::choice(6, "pause", &["better", "rough", "third"], "third"),
    ]
});
