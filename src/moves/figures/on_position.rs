//! The board beside a problem. Where the answer is a move, playing it fills in the field.

use one_coin_core::moves::question::{Answer, Question as Problem};
use one_coin_core::moves::scan::{destination, origin};
use one_coin_core::moves::shakmaty::Position;

use super::counting::counting;
use super::marks::add_code_marks;
use super::mover::{Hand, Mover, MoverAction};
use crate::moves::wording::names::{code_rule, move_name, standing};
use crate::prelude::*;
use crate::widgets::chess_board::ChessBoard;

#[derive(Clone, Copy)]
pub enum Gesture {
    Mover(MoverAction),
    ToggleAid,
    /// An answer given on the figure of a problem with no position.
    Number(u32),
}

/// What the board can give away.
#[derive(Clone, Copy, PartialEq)]
pub enum Aid {
    /// Where a chosen piece can go. It begins off.
    Reach,
    /// That, and the code's numbers. It begins on.
    Numbers,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct OnPosition {
    hand: Hand,
    pub is_aid_switched: bool,
}

impl Figure for OnPosition {
    type Task = Problem;
    type Gesture = Gesture;

    fn follow(&mut self, gesture: Gesture, sheet: &mut Sheet<Problem>, effects: &mut Effects<Gesture>) {
        self.play(gesture, sheet, effects);
    }

    fn begin(&mut self, sheet: &Sheet<Problem>, effects: &mut Effects<Gesture>) {
        self.clear();
        effects.announce(t!("practice.dealt").then(sheet.question.prompt()));
    }

    fn view(&self, sheet: &Sheet<Problem>, controls: &Controls<Gesture>) -> Html {
        let board =
            self.draw(sheet, Aid::Reach, self.aid_switch(sheet, Aid::Reach, &controls.send.0), &controls.send.0);
        // In an assignment, the step that taught the code may not be there.
        let rule = match sheet.active_task().filter(|_| !sheet.is_free()) {
            Some(Problem::Encode { code, .. } | Problem::Decode { code, .. }) => code_rule(*code),
            _ => Text::default(),
        };
        let question = html! { <>{ controls.question(sheet) }if !rule.is_empty() { <p class="aside">{ rule }</p> }</> };
        beside(board.unwrap_or_else(|| counting(sheet, &controls.send.with(Gesture::Number))), question)
    }
}

impl OnPosition {
    /// The board stays turned, and its aid stays as it is.
    pub fn clear(&mut self) {
        self.hand = self.hand.emptied();
    }

    pub fn play(&mut self, gesture: Gesture, sheet: &mut Sheet<Problem>, cues: &mut Cues) {
        let action = match gesture {
            Gesture::Mover(action) => action,
            Gesture::Number(number) => {
                return sheet.question.tap(sheet.question.active(), Answer::Number(number), cues);
            }
            Gesture::ToggleAid => {
                self.is_aid_switched ^= true;
                return self.clear();
            }
        };
        let Some((problem, position)) = sheet.active_task().and_then(|problem| Some((problem, problem.position()?)))
        else {
            return;
        };
        let mut mover = Mover::holding(position.clone(), self.hand);
        let chosen = mover.reduce(action, cues);
        self.hand = mover.hand();
        match (chosen, problem) {
            (Some(chosen), Problem::Decode { .. }) => {
                sheet.question.tap(sheet.question.active(), problem.answer_for(chosen), cues)
            }
            (Some(chosen), _) => cues.announce(t!("moves.aid.legal", name = move_name(chosen))),
            (None, _) if let Some(name) = mover.selected.filter(|_| !sheet.has_aids()) => {
                cues.announcement = t!("moves.board.selected", name);
            }
            (None, _) => {}
        }
    }

    fn is_aided(&self, sheet: &Sheet<Problem>, aid: Aid) -> bool {
        sheet.has_aids() && (aid == Aid::Numbers) != self.is_aid_switched
    }

    pub fn aid_switch(&self, sheet: &Sheet<Problem>, aid: Aid, send: &Callback<Gesture>) -> Html {
        let label = match (aid, sheet.active_task()) {
            _ if !sheet.has_aids() => return Html::default(),
            (Aid::Reach, Some(Problem::Decode { .. })) => return Html::default(),
            (Aid::Reach, _) => t!("moves.aid.reach"),
            (Aid::Numbers, _) => t!("moves.aid.numbers"),
        };
        checkbox(label, self.is_aided(sheet, aid), send.reform(|()| Gesture::ToggleAid))
    }

    /// A problem with no position has no board.
    pub fn draw(&self, sheet: &Sheet<Problem>, aid: Aid, side: Html, send: &Callback<Gesture>) -> Option<Html> {
        let problem = sheet.active_task()?;
        let position = problem.position()?;
        let (mover, is_aided) = (Mover::holding(position.clone(), self.hand), self.is_aided(sheet, aid));
        let shown_move = match *problem {
            Problem::MoveNumber { chess_move, .. } | Problem::Encode { chess_move, .. } => Some(chess_move),
            _ => sheet.question.answer(sheet.question.active()).and_then(|answer| problem.move_in(&answer)),
        };
        let is_playable = is_aided || matches!(problem, Problem::Decode { .. });
        let mut board = if is_playable {
            mover.board()
        } else {
            ChessBoard { is_turned: mover.is_turned, ..ChessBoard::new(position.board()) }
        };
        if !sheet.has_aids() {
            board.targets.clear();
        }
        board.arrow = shown_move.filter(|_| board.selected.is_none()).map(|shown| (origin(shown), destination(shown)));
        if let (Problem::CountMoves { from, .. }, None) = (problem, board.selected) {
            board.selected = *from;
        }
        if let (Problem::Encode { code, .. } | Problem::Decode { code, .. }, Aid::Numbers, true) =
            (problem, aid, is_aided)
        {
            let focus = board.selected.or(shown_move.map(origin));
            add_code_marks(&mut board, mover.book(), *code, focus);
        }
        let on_board = send.reform(Gesture::Mover);
        Some(if is_playable {
            mover.view(board, side, &on_board)
        } else {
            mover.framed(board, side, standing(position), None, &on_board)
        })
    }
}
