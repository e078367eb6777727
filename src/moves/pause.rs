//! Patterns of every length, and the pause that they need.

use one_coin_core::moves::buzzes::Buzzes;
use one_coin_core::moves::code::Code;
use one_coin_core::moves::doubling::patterns;
use one_coin_core::moves::question::Question as Problem;
use yew::prelude::*;

use super::shared::discovery::discovery_view;
use super::shared::parts::part_for;
use super::shared::pattern::pattern_list;
use crate::widgets::question::{Part, Question, QuestionAction, QuizSheet};

const LONGEST: u32 = 4;

pub struct Pause;

impl QuizSheet for Pause {
    const ID: &str = "moves-pause";
    const POINTS: u8 = 2;

    fn parts() -> Vec<Part> {
        let choices = vec![
            (t!("moves.pause.one"), t!("moves.pause.one-why")),
            (t!("moves.pause.two"), t!("moves.pause.two-why")),
            (t!("moves.pause.either"), t!("moves.pause.either-why")),
        ];
        vec![
            Part {
                prompt: t!("moves.pause.ask-count", buzzes = LONGEST),
                ..part_for(&Problem::PausePatterns { buzzes: LONGEST })
            },
            Part::choice(t!("moves.pause.ask"), choices, 2, vec![t!("moves.pause.hint")]),
        ]
    }

    fn view(question: &Question, send: &Callback<QuestionAction>) -> Html {
        let of_length = |count: u32| {
            let all = (0..patterns(count) as u32).map(|value| Buzzes::new(value, count));
            pattern_list(t!("moves.buzzes", count), all.collect())
        };
        let figure = Some(html! { <div class="stack">{ for (1..=LONGEST).map(of_length) }</div> });
        discovery_view(Code::PieceShort, figure, question, send)
    }
}
