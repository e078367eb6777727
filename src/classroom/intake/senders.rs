//! Whom a form or a course site says each code is from.

use one_coin_core::classroom::{Found, MAX_NAME_CHARS, is_mail_address, name_columns, name_key, tidy_name};

use crate::classroom::markbook::table::{rows, separator_of};

/// A name and an address, either of which may be empty.
type Sender = (String, String);

#[derive(Default)]
pub struct Senders {
    /// Of the whole file.
    file: Sender,
    /// Each row's last line, and its sender.
    rows: Vec<(usize, Sender)>,
}

fn short(name: &str) -> String {
    tidy_name(name).chars().take(2 * MAX_NAME_CHARS).collect()
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Moodle has `Nora Quill_12_assignsubmission_…`, and Canvas `quillnora_12_text.html` or `quillnora_LATE_12_34_…`.
fn of_path(path: &str) -> Option<Sender> {
    if let Some((before, _)) = path.split_once("_assignsubmission") {
        return Some((short(before.rsplit('/').next()?.rsplit_once('_')?.0), String::new()));
    }
    match Vec::from_iter(path.rsplit('/').next()?.split('_').filter(|piece| !piece.eq_ignore_ascii_case("late")))[..] {
        [name, id, next, ref rest @ ..]
            if name.chars().all(char::is_lowercase)
                && is_number(id)
                && (next == "text.html" || is_number(next) && !rest.is_empty()) =>
        {
            Some((short(name), id.into()))
        }
        _ => None,
    }
}

fn of_rows(text: &str, first_code: usize) -> Option<Vec<(usize, Sender)>> {
    let separator = separator_of(text)?;
    let (mut senders, mut columns, mut line, mut start) = (Vec::new(), Vec::new(), 1, 0);
    for (cells, end) in rows(text, separator) {
        // The reader stops just after the row's own line break, or after the first byte of it.
        let last = end.saturating_sub(1).max(start);
        line += text.as_bytes()[start..last].iter().filter(|&&byte| byte == b'\n').count();
        start = last;
        if line < first_code && columns.is_empty() {
            columns = name_columns(&cells);
        }
        let name = Vec::from_iter(columns.iter().filter_map(|&column| cells.get(column)).map(String::as_str)).join(" ");
        let address = cells.iter().map(|cell| cell.trim()).find(|cell| cell.len() <= 254 && is_mail_address(cell));
        let name = if name.to_ascii_uppercase().contains("OC1HW") { String::new() } else { short(&name) };
        senders.push((line, (name, address.unwrap_or_default().to_lowercase())));
    }
    Some(senders)
}

impl Senders {
    pub fn new(path: &str, text: &str, found: &[Found]) -> Self {
        let Some(first) = found.first() else { return Self::default() };
        let mut names = found.iter().map(|found| name_key(&found.name)).filter(|name| !name.is_empty());
        let is_one_pupil = names.next().is_none_or(|one| names.all(|other| other == one));
        match of_path(path).filter(|_| is_one_pupil) {
            Some(file) => Self { file, rows: Vec::new() },
            None => Self { file: Sender::default(), rows: of_rows(text, first.line).unwrap_or_default() },
        }
    }

    pub fn on(&self, line: usize) -> Sender {
        self.rows.get(self.rows.partition_point(|row| row.0 < line)).map_or(&self.file, |row| &row.1).clone()
    }
}
