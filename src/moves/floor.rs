//! Why 218 moves need eight buzzes.

use one_coin_core::moves::code::Code;
use one_coin_core::moves::doubling::{buzzes_needed, patterns};
use one_coin_core::moves::scan::MAX_MOVES;
use yew::prelude::*;

use super::shared::discovery::discovery_view;
use super::shared::parts::buzzes_part;
use crate::widgets::question::{Part, Question, QuestionAction, QuizSheet};

pub struct Floor;

impl QuizSheet for Floor {
    const ID: &str = "moves-floor";
    const POINTS: u8 = 2;

    fn parts() -> Vec<Part> {
        let moves = MAX_MOVES as u32;
        let buzzes = buzzes_needed(moves) - 1;
        let count = patterns(buzzes) as u32;
        let left = moves - count;
        vec![
            Part::count(
                t!("moves.floor.ask", buzzes, moves),
                left,
                vec![
                    (count, t!("moves.floor.patterns", count)),
                    (moves - 2 * buzzes, t!("moves.slip.added-two")),
                    (left + 1, t!("moves.slip.forgot-zero")),
                ],
                t!("moves.floor.otherwise", buzzes),
                vec![t!("moves.floor.hint", buzzes, count)],
                t!("moves.floor.solution", moves, count, left),
            ),
            buzzes_part(moves, t!("moves.floor.ask-buzzes", moves)),
        ]
    }

    fn view(question: &Question, send: &Callback<QuestionAction>) -> Html {
        discovery_view(Code::List, None, question, send)
    }
}
