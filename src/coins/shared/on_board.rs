//! A board beside a question, on which a click fills in the answer.

use one_coin_core::coins::{Problem, Size, Task};
use yew::prelude::*;

use super::feedback::{square_in, unambiguous};
use crate::activity::Effects;
use crate::widgets::coin_board::CoinBoard;
use crate::widgets::question::{Figure, Part, Posed, Question};

/// A problem of which a click on the board can answer every part.
pub fn on_board(board: CoinBoard, parts: Vec<Part>) -> Posed<CoinBoard> {
    Posed { pickable: parts.len() as u8, ..Posed::new(board, parts) }
}

/// Puts a clicked square into the question's active field.
pub fn fill_with_square(question: &mut Question, square: u8, effects: &mut Effects) {
    question.fill(square.to_string(), unambiguous(square.into()), effects);
}

/// The square that the question's active field names.
pub fn chosen_square(question: &Question, size: Size) -> Option<u8> {
    square_in(&Problem::on_empty(size, Task::Place(0)), question.text(question.active()))
}

impl Figure for CoinBoard {
    type Gesture = u8;

    fn follow(&mut self, square: u8, question: &mut Question, effects: &mut Effects) {
        fill_with_square(question, square, effects);
    }

    fn draw(&self, question: &Question, send: &Callback<u8>) -> Html {
        let chosen = chosen_square(question, self.coins.size()).filter(|_| question.awaits_pick());
        Self { chosen, ..*self }.view(question.awaits_pick().then(|| send.clone()), None)
    }
}
