//! The table of a board's heads, and the same table for any labels to be XORed.

use one_coin_core::coins::{Board, Size, has_digit, xor_all};

use crate::coins::wording::phrases::MOST_LISTED;
use crate::prelude::*;
use crate::widgets::bit_table::{BitTable, Total};

/// How much of the working a table does for the learner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Working {
    Nothing,
    Counts,
    Everything,
}

fn totals(size: Size, labels: &[u8], working: Working, heading: Text) -> Vec<Total> {
    let ones = |place| labels.iter().filter(|&&label| has_digit(label, place)).count() as u32;
    let counts =
        Total { heading: t!("coins.table.ones"), cells: (0..size.width()).rev().map(ones).collect(), is_result: false };
    match working {
        Working::Nothing => Vec::new(),
        Working::Counts => vec![counts],
        Working::Everything => vec![counts, Total::digits(heading, xor_all(labels.iter().copied()), size.width())],
    }
}

pub fn heads_table(board: &Board, working: Working, pointed: Option<u16>, on_point: Callback<Option<u16>>) -> Html {
    let values: Vec<u8> = board.heads().collect();
    let totals = totals(board.size(), &values, working, t!("coins.table.parity", value = board.value()));
    html! {
        <BitTable label={t!("coins.table.name")} corner={t!("coins.table.heads", count = values.len())} empty={t!("coins.table.empty")}
            width={board.size().width()} {values} {totals} {pointed} {on_point} />
    }
}

/// The worked XOR of `labels`.
pub fn xor_table(size: Size, mut labels: Vec<u8>) -> Html {
    let value = xor_all(labels.iter().copied());
    let totals = totals(size, &labels, Working::Everything, t!("coins.table.xor", value));
    let empty = t!("coins.table.left-out", count = labels.len());
    if labels.len() > MOST_LISTED {
        labels.clear();
    }
    html! {
        <BitTable label={t!("coins.table.working")} corner={t!("coins.table.number")} {empty}
            width={size.width()} values={labels} {totals} />
    }
}
