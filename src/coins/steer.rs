//! Choosing the flip from the checks that have to change.

use one_coin_core::coins::Problem;

use super::shared::digits::label;
use super::shared::link::example_board;
use super::shared::on_board::on_board;
use super::shared::parts::part_for;
use crate::widgets::coin_board::CoinBoard;
use crate::widgets::question::{FigureSheet, Part, Posed};

pub struct Steer;

impl FigureSheet for Steer {
    const ID: &str = "coins-steer";
    const POINTS: u8 = 2;
    type Figure = CoinBoard;

    fn pose() -> Posed<CoinBoard> {
        let board = example_board();
        let (size, value) = (board.size(), board.value());
        let part = |target| Part {
            prompt: t!(
                "coins.steer.prompt",
                value,
                value_label = label(size, value),
                target,
                target_label = label(size, target)
            ),
            ..part_for(&Problem::flipping(board, target))
        };
        let figure = CoinBoard { has_edge_labels: true, ..CoinBoard::new(board) };
        on_board(figure, vec![part(13), part(39)])
    }
}
