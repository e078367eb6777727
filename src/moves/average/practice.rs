//! Endless problems of every kind in the chapter.

use one_coin_core::moves::average::{LEVELS, Problem, Topic};

use super::shared::parts::part_for;
use crate::text::Text;
use crate::widgets::practice::{Draw, Syllabus};
use crate::widgets::question::Posed;

pub struct AverageProblems;

impl Syllabus for AverageProblems {
    const ID: &str = "moves-average-practice";
    const LEVELS: u32 = LEVELS;
    type Figure = ();

    fn topics() -> Vec<Text> {
        vec![
            t!("average.topic.fitting"),
            t!("average.topic.streams"),
            t!("average.topic.trees"),
            t!("average.topic.surprise"),
        ]
    }

    fn pose(draw: Draw) -> Posed<()> {
        Posed::new((), vec![part_for(&Problem::generate(draw.seed, draw.index, draw.level, Topic::ALL[draw.topic]))])
    }
}
