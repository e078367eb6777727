//! A whole round on four squares.

use one_coin_core::coins::{Board, Problem, Size, Task};

use super::shared::on_board::on_board;
use super::shared::parts::part_for;
use crate::widgets::coin_board::CoinBoard;
use crate::widgets::question::{FigureSheet, Part, Posed};

const TARGET: u8 = 1;

pub struct QuizFour;

fn board() -> Board {
    Board::with_heads(Size::FOUR, [0, 1, 3])
}

impl FigureSheet for QuizFour {
    const ID: &str = "coins-quiz-four";
    const POINTS: u8 = 2;
    type Figure = CoinBoard;

    fn pose() -> Posed<CoinBoard> {
        let after = Problem {
            board: board(),
            task: Task::AfterFlip { value: board().value(), coin: board().flip_for(TARGET) },
        };
        let figure = CoinBoard { target: Some(TARGET), ..CoinBoard::new(board()) };
        let parts = vec![
            part_for(&Problem::flipping(board(), TARGET)),
            Part { prompt: t!("coins.quiz.afterwards"), ..part_for(&after) },
        ];
        on_board(figure, parts)
    }
}
