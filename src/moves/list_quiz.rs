//! The learner runs the scan by hand, for Black.

use one_coin_core::moves::question::Question as Problem;

use super::shared::on_position::{OnPosition, on_position};
use super::shared::scenes::{known_move, position};
use crate::widgets::question::{FigureSheet, Posed};

const POSITION: &str = "7k/6p1/8/8/8/8/4K3/n7 b";

pub struct ListQuiz;

impl FigureSheet for ListQuiz {
    const ID: &str = "moves-list-quiz";
    const POINTS: u8 = 2;
    type Figure = OnPosition;

    fn pose() -> Posed<OnPosition> {
        let position = position(POSITION);
        let chess_move = known_move(&position, "g5");
        on_position(vec![
            Problem::CountMoves { position: position.clone(), from: None },
            Problem::MoveNumber { position, chess_move },
        ])
    }
}
