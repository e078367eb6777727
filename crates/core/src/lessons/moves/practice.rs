//! Endless problems of every kind in the lesson.

use alloc::vec;

use crate::exercise::{Exercise, Part, Point, Supply};
use crate::moves::practice::{LEVELS, problem};
use crate::moves::question::Question;

/// Each named topic is two of the generator's levels, and this one climbs through them all.
const EVERY_TOPIC: u8 = 3;

pub const EXERCISE: Exercise<Question> = Exercise {
    id: "moves-practice",
    points: 5,
    supply: Supply::Practice { topics: &["counting", "pieces", "list"], levels: LEVELS, mixed: |_| EVERY_TOPIC },
    twin: None,
    pose: |source| {
        let level = u32::from(source.level).min(LEVELS - 1);
        let level = match source.topic {
            topic @ ..EVERY_TOPIC => 2 * u32::from(topic) + 2 * level / LEVELS,
            EVERY_TOPIC => level,
            _ => return vec![],
        };
        vec![Part::new(1, "answer", problem(source.seed.into(), source.number, level)).earning(Point::Next)]
    },
};
