//! The learner moves a queen about, to find the most moves that one piece can have.

use one_coin_core::lessons::moves::lone_queen;
use one_coin_core::moves::code::Code;
use one_coin_core::moves::question::Question as Problem;
use one_coin_core::moves::shakmaty::Square;

use super::figures::chart::with_running_chart;
use super::figures::marks::move_mark;
use super::figures::mover::board_figure;
use crate::prelude::*;
use crate::widgets::chess_board::ChessBoard;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Queen {
    square: u8,
    best: usize,
}

impl Queen {
    fn square(&self) -> Square {
        Square::try_from(self.square).unwrap_or(Square::A1)
    }

    fn reach(&self) -> Vec<Square> {
        lone_queen(self.square()).reach(self.square())
    }
}

impl Figure for Queen {
    type Task = Problem;
    type Gesture = Square;

    fn follow(&mut self, square: Square, _: &mut Sheet<Problem>, effects: &mut Effects<Square>) {
        self.square = square.into();
        self.best = self.best.max(self.reach().len());
        effects.announce(t!("moves.queen.now", square, count = self.reach().len(), best = self.best));
    }

    fn view(&self, sheet: &Sheet<Problem>, controls: &Controls<Square>) -> Html {
        let (square, reach) = (self.square(), self.reach());
        let board = ChessBoard {
            selected: Some(square),
            targets: reach.iter().copied().collect(),
            marks: reach.iter().enumerate().map(|(index, &square)| move_mark(square, Text::of(&index))).collect(),
            ..ChessBoard::new(&lone_queen(square).board)
        };
        let board = board.view_draggable(square.into(), Some(controls.send.0.clone()));
        let counts = html! {
            <div class="readouts">
                { readout("reach", t!("moves.queen.here"), Text::of(&reach.len()), t!("moves.queen.numbered", last = reach.len() - 1)) }
                { readout("best", t!("moves.best"), Text::of(&self.best.max(reach.len())), Text::default()) }
            </div>
        };
        let figure = html! { <div class="result-marks">{ board_figure(board, counts) }</div> };
        with_running_chart(Code::PieceMove, sheet.question.overall().is_finished(), figure, controls.question(sheet))
    }
}
