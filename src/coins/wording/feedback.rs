//! A wrong square's slip in words, on the learner's own numbers.

use one_coin_core::coins::{Problem, Slip, Task, has_digit};

use super::phrases::{expansion, label, worth};
use crate::text::Text;

/// `misses` counts the wrong answers before `given`.
pub fn explain_slip(problem: &Problem, slip: Slip, given: u32, misses: u8) -> Text {
    let size = problem.board.size();
    let terms = problem.terms();
    let ones_in = |place| terms.iter().filter(|&&term| has_digit(term, place)).count();
    let given_label = label(size, given as u8);
    match (slip, &problem.task) {
        (Slip::NamedTarget, &Task::Flip { value, .. }) => t!("coins.slip.target", given, value),
        (Slip::NamedTarget, &Task::AfterFlip { value, .. }) => t!("coins.slip.flipped-coin", given, value),
        (Slip::NamedValue, &Task::Flip { target, .. }) => t!("coins.slip.value", given, target),
        (Slip::NamedValue, Task::AfterFlip { .. }) => t!("coins.slip.old-value", given),
        (Slip::Added { place }, _) => {
            t!("coins.slip.added", sum = Text::join(&terms, " + "), worth = worth(place), ones = ones_in(place))
        }
        (Slip::UsedOr { place }, _) => {
            t!("coins.slip.or", label = given_label, worth = worth(place), ones = ones_in(place))
        }
        (Slip::Subtracted, _) => t!("coins.slip.subtracted", given, numbers = Text::list(&terms)),
        (Slip::UsedAnd, _) => t!("coins.slip.and", label = given_label),
        (Slip::WroteCounts, _) => t!("coins.slip.counts", given),
        (Slip::CountedFromOne, _) => t!("coins.slip.from-one", given),
        (Slip::SwappedRowAndColumn, _) => t!("coins.slip.swapped", given, label = given_label),
        (Slip::ReversedDigits, _) => t!("coins.slip.reversed", highest = worth(size.width() - 1)),
        (Slip::CountedHeads, _) => t!("coins.slip.counted-heads", given),
        (_, Task::Label(_)) => t!("coins.slip.wrong-label", label = given_label).then(expansion(given as u8)),
        (_, &Task::Number(square)) => {
            t!("coins.slip.wrong-number", given, label = given_label, asked = label(size, square))
        }
        // Naming the column would give the answer away, so that waits for a second miss.
        (Slip::OneColumn { .. }, _) if misses == 0 => t!("coins.slip.one-column", given, label = given_label),
        (Slip::OneColumn { place }, _) => {
            t!("coins.slip.this-column", given, label = given_label, worth = worth(place))
        }
        (_, &Task::Flip { value, target }) => {
            let outcome = Problem::on_empty(size, Task::AfterFlip { value, coin: given as u8 }).answer();
            t!("coins.slip.wrong-flip", given, outcome, target)
        }
        (_, Task::Place(_)) => {
            let (row, column) = size.place_of(given as u8);
            t!("coins.slip.wrong-place", given, row, column)
        }
        _ => t!("coins.slip.other", given, label = given_label),
    }
}
