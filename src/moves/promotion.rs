//! One pattern that means two moves, so that decoding needs the board.

use one_coin_core::lessons::moves::promotion_twins;
use one_coin_core::moves::code::{Code, Codebook};
use one_coin_core::moves::question::Question as Problem;
use one_coin_core::moves::scan::{destination, origin};
use one_coin_core::moves::shakmaty::{Chess, Move, Position};

use super::figures::mover::board_figure;
use super::figures::pattern::pattern;
use super::wording::names::move_name;
use crate::prelude::*;
use crate::widgets::chess_board::ChessBoard;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Twins {
    shows_rook: bool,
}

impl Twins {
    fn shown(&self) -> (Chess, Move) {
        let [pawn, rook] = promotion_twins();
        if self.shows_rook { rook } else { pawn }
    }
}

impl Figure for Twins {
    type Task = Problem;
    type Gesture = usize;

    fn follow(&mut self, twin: usize, _: &mut Sheet<Problem>, effects: &mut Effects<usize>) {
        self.shows_rook = twin == 1;
        let (position, chess_move) = self.shown();
        let buzzes = Codebook::new(&position).encode(Code::Squares, chess_move).unwrap_or_default();
        effects.announce(t!("moves.try.sent", name = move_name(chess_move), buzzes));
    }

    fn view(&self, sheet: &Sheet<Problem>, controls: &Controls<usize>) -> Html {
        let (position, chess_move) = self.shown();
        let arrow = Some((origin(chess_move), destination(chess_move)));
        let labels = vec![t!("moves.promotion.pawn"), t!("moves.promotion.rook")];
        let board = ChessBoard { arrow, ..ChessBoard::new(position.board()) }.view(None);
        let twin = options(
            "moves-promotion-twin",
            t!("moves.promotion.which"),
            labels,
            self.shows_rook.into(),
            controls.send.0.clone(),
        );
        let sent = pattern(&Codebook::new(&position), Code::Squares, Some(chess_move));
        beside(board_figure(board, twin), html! { <>{ sent }{ controls.question(sheet) }</> })
    }
}
