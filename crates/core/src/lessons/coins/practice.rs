//! Endless problems of every kind in the lesson.

use alloc::vec;

use crate::coins::{LEVELS, Problem, Topic};
use crate::exercise::{Exercise, Part, Point, Supply};

pub const EXERCISE: Exercise<Problem> = Exercise {
    id: "coins-practice",
    points: 5,
    supply: Supply::Practice {
        topics: &["labels", "xor", "reading", "flipping"],
        levels: LEVELS,
        mixed: |number| (number % 4) as u8,
    },
    twin: None,
    pose: |source| {
        let Some(&topic) = Topic::ALL.get(usize::from(source.topic)) else { return vec![] };
        let problem = Problem::generate(source.seed, source.number, source.level.into(), topic);
        vec![Part::new(1, "square", problem).earning(Point::Next)]
    },
};
