//! Lines, digits and verdicts in words. Here rows and columns count from 1.

use one_coin_core::parity::{Axis, Diagnosis, Grid, Line, Place};

use crate::text::Text;

pub fn line_name(line: Line) -> Text {
    let number = u32::from(line.index) + 1;
    match line.axis {
        Axis::Row => t!("parity.name.row", number),
        Axis::Column => t!("parity.name.column", number),
    }
}

pub fn place_name(place: Place) -> Text {
    match place {
        Place::Data { row, column } => t!("parity.name.cell", row = u32::from(row) + 1, column = u32::from(column) + 1),
        Place::Check(line) => t!("parity.name.check", line = line_name(line)),
    }
}

/// A cell's name has a comma in it, so these are parted more firmly than in other lists.
pub fn place_list(places: &[Place]) -> Text {
    let names = places.iter().map(|&place| place_name(place));
    names.reduce(|before, next| t!("parity.name.next", before, next)).unwrap_or_default()
}

pub fn digit(digit: Option<bool>) -> Text {
    digit.map_or_else(|| t!("parity.name.erased"), |bit| Text::of(&u8::from(bit)))
}

/// What a digit has just become.
pub fn digit_news(grid: &Grid, place: Place) -> Text {
    t!("parity.now", place = place_name(place), digit = digit(grid.get(place)))
}

/// A line's digits, read out.
pub fn line_reading(grid: &Grid, line: Line) -> Text {
    let digits = Text::list(grid.shape().cells_in(line).map(|place| digit(grid.get(place))));
    match grid.get(Place::Check(line)) {
        Some(check) => t!("parity.line.checked", line = line_name(line), digits, check = u8::from(check)),
        None => t!("parity.line.unchecked", line = line_name(line), digits),
    }
}

/// A line's count, and the bit that it asks for.
pub fn line_asks(grid: &Grid, line: Line) -> Text {
    t!("parity.line.asks", line = line_name(line), count = grid.ones(line), bit = u8::from(grid.is_odd(line)))
}

/// What each line through a gap asks for.
pub fn gap_asks(grid: &Grid, gap: Place) -> Text {
    Text::join(gap.lines().map(|line| line_asks(grid, line)), " ")
}

pub fn odd_lines(grid: &Grid) -> Text {
    match &grid.broken_lines()[..] {
        [] => Text::default(),
        lines => {
            t!("parity.line.odd", count = lines.len(), lines = Text::list(lines.iter().map(|&line| line_name(line))))
        }
    }
}

/// The verdict in a word or two, and its `data-kind`.
pub fn verdict_name(diagnosis: Diagnosis) -> (Text, &'static str) {
    match diagnosis {
        Diagnosis::Clean => (t!("parity.verdict.clean"), "clean"),
        Diagnosis::Erasure(_) => (t!("parity.verdict.erasure"), "erasure"),
        Diagnosis::DataFlip(_) => (t!("parity.verdict.data-flip"), "data-flip"),
        Diagnosis::CheckFlip(_) => (t!("parity.verdict.check-flip"), "check-flip"),
        Diagnosis::Inconsistent => (t!("parity.verdict.inconsistent"), "inconsistent"),
    }
}

/// What Owl concludes about a grid with no gap.
pub fn claim(grid: &Grid) -> Text {
    match grid.diagnose().culprit() {
        Some(place) => t!("parity.reason.flipped", place = place_name(place)),
        None if grid.diagnose() == Diagnosis::Clean => t!("parity.reason.clean"),
        None => t!("parity.reason.no-single-flip"),
    }
}

/// What the checker sees, and what it concludes.
pub fn reasoning(grid: &Grid) -> Text {
    let erased = grid.erasures();
    match grid.diagnose() {
        Diagnosis::Clean => t!("parity.reason.clean"),
        Diagnosis::Erasure(filled) => fillings(&erased, &filled),
        Diagnosis::DataFlip(place) => odd_lines(grid).then(t!("parity.reason.data-flip", place = place_name(place))),
        Diagnosis::CheckFlip(place) => odd_lines(grid).then(t!("parity.reason.check-flip", place = place_name(place))),
        Diagnosis::Inconsistent if erased.is_empty() => odd_lines(grid).then(t!("parity.reason.no-single-flip")),
        Diagnosis::Inconsistent => {
            let asked = if let [gap] = erased[..] { gap_asks(grid, gap) } else { Text::default() };
            asked.then(odd_lines(grid)).then(t!("parity.reason.no-filling", count = erased.len()))
        }
    }
}

fn fillings(erased: &[Place], filled: &Grid) -> Text {
    let forced = erased.iter().filter_map(|&place| {
        Some(t!("parity.reason.forced", place = place_name(place), bit = u8::from(filled.get(place)?)))
    });
    let open = filled.erasures();
    let rest = if open.is_empty() { Text::default() } else { t!("parity.reason.open", places = place_list(&open)) };
    Text::join(forced, " ").then(rest)
}

/// What must be true for the verdict to be.
pub fn promise(diagnosis: Diagnosis) -> Text {
    match diagnosis {
        Diagnosis::Clean => t!("parity.promise.clean"),
        Diagnosis::Erasure(_) => t!("parity.promise.erasure"),
        Diagnosis::DataFlip(_) | Diagnosis::CheckFlip(_) => t!("parity.promise.flip"),
        Diagnosis::Inconsistent => t!("parity.promise.inconsistent"),
    }
}
