//! Endless problems of every kind in the lesson.

use one_coin_core::parity::{Exercise, LEVELS, Topic};

use super::shared::on_grid::on_grid;
use crate::text::Text;
use crate::widgets::practice::{Draw, Syllabus};
use crate::widgets::question::Posed;

pub struct ParityProblems;

impl Syllabus for ParityProblems {
    const ID: &str = "parity-practice";
    const LEVELS: u32 = LEVELS;
    type Figure = Exercise;

    fn topics() -> Vec<Text> {
        vec![
            t!("parity.topic.checks"),
            t!("parity.topic.erasures"),
            t!("parity.topic.flips"),
            t!("parity.topic.messages"),
        ]
    }

    fn pose(draw: Draw) -> Posed<Exercise> {
        on_grid(Exercise::generate(draw.seed, draw.index, draw.level, Topic::ALL[draw.topic]))
    }
}
