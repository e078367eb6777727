//! Between places, numbers and labels.

use one_coin_core::coins::{Board, Problem, Size, Task};

use super::shared::on_board::on_board;
use super::shared::parts::part_for;
use crate::widgets::coin_board::{CoinBoard, Numbering};
use crate::widgets::question::{FigureSheet, Posed};

pub struct LabelsQuiz;

impl FigureSheet for LabelsQuiz {
    const ID: &str = "coins-labels-quiz";
    const POINTS: u8 = 3;
    type Figure = CoinBoard;

    fn pose() -> Posed<CoinBoard> {
        let figure = CoinBoard {
            has_coins: false,
            has_edge_labels: true,
            numbering: Numbering::Hidden,
            ..CoinBoard::new(Board::tails(Size::CHESSBOARD))
        };
        let parts = [Task::Place(30), Task::Number(13), Task::Label(37)]
            .map(|task| part_for(&Problem::on_empty(Size::CHESSBOARD, task)))
            .into();
        Posed { pickable: 2, ..on_board(figure, parts) }
    }
}
