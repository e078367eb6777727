//! A markbook for a spreadsheet.

use super::markbook::{Markbook, Row, outcome_words};
use crate::text::Text;

/// Excel reads a file as UTF-8 only if it begins with this.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
fn cell(text: String) -> String {
    if text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) { format!("'{text}") } else { text }
}

fn line(cells: impl IntoIterator<Item = String>) -> String {
    let separator = t!("class.csv.separator").plain().bytes().next().unwrap_or(b',');
    let mut writer =
        csv::WriterBuilder::new().delimiter(separator).terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    writer.write_record(cells.into_iter().map(cell)).expect("memory takes any record");
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
}

/// A line for each pupil's counted hand-in, and then one for each name in `missing`.
pub fn write(book: &Markbook, missing: &[String]) -> String {
    let headings = [
        t!("class.csv.name"),
        t!("class.csv.points"),
        t!("class.csv.out-of"),
        t!("class.csv.percent"),
        t!("class.csv.hand-ins"),
    ];
    let questions = book.columns.iter().map(|column| format!("{} {}", column.name, column.title));
    let headings = line(headings.iter().map(Text::plain).chain(questions).chain([t!("class.csv.slips").plain()]));
    let of_pupil = |Row { marked, of_pupil, .. }: &Row| {
        let (earned, possible) = (marked.earned(), marked.parts.len());
        let numbers = [earned, possible, (100 * earned + possible / 2).checked_div(possible).unwrap_or(100), *of_pupil];
        let outcomes =
            book.columns.iter().map(|column| marked.outcome(column).map(outcome_words).unwrap_or_default().plain());
        let slips = Text::join(book.slips_of(marked).into_iter().map(|slip| slip.0), "; ").plain();
        line(
            [marked.hand_in.name.clone()]
                .into_iter()
                .chain(numbers.map(|number| number.to_string()))
                .chain(outcomes)
                .chain([slips]),
        )
    };
    let of_missing = |name: &String| {
        let cells = [name.as_str(), "", "", "", "0"].into_iter().chain(std::iter::repeat_n("", book.columns.len() + 1));
        line(cells.map(String::from))
    };
    let lines = book.counted().map(of_pupil).chain(missing.iter().map(of_missing));
    format!("{BYTE_ORDER_MARK}{headings}{}", String::from_iter(lines))
}
