//! A question whose answers add the next code to the running chart.

use one_coin_core::moves::code::Code;
use yew::prelude::*;

use super::chart::running_chart;
use crate::progress::Mark;
use crate::widgets::question::{Question, QuestionAction};

/// The figure beside the question, and the chart beneath the question.
pub fn discovery_view(code: Code, figure: Option<Html>, question: &Question, send: &Callback<QuestionAction>) -> Html {
    let chart = running_chart(code, question.overall() >= Mark::Revealed);
    let parts = html! { <div class="stack">{ question.view(send) }</div> };
    match figure {
        Some(figure) => html! { <div class="pair discovery">{ figure }{ parts }{ chart }</div> },
        None => html! { <div class="pair">{ parts }{ chart }</div> },
    }
}
