//! Endless problems of every kind in the lesson.

use alloc::vec;

use super::grid::generated_parts;
use crate::exercise::{Exercise, Point, Supply};
use crate::parity::{self, LEVELS, Problem, Topic};

pub const EXERCISE: Exercise<Problem> = Exercise {
    id: "parity-practice",
    points: 5,
    supply: Supply::Practice {
        topics: &["checks", "erasures", "flips", "messages"],
        levels: LEVELS,
        mixed: |number| (number % 4) as u8,
    },
    twin: None,
    pose: |source| {
        let Some(&topic) = Topic::ALL.get(usize::from(source.topic)) else { return vec![] };
        let exercise = parity::Exercise::generate(source.seed, source.number, source.level.into(), topic);
        generated_parts(&exercise, Point::Next)
    },
};
