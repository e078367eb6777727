//! The figure of a problem that has no position.

use one_coin_core::exercise::Supply;
use one_coin_core::moves::code::Code;
use one_coin_core::moves::question::Question as Problem;
use one_coin_core::moves::scan::MAX_MOVES;

use super::fan::fan;
use super::rack::{Rack, fitting};
use crate::prelude::*;

pub fn counting(sheet: &Sheet<Problem>, on_answer: &Callback<u32>) -> Html {
    let is_finished = sheet.question.mark(sheet.question.active()).is_finished();
    let known = |buzzes| if is_finished { buzzes } else { 2 };
    let is_test =
        matches!(sheet.exercise.supply, Supply::Practice { .. }) || sheet.question.id == "moves-quiz-counting";
    // Where a part quotes both, its count is of patterns.
    let longest = sheet
        .parts
        .get(sheet.question.active())
        .and_then(|part| Some((part.quoted("moves").or(part.quoted("count"))?, part.quoted("buzzes")?)));
    match sheet.active_task() {
        // The dots could be counted, so a quiz draws only the first forks.
        Some(Problem::Patterns { .. } | Problem::PausePatterns { .. }) if !sheet.has_aids() => fan(2, 3, 2),
        Some(&Problem::Patterns { buzzes }) => fan(buzzes, buzzes, known(buzzes)),
        Some(&Problem::PausePatterns { buzzes }) => fan(buzzes, 1, known(buzzes)),
        Some(&Problem::BuzzesNeeded { things }) => fitting(things, is_test, sheet, on_answer),
        // The other parts ask what one buzz too few does to the longest list.
        _ => {
            let (things, buzzes) = longest.unwrap_or((MAX_MOVES as u32, Code::List.lengths().1 - 1));
            let rack = Rack::new(things, (is_finished || !is_test).then_some(buzzes));
            rack.view(if is_finished || is_test { rack.outcome() } else { t!("moves.rack.key", things, buzzes) })
        }
    }
}
