//! Problems about one position, beside its board.

use one_coin_core::moves::question::Question as Problem;
use yew::prelude::*;

use super::parts::part_for;
use super::problem_board::{Aid, BoardAction, ProblemBoard};
use crate::activity::Effects;
use crate::widgets::question::{Figure, Posed, Question};

pub struct OnPosition {
    /// One for each part of the question.
    problems: Vec<Problem>,
    board: ProblemBoard,
}

pub fn on_position(problems: Vec<Problem>) -> Posed<OnPosition> {
    let parts = problems.iter().map(part_for).collect();
    Posed::new(OnPosition { board: ProblemBoard::new(&problems[0], Aid::Reach), problems }, parts)
}

impl Figure for OnPosition {
    type Gesture = BoardAction;

    fn follow(&mut self, action: BoardAction, question: &mut Question, effects: &mut Effects) {
        self.board.reduce(action, &self.problems[question.active()], question, effects);
    }

    fn draw(&self, question: &Question, send: &Callback<BoardAction>) -> Html {
        self.board.view(&self.problems[question.active()], question, send)
    }

    /// The board stays turned, and its aid stays on.
    fn give_way(&mut self, next: Self) {
        self.problems = next.problems;
        self.board.follow(&self.problems[0]);
    }
}
