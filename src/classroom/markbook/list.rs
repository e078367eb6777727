//! A class list as it is pasted: a table, a mail program's line of addresses, or just names.

use one_coin_core::classroom::{ClassList, Heading, is_mail_address};

use super::table::{rows, separator_of};
use crate::text::Text;

pub const MAX_BYTES: usize = 400_000;
pub const MAX_ROWS: usize = 1000;

/// Takes off the number or the bullet of a typed list.
fn unnumbered(line: &str) -> &str {
    let line = line.trim();
    let rest = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let marks: &[char] = if rest.len() < line.len() { &['.', ')'] } else { &['•', '*', '-', '–'] };
    rest.strip_prefix(marks).filter(|rest| rest.starts_with(' ')).unwrap_or(line)
}

/// A name, and then any address that stands with it.
fn name_and_address(entry: &str) -> Vec<String> {
    let trimmed =
        |piece: &str| piece.trim_matches([' ', '"', '\'', ',', ';', '<', '>', '(', ')', '\r', '\n']).to_owned();
    match entry.split([' ', '<', '(', '\n']).map(trimmed).find(|word| is_mail_address(word)) {
        Some(address) => vec![trimmed(&unnumbered(entry).replace(&address, "")), address],
        None => vec![unnumbered(entry).trim_matches('"').into()],
    }
}

fn cells(text: &str) -> Vec<Vec<String>> {
    let lines = || text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    let has_bracketed_address = |piece: &str| piece.rsplit_once('<').is_some_and(|halves| is_mail_address(halves.1));
    if !text.contains('\t') && text.split('>').any(has_bracketed_address) {
        return lines()
            .flat_map(|line| line.split(';'))
            .flat_map(|entry| entry.split('>'))
            .map(name_and_address)
            .collect();
    }
    let (separator, is_one_line) = (separator_of(text), lines().count() == 1);
    let table = Vec::from_iter(
        separator.into_iter().flat_map(|separator| rows(text, separator)).take(MAX_ROWS + 1).map(|row| row.0),
    );
    let all = || table.iter().flatten().map(|cell| cell.trim());
    let is_heading = |cell: &str| Heading::of(cell).is_some();
    let is_data = |cell: &str| {
        is_mail_address(cell) || !cell.is_empty() && !cell.contains(char::is_alphabetic) || is_heading(cell)
    };
    let is_row_of_names = is_one_line
        && separator != Some(b'\t')
        && (all().all(|cell| is_mail_address(cell) || cell.is_empty())
            || !all().any(is_data) && (separator != Some(b',') || all().count() > 2));
    // `Quill, Nora` is one name, and not two columns.
    let are_names = separator == Some(b',')
        && table.iter().all(|row| row.len() <= 3)
        && !all().any(is_data)
        && !text.contains("\",");
    match separator {
        Some(_) if is_row_of_names => all().map(name_and_address).collect(),
        Some(_) if !are_names => table,
        _ => lines().map(name_and_address).collect(),
    }
}

/// The list, or why it is refused.
pub fn read(text: &str) -> Result<ClassList, Text> {
    let too_long = || t!("class.list.too-long", pupils = MAX_ROWS, size = MAX_BYTES / 1000);
    let text = Some(text.trim_start_matches('\u{feff}')).filter(|text| text.len() <= MAX_BYTES).ok_or_else(too_long)?;
    // Excel takes the separator from such a line.
    let cells = cells(text.strip_prefix("sep=").and_then(|rest| rest.get(1..)).unwrap_or(text));
    if cells.len() > MAX_ROWS { Err(too_long()) } else { Ok(ClassList::from_rows(cells)) }
}

/// Whether text that has no code in it is a class list, and not a message.
pub fn is_list(text: &str) -> bool {
    let Ok(list) = read(text) else { return false };
    let is_name = |name: &str| {
        let words = Vec::from_iter(name.split(' '));
        let is_capital = |word: &&&str| !word.starts_with(char::is_lowercase);
        words.len() <= 6
            && 2 * words.iter().filter(is_capital).count() > words.len()
            && !name.contains(['!', '?', ':', '<', '{'])
            && !name.ends_with(',')
    };
    let likely = list.pupils.iter().filter(|pupil| !pupil.address.is_empty() || is_name(&pupil.name)).count();
    likely > usize::from(list.header.is_empty()) && (!list.header.is_empty() || 5 * likely >= 4 * list.pupils.len())
}
