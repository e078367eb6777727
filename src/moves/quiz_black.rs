//! Black is to move, and the scan still starts at a8.

use one_coin_core::moves::code::Code;
use one_coin_core::moves::question::Question as Problem;

use super::shared::on_position::{OnPosition, on_position};
use super::shared::scenes::{known_move, position};
use crate::widgets::question::{FigureSheet, Posed};

const POSITION: &str = "k7/p7/P7/8/7n/8/2p5/4K3 b";

pub struct QuizBlack;

impl FigureSheet for QuizBlack {
    const ID: &str = "moves-quiz-black";
    const POINTS: u8 = 3;
    type Figure = OnPosition;

    fn pose() -> Posed<OnPosition> {
        let position = position(POSITION);
        on_position(vec![
            Problem::Decode { chess_move: known_move(&position, "Nf5"), position: position.clone(), code: Code::List },
            Problem::Encode {
                chess_move: known_move(&position, "Ng2"),
                position: position.clone(),
                code: Code::PieceSquare,
            },
            Problem::Encode { chess_move: known_move(&position, "c1=N"), position, code: Code::Squares },
        ])
    }
}
