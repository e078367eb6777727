//! A round's key in words, for the screen and for paper.

use one_coin_core::parity::{Axis, Diagnosis, Grid, Problem, Round, Task};

use super::names::{gap_asks, odd_lines, place_list, reasoning};
use crate::text::Text;

/// The answer, and how to reach it.
pub fn working(received: &Grid) -> Text {
    match (received.diagnose(), received.erasures().first()) {
        (Diagnosis::Erasure(filled), Some(&place)) => {
            t!("parity.key.bit", bit = u8::from(filled.get(place) == Some(true))).then(gap_asks(received, place))
        }
        (Diagnosis::Inconsistent, _) => t!("parity.key.inconsistent").then(reasoning(received)),
        (verdict, _) => match verdict.culprit() {
            Some(place) => {
                let bit = u8::from(received.get(place) == Some(false));
                t!("parity.key.flip", place = place_list(&[place]), bit).then(odd_lines(received))
            }
            None => reasoning(received),
        },
    }
}

/// Every line's count, with the erased bit filled in if it can be.
pub fn line_counts(received: &Grid) -> Text {
    let filled = Problem { grid: *received, task: Task::Bit }.filled();
    let counts = |axis| Text::join(filled.shape().lines_along(axis).map(|line| filled.ones(line)), ", ");
    t!("parity.key.counts", rows = counts(Axis::Row), columns = counts(Axis::Column))
}

/// The message that was sent, with the damage if the players could not have known it.
pub fn message(round: &Round) -> Text {
    let Some(sent) = round.sent else { return t!("parity.key.no-message") };
    let said = t!("parity.key.message", rows = sent.data_text().replace(',', " "));
    if round.received.diagnose() != Diagnosis::Inconsistent {
        return said;
    }
    said.then(t!("parity.key.damage", places = place_list(&round.received.differences(&sent))))
}
