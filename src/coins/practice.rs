//! Endless problems of every kind in the lesson.

use one_coin_core::coins::{LEVELS, Problem, Task, Topic};

use super::shared::parts::part_for;
use crate::text::Text;
use crate::widgets::coin_board::{CoinBoard, Numbering};
use crate::widgets::practice::{Draw, Syllabus};
use crate::widgets::question::Posed;

pub struct CoinProblems;

impl Syllabus for CoinProblems {
    const ID: &str = "coins-practice";
    const LEVELS: u32 = LEVELS;
    type Figure = CoinBoard;

    fn topics() -> Vec<Text> {
        vec![t!("coins.topic.labels"), t!("coins.topic.xor"), t!("coins.topic.reading"), t!("coins.topic.flipping")]
    }

    fn pose(draw: Draw) -> Posed<CoinBoard> {
        let problem = Problem::generate(draw.seed, draw.index, draw.level, Topic::ALL[draw.topic]);
        let Problem { board, task } = &problem;
        let figure = CoinBoard {
            has_coins: matches!(task, Task::Value(_) | Task::Flip { .. }),
            has_edge_labels: true,
            numbering: if matches!(task, Task::Number(_) | Task::Place(_)) {
                Numbering::Hidden
            } else {
                Numbering::Decimal
            },
            target: if let Task::Flip { target, .. } = task { Some(*target) } else { None },
            ..CoinBoard::new(*board)
        };
        Posed { figure, parts: vec![part_for(&problem)], pickable: (!matches!(task, Task::Label(_))).into() }
    }
}
