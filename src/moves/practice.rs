//! Endless problems of every kind in the lesson.

use one_coin_core::moves::practice::{LEVELS, problem};

use super::shared::on_position::{OnPosition, on_position};
use crate::text::Text;
use crate::widgets::practice::{Draw, Syllabus};
use crate::widgets::question::Posed;

/// Each topic is two of the core's levels, and a mix climbs through them all.
fn core_level(draw: Draw) -> u32 {
    if draw.is_mixed { draw.level } else { 2 * draw.topic as u32 + 2 * draw.level / LEVELS }
}

pub struct MoveProblems;

impl Syllabus for MoveProblems {
    const ID: &str = "moves-practice";
    const LEVELS: u32 = LEVELS;
    type Figure = OnPosition;

    fn topics() -> Vec<Text> {
        vec![t!("moves.topic.counting"), t!("moves.topic.pieces"), t!("moves.topic.list")]
    }

    fn pose(draw: Draw) -> Posed<OnPosition> {
        on_position(vec![problem(draw.seed.into(), draw.index, core_level(draw))])
    }
}
