//! XOR questions, set out as a column sum whose last row the learner switches.

use one_coin_core::coins::Problem;
use one_coin_core::exercise::Answer;

use super::figures::digits::{digit_row, sum_row, switches};
use super::figures::on_board::chosen_square;
use crate::prelude::*;

/// The last row is the active part's answer, so there is nothing to save.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ColumnSum;

fn answer(sheet: &Sheet<Problem>) -> Option<u8> {
    chosen_square(&sheet.question, sheet.active_task()?)
}

impl Figure for ColumnSum {
    type Task = Problem;
    /// The worth of the switched digit.
    type Gesture = u8;

    fn follow(&mut self, worth: u8, sheet: &mut Sheet<Problem>, effects: &mut Effects<u8>) {
        let switched = answer(sheet).unwrap_or(0) ^ worth;
        sheet.question.tap(sheet.question.active(), Answer::Number(switched.into()), effects);
    }

    fn view(&self, sheet: &Sheet<Problem>, controls: &Controls<u8>) -> Html {
        let (terms, answer) = (sheet.active_task().map(Problem::terms).unwrap_or_default(), answer(sheet));
        let figure = html! {
            <div class="sum">
                <div>{ for terms.into_iter().map(|term| sum_row(digit_row(term), Some(term))) }</div>
                <div class={answer.is_none().then_some("blank")}>
                    { sum_row(switches(t!("coins.xor.answer"), answer.unwrap_or(0), &controls.send.0), answer) }
                </div>
            </div>
        };
        beside(figure, controls.question(sheet))
    }
}
