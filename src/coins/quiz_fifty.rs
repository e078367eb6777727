//! The flip for a known value, and why flipping the target is no shortcut.

use one_coin_core::coins::{Board, Problem, Size, Task};

use super::shared::feedback::explain_slip;
use super::shared::on_board::on_board;
use super::shared::parts::{part_for, worded_part};
use crate::widgets::coin_board::CoinBoard;
use crate::widgets::question::{FigureSheet, Part, Posed};

const VALUE: u8 = 50;
const TARGET: u8 = 7;

pub struct QuizFifty;

impl FigureSheet for QuizFifty {
    const ID: &str = "coins-quiz-fifty";
    const POINTS: u8 = 2;
    type Figure = CoinBoard;

    fn pose() -> Posed<CoinBoard> {
        let flip = Problem::on_empty(Size::CHESSBOARD, Task::Flip { value: VALUE, target: TARGET });
        let shortcut = Problem::on_empty(Size::CHESSBOARD, Task::AfterFlip { value: VALUE, coin: TARGET });
        let usual = part_for(&shortcut);
        let solution = usual.solution.then(t!("coins.quiz.no-shortcut"));
        let figure = CoinBoard {
            has_coins: false,
            has_edge_labels: true,
            target: Some(TARGET),
            ..CoinBoard::new(Board::tails(Size::CHESSBOARD))
        };
        let parts = vec![
            Part { prompt: t!("coins.quiz.which-coin", value = VALUE, target = TARGET), ..part_for(&flip) },
            Part {
                working: usual.working,
                ..worded_part(&shortcut, usual.prompt, usual.hints, solution, explain_slip)
            },
        ];
        on_board(figure, parts)
    }
}
