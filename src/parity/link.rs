//! A grid or a round, to and from a link.

use one_coin_core::answer::MAX_CHARS;
use one_coin_core::parity::{
    Axis, Field, Grid, LinkError, Round, RoundError, Shape, SheetError, SheetNumber, read_grid,
};

use crate::prelude::*;

pub const GRID_PARAMS: &[&str] = &["data", "rows", "cols"];

fn parameter(field: Field) -> &'static str {
    match field {
        Field::Data => "data",
        Field::Checks(Axis::Row) => "rows",
        Field::Checks(Axis::Column) => "cols",
    }
}

/// The grid in `data`, `rows` and `cols`. A bad one raises an alert.
pub fn linked_grid(setup: &mut Setup) -> Option<Grid> {
    let filled = |name| setup.param(name).filter(|text| !text.is_empty());
    let (data, rows, columns) = (filled("data"), filled("rows"), filled("cols"));
    let grid = match data {
        Some(data) => read_grid(&data, rows.as_deref(), columns.as_deref()).map_err(explain),
        None if rows.is_some() || columns.is_some() => Err(t!("parity.link.no-data")),
        None => return None,
    };
    grid.map_err(|cause| setup.alerts.push(cause.then(t!("parity.link.default")))).ok()
}

/// The link's grid, if it makes a round.
pub fn linked_round(setup: &mut Setup) -> Option<Round> {
    let round = Round::from_received(linked_grid(setup)?);
    round.map_err(|error| setup.alerts.push(round_refusal(error).then(t!("parity.link.default")))).ok()
}

pub fn round_refusal(error: RoundError) -> Text {
    match error {
        RoundError::ErasedCheck => t!("parity.link.erased-check"),
        RoundError::SeveralErased(count) => t!("parity.link.several-erased", count),
    }
}

fn explain(error: LinkError) -> Text {
    match error {
        LinkError::TooLong(field, limit) => t!("parity.link.too-long", name = parameter(field), limit),
        LinkError::Stray(field, stray) => t!("parity.link.stray", name = parameter(field), stray = stray.to_string()),
        LinkError::Ragged { row, found, expected } => t!("parity.link.ragged", row = row + 1, found, expected),
        LinkError::Size { rows, columns } => {
            t!("parity.link.size", rows, columns, min = Shape::MIN_SIDE, max = Shape::MAX_SIDE)
        }
        LinkError::CheckCount { axis: Axis::Row, found, expected } => t!("parity.link.row-checks", found, expected),
        LinkError::CheckCount { found, expected, .. } => t!("parity.link.column-checks", found, expected),
        LinkError::ChecksNeeded(axis) => t!("parity.link.checks-needed", name = parameter(Field::Checks(axis))),
        _ => t!("parity.link.unreadable"),
    }
}

pub fn sheet_refusal(error: SheetError) -> Text {
    let (digits, example) = (SheetNumber::DIGITS, SheetNumber::STARTER.to_string());
    match error {
        SheetError::TooLong => t!("answer.too-long", limit = MAX_CHARS),
        SheetError::Stray(stray) => t!("parity.number.stray", stray = stray.to_string(), example),
        SheetError::Length(found) => t!("parity.number.length", found, digits, example),
        SheetError::Mistyped => t!("parity.number.mistyped"),
        _ => t!("parity.number.unknown"),
    }
}

pub fn grid_preset(grid: &Grid) -> Preset {
    Preset::default()
        .with("data", &grid.data_text())
        .with("rows", &grid.checks_text(Axis::Row))
        .with("cols", &grid.checks_text(Axis::Column))
}
