//! A position whose knight looks free to move, and is not.

use one_coin_core::moves::code::Code;
use one_coin_core::moves::question::Question as Problem;

use super::shared::on_position::{OnPosition, on_position};
use super::shared::scenes::{known_move, position};
use crate::widgets::question::{FigureSheet, Posed};

const POSITION: &str = "4r2k/8/8/8/4N3/8/P6P/4K3 w";

pub struct QuizPinned;

impl FigureSheet for QuizPinned {
    const ID: &str = "moves-quiz-pinned";
    const POINTS: u8 = 3;
    type Figure = OnPosition;

    fn pose() -> Posed<OnPosition> {
        let position = position(POSITION);
        on_position(vec![
            Problem::CountMoves { position: position.clone(), from: None },
            Problem::MoveNumber { chess_move: known_move(&position, "h3"), position: position.clone() },
            Problem::Encode { chess_move: known_move(&position, "Kf2"), position, code: Code::List },
        ])
    }
}
