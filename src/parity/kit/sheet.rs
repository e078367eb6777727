//! A player's sheet. It is made from the grid as received, so it can't leak the key.

use one_coin_core::lessons::parity::ROUND;
use one_coin_core::parity::{Axis, Grid, Place};

use super::Printed;
use super::paper_grid::paper_grid;
use crate::host::address;

use crate::parity::figures::grid::glyph;
use crate::parity::link::grid_preset;
use crate::parity::wording::names::line_name;
use crate::prelude::*;
use crate::widgets::kit::{blank, masthead, tick_box, writing_lines};

/// A longer address would not be typed in, and might not fit.
const MAX_ADDRESS_BYTES: usize = 200;

/// Which sheet this is, on the sheet and on its key.
pub fn name(index: usize, printed: &Printed) -> Text {
    match printed.number {
        Some(number) => t!("kit.parity.sheet.name", place = index + 1, number = number.to_string()),
        None => t!("kit.parity.sheet.own"),
    }
}

pub fn page(index: usize, printed: &Printed) -> Html {
    let grid = &printed.round.received;
    let (damage, steps) = match grid.erasures().first() {
        Some(&place) => (t!("kit.parity.sheet.erased"), erasure_steps(grid, place)),
        None => (t!("kit.parity.sheet.flipped"), flip_steps(grid)),
    };
    html! {
        <>
            { masthead(t!("kit.parity.sheet.title"), name(index, printed)) }
            <p class="kit-row">{ blank(t!("kit.names")) }</p>
            <p>{ t!("kit.parity.sheet.rules").then(damage) }</p>
            { paper_grid(grid.shape(), &|place| (glyph(grid.get(place)), false)) }
            <ol>
                { steps }
                <li>{ t!("kit.parity.sheet.explain") }{ writing_lines(if grid.shape().rows() > 6 { 2 } else { 3 }) }</li>
            </ol>
            <p class="kit-foot">{ on_screen(printed) }</p>
        </>
    }
}

fn line_counts(grid: &Grid) -> Html {
    let counts = |axis, heading: Text| {
        let blanks = (1..=grid.shape().count(axis)).map(|number| blank(t!("kit.parity.sheet.line", number)));
        html! { <p class="kit-row short"><span>{ heading }</span>{ for blanks }</p> }
    };
    html! { <>{ counts(Axis::Row, t!("parity.rows")) }{ counts(Axis::Column, t!("parity.columns")) }</> }
}

fn erasure_steps(grid: &Grid, place: Place) -> Html {
    let counts = place.lines().map(|line| blank(t!("kit.parity.sheet.count", line = line_name(line))));
    html! {
        <>
            <li>{ t!("kit.parity.sheet.count-two") }<p class="kit-row">{ for counts }</p></li>
            <li><p class="kit-row">{ blank(t!("kit.parity.sheet.bit")) }{ tick_box(t!("kit.parity.sheet.or-inconsistent")) }</p></li>
            <li>{ t!("kit.parity.sheet.count-repaired") }{ line_counts(grid) }</li>
        </>
    }
}

fn flip_steps(grid: &Grid) -> Html {
    html! {
        <>
            <li>{ t!("kit.parity.sheet.count-all") }{ line_counts(grid) }</li>
            <li>
                { t!("kit.parity.sheet.culprit") }
                <p class="kit-row">{ blank(t!("kit.parity.sheet.where")) }{ blank(t!("kit.parity.sheet.should-be")) }</p>
                <p class="kit-row">{ tick_box(t!("kit.parity.sheet.or-inconsistent")) }</p>
            </li>
        </>
    }
}

fn on_screen(printed: &Printed) -> Text {
    let preset = match printed.number {
        Some(number) => Preset::default().with("sheet", &number.to_string()),
        None => grid_preset(&printed.round.received),
    };
    let link = address::page() + &preset.opening(ROUND.id);
    // A file on the teacher's own computer is no use to a learner.
    let is_useful = link.starts_with("http") && link.len() <= MAX_ADDRESS_BYTES;
    let by_link = if is_useful { t!("kit.parity.sheet.by-link", link) } else { Text::default() };
    printed.number.map(|_| t!("kit.parity.sheet.by-number")).unwrap_or_default().then(by_link)
}
