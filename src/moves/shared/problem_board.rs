//! The board beside a problem. Where the answer is a move, playing it fills in the field.

use one_coin_core::moves::notation::uci;
use one_coin_core::moves::question::Question as Problem;
use one_coin_core::moves::scan::{destination, origin};
use one_coin_core::moves::shakmaty::Position;
use yew::prelude::*;

use super::marks::add_code_marks;
use super::mover::{Mover, MoverAction};
use super::words::{move_name, read_typed_move, standing};
use crate::activity::Effects;
use crate::widgets::chess_board::ChessBoard;
use crate::widgets::controls::checkbox;
use crate::widgets::question::Question;

#[derive(Clone, Copy)]
pub enum BoardAction {
    Mover(MoverAction),
    ToggleAid,
}

/// What the board gives away, once the learner asks for it.
#[derive(Clone, Copy, PartialEq)]
pub enum Aid {
    /// Where a chosen piece can go.
    Reach,
    /// That, and the code's numbers.
    Numbers,
}

pub struct ProblemBoard {
    mover: Mover,
    aid: Aid,
    is_aided: bool,
}

impl ProblemBoard {
    pub fn new(problem: &Problem, aid: Aid) -> Self {
        let mover = Mover::new(problem.position().cloned().unwrap_or_default(), None);
        Self { mover, aid, is_aided: aid == Aid::Numbers }
    }

    /// Moves on to `problem`, unless its position is already on the board.
    pub fn follow(&mut self, problem: &Problem) {
        if let Some(position) = problem.position().filter(|&position| position != self.mover.position()) {
            self.mover.set(position.clone(), None);
        }
    }

    pub fn reduce(&mut self, action: BoardAction, problem: &Problem, question: &mut Question, effects: &mut Effects) {
        match action {
            BoardAction::ToggleAid => {
                self.is_aided ^= true;
                self.mover.choose(None);
            }
            BoardAction::Mover(action) => match (self.mover.reduce(action, effects), problem) {
                (Some(chosen), Problem::Decode { .. }) => {
                    question.fill(move_name(chosen).plain(), uci(chosen), effects)
                }
                (Some(chosen), _) => effects.announce(t!("moves.aid.legal", name = move_name(chosen))),
                (None, _) => {}
            },
        }
    }

    pub fn view(&self, problem: &Problem, question: &Question, send: &Callback<BoardAction>) -> Html {
        let Some(position) = problem.position() else { return Html::default() };
        let shown_move = match *problem {
            Problem::MoveNumber { chess_move, .. } | Problem::Encode { chess_move, .. } => Some(chess_move),
            Problem::Decode { .. } => read_typed_move(position, question.text(question.active())).ok(),
            _ => None,
        };
        let asks_for_move = matches!(problem, Problem::Decode { .. });
        let is_playable = asks_for_move || self.is_aided;
        let mut board = if is_playable {
            self.mover.board()
        } else {
            ChessBoard { is_turned: self.mover.is_turned, ..ChessBoard::new(position.board()) }
        };
        board.arrow = shown_move.filter(|_| board.selected.is_none()).map(|shown| (origin(shown), destination(shown)));
        if let (Problem::CountMoves { from, .. }, None) = (problem, board.selected) {
            board.selected = *from;
        }
        if let (Problem::Encode { code, .. } | Problem::Decode { code, .. }, Aid::Numbers, true) =
            (problem, self.aid, self.is_aided)
        {
            let focus = board.selected.or(shown_move.map(origin));
            add_code_marks(&mut board, self.mover.book(), *code, focus);
        }
        let on_board = send.reform(BoardAction::Mover);
        let figure = if is_playable {
            self.mover.view(board, &on_board)
        } else {
            self.mover.framed(board, standing(position), None, &on_board)
        };
        let label = match self.aid {
            Aid::Numbers => Some(t!("moves.aid.numbers")),
            Aid::Reach => (!asks_for_move).then(|| t!("moves.aid.reach")),
        };
        let toggle = |label| checkbox(label, self.is_aided, send.reform(|()| BoardAction::ToggleAid));
        html! { <div class="problem-board">{ figure }<div class="controls">{ label.map(toggle) }</div></div> }
    }
}
