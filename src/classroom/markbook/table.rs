//! Text with separators in it, to and from rows of cells.

use csv::{ReaderBuilder, Terminator, WriterBuilder};

pub use crate::host::sheets::Cell;

/// Excel reads a file as UTF-8 only if it begins with this.
const BYTE_ORDER_MARK: &str = "\u{feff}";
pub const MAX_COLUMNS: usize = 300;
const SAMPLED_ROWS: usize = 12;

pub type Table = Vec<Vec<Cell>>;

impl Cell {
    pub const EMPTY: Self = Self::Text(String::new());
}

impl From<crate::text::Text> for Cell {
    fn from(text: crate::text::Text) -> Self {
        Self::Text(text.as_typed())
    }
}

/// Each row, with the place in `text` where it ends.
pub fn rows(text: &str, separator: u8) -> impl Iterator<Item = (Vec<String>, usize)> {
    let mut reader =
        ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let mut record = csv::ByteRecord::new();
    std::iter::from_fn(move || {
        reader.read_byte_record(&mut record).ok()?.then_some(())?;
        let cells = record.iter().take(MAX_COLUMNS).map(|cell| String::from_utf8_lossy(cell).into());
        Some((cells.collect(), reader.position().byte() as usize))
    })
}

/// The separator that parts most of the first rows, if any does. Names hold commas, so the others come first.
pub fn separator_of(text: &str) -> Option<u8> {
    (*b"\t;,|").into_iter().find(|&separator| {
        let widths = Vec::from_iter(rows(text, separator).take(SAMPLED_ROWS).map(|row| row.0.len()));
        let parted = widths.iter().filter(|&&width| width > 1).count();
        parted > 0 && (2 * parted >= widths.len() || widths.last() > Some(&2))
    })
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
fn guarded(cell: &Cell) -> String {
    match cell {
        Cell::Number(number) => number.to_string(),
        Cell::Text(text) if text.starts_with(['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠']) => {
            format!("'{text}")
        }
        Cell::Text(text) => text.clone(),
    }
}

pub fn to_csv(table: &Table, separator: u8) -> String {
    let mut writer = WriterBuilder::new()
        .delimiter(separator)
        .flexible(true)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in table {
        writer.write_record(row.iter().map(guarded)).ok();
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
}
