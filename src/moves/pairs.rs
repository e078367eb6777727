//! Any square, then any square.

use one_coin_core::moves::code::Code;
use yew::prelude::*;

use super::shared::discovery::discovery_view;
use super::shared::parts::buzzes_part;
use crate::widgets::question::{Part, Question, QuestionAction, QuizSheet};

const SQUARES: u32 = 64;

pub struct Pairs;

impl QuizSheet for Pairs {
    const ID: &str = "moves-pairs";
    const POINTS: u8 = 2;

    fn parts() -> Vec<Part> {
        let (squares, pairs) = (SQUARES, SQUARES * SQUARES);
        vec![
            Part::count(
                t!("moves.pairs.ask", squares),
                pairs,
                vec![(2 * squares, t!("moves.pairs.added", squares)), (pairs - squares, t!("moves.pairs.no-repeats"))],
                t!("moves.pairs.otherwise", squares),
                vec![t!("moves.pairs.hint", squares)],
                t!("moves.pairs.solution", squares, pairs),
            ),
            buzzes_part(pairs, t!("moves.pairs.ask-buzzes")),
        ]
    }

    fn view(question: &Question, send: &Callback<QuestionAction>) -> Html {
        discovery_view(Code::Squares, None, question, send)
    }
}
