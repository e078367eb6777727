//! Endless problems of every kind in the chapter on averages.

use alloc::vec;

use crate::exercise::{Exercise, Part, Point, Supply};
use crate::moves::average::{LEVELS, Problem, Topic};

pub const EXERCISE: Exercise<Problem> = Exercise {
    id: "moves-average-practice",
    points: 5,
    supply: Supply::Practice {
        topics: &["fitting", "streams", "trees", "surprise"],
        levels: LEVELS,
        mixed: |number| (number % 4) as u8,
    },
    twin: None,
    pose: |source| {
        let Some(&topic) = Topic::ALL.get(usize::from(source.topic)) else { return vec![] };
        let problem = Problem::generate(source.seed, source.number, source.level.into(), topic);
        vec![Part::new(1, "answer", problem).earning(Point::Next)]
    },
};
