//! A class list, from the cells of whatever table a teacher has.

use alloc::string::String;
use alloc::vec::Vec;

use super::name::{name_key, tidy_name};
use super::notice::is_mail_address;
use crate::classroom::ordering::sorted;

/// A title may stand above the header, in at most this many rows.
const MAX_TITLE_ROWS: usize = 5;

/// What a column holds, by its heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// A whole name, or the family name if there is a column of given names.
    Name,
    /// A given name.
    Given,
    /// A family name.
    Family,
    /// An e-mail address.
    Address,
    /// A number or a login.
    Id,
}

/// As schools' systems write them, whatever the page's language, with only their letters kept.
const HEADINGS: [(Heading, &str); 5] = [
    (
        Heading::Name,
        "name names fullname yourname student students studentname pupil pupils pupilname learner displayname \
         nombre nombres nombrecompleto nombreyapellidos apellidosynombre apellidosnombre alumno alumna alumnoa alumnos \
         estudiante estudiantes schuler schulerin schulerinnen vollstandigername nameandsurname",
    ),
    (Heading::Given, "first firstname givenname forename preferredname legalforename vorname rufname"),
    (
        Heading::Family,
        "last lastname surname familyname legalsurname nachname familienname apellido apellidos primerapellido \
         segundoapellido",
    ),
    (
        Heading::Address,
        "email mail emailaddress studentemail username emailadresse correo correoelectronico direcciondecorreo \
         direcciondecorreoelectronico",
    ),
    (Heading::Id, "id idnumber studentid studentnumber sisuserid sisloginid numerodeid idnummer"),
];

/// The third of Moodle's columns. An institution and a department follow it.
const MOODLE_IDS: [&str; 3] = ["idnumber", "numerodeid", "idnummer"];

/// Where a list came from, which decides how marks go back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// Anywhere else.
    #[default]
    Plain,
    /// Canvas's gradebook.
    Canvas,
    /// Moodle's.
    Moodle,
}

/// A row of a class list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pupil {
    /// In the list's spelling.
    pub name: String,
    /// In small letters, or empty.
    pub address: String,
    /// The row as it came, with a cell for each column.
    pub cells: Vec<String>,
}

/// A table of pupils, and how it was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClassList {
    /// Where it came from.
    pub origin: Origin,
    /// Empty if it had none.
    pub header: Vec<String>,
    /// The places of the columns that make a name.
    pub name_columns: Vec<usize>,
    /// In the list's order.
    pub pupils: Vec<Pupil>,
    /// The rows that are neither the header nor a pupil, such as a title or Canvas's totals.
    pub skipped: Vec<Vec<String>>,
}

fn letters(cell: &str) -> String {
    name_key(cell).chars().filter(|letter| letter.is_alphanumeric()).collect()
}

impl Heading {
    /// What a column with this heading holds, if it is known.
    pub fn of(cell: &str) -> Option<Self> {
        let word = letters(Some(cell).filter(|cell| cell.len() <= 60)?);
        HEADINGS.iter().find(|known| known.1.split(' ').any(|known| known == word)).map(|known| known.0)
    }
}

/// The columns that make a name, by a header.
pub fn name_columns(header: &[String]) -> Vec<usize> {
    let kinds = Vec::from_iter(header.iter().map(|cell| Heading::of(cell)));
    let first = |kind| kinds.iter().position(|&other| other == Some(kind));
    let families = Vec::from_iter((0..kinds.len()).filter(|&place| kinds[place] == Some(Heading::Family)));
    let columns = match (first(Heading::Given), first(Heading::Name)) {
        (Some(given), name) if families.is_empty() => name.into_iter().chain([given]).collect(),
        (given, name) => Vec::from_iter(given.or(name).into_iter().chain(families)),
    };
    sorted(columns, |&column| column)
}

/// With no header: the first column of words, and the next one too if those are single words.
fn guess_name_columns(rows: &[Vec<String>], width: usize) -> Vec<usize> {
    let mostly = |column: usize, test: &dyn Fn(&str) -> bool| {
        2 * rows.iter().filter(|row| test(&row[column])).count() > rows.len()
    };
    let has_words =
        |cell: &str| !cell.contains('@') && cell.chars().filter(|letter| letter.is_alphabetic()).count() > 1;
    let is_name = |cell: &str| has_words(cell) && !cell.contains(|letter: char| letter.is_ascii_digit());
    let varies = |column: usize| rows.len() < 3 || rows.iter().any(|row| row[column] != rows[0][column]);
    let tests: [&dyn Fn(&str) -> bool; 3] = [&is_name, &has_words, &is_mail_address];
    let first = tests.iter().find_map(|test| (0..width).find(|&column| mostly(column, test) && varies(column)));
    let first = first.unwrap_or(0);
    let next = Some(first + 1).filter(|&next| next < width && mostly(next, &is_name) && varies(next));
    let is_whole = |cell: &str| cell.contains([' ', ',']);
    // Two family names may stand before a given name, so only a column that is always a whole name stands alone.
    let is_alone = rows.iter().all(|row| is_whole(&row[first]));
    [first].into_iter().chain(next.filter(|_| !is_alone)).collect()
}

fn origin_of(header: &[String]) -> Origin {
    let words = Vec::from_iter(header.iter().take(6).map(|cell| letters(cell)));
    match &Vec::from_iter(words.iter().map(String::as_str))[..] {
        ["student", "id", rest @ ..] | ["lastname", "firstname", "id", rest @ ..]
            if rest.iter().any(|word| ["section", "sisuserid", "sisloginid"].contains(word)) =>
        {
            Origin::Canvas
        }
        [_, _, id, _, ..] if MOODLE_IDS.contains(id) && name_columns(header) == [0, 1] => Origin::Moodle,
        _ => Origin::Plain,
    }
}

impl ClassList {
    /// Finds the header, the names and the addresses. Empty rows are dropped.
    pub fn from_rows(mut rows: Vec<Vec<String>>) -> Self {
        rows.iter_mut().flatten().for_each(|cell| *cell = tidy_name(cell));
        rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
        let width = rows
            .iter()
            .filter_map(|row| row.iter().rposition(|cell| !cell.is_empty()))
            .max()
            .map_or(0, |last| last + 1);
        rows.iter_mut().for_each(|row| row.resize(width, String::new()));

        let mut list = Self::default();
        let filled = |row: &Vec<String>| row.iter().filter(|cell| !cell.is_empty()).count();
        let is_header = |row: &Vec<String>| {
            filled(row) >= width.min(2)
                && row.iter().any(|cell| Heading::of(cell).is_some())
                && !row.iter().any(|cell| is_mail_address(cell))
        };
        // Only a sparse row can be a title, so that a pupil called Last takes no classmates with her.
        let titles =
            rows.iter().take(MAX_TITLE_ROWS).take_while(|row| !is_header(row) && (width == 1 || filled(row) < width));
        let titles = titles.count();
        if rows.get(titles).is_some_and(is_header) && (width > 1 || titles < 2) {
            list.skipped = rows.drain(..titles).collect();
            list.header = rows.remove(0);
        }
        list.origin = origin_of(&list.header);
        list.name_columns = name_columns(&list.header);
        if list.name_columns.is_empty() && width > 0 {
            list.name_columns = guess_name_columns(&rows, width);
        }
        for cells in rows {
            let name = tidy_name(&Vec::from_iter(list.name_columns.iter().map(|&column| &*cells[column])).join(" "));
            let address =
                cells.iter().find(|cell| is_mail_address(cell)).map(|cell| cell.to_lowercase()).unwrap_or_default();
            let is_canvas_row = list.origin == Origin::Canvas
                && (name.is_empty() || ["pointspossible", "studenttest"].contains(&letters(&name).as_str()));
            let name = if name_key(&name).is_empty() { address.clone() } else { name };
            if name.is_empty() || is_canvas_row || cells == list.header {
                list.skipped.push(cells);
            } else {
                list.pupils.push(Pupil { name, address, cells });
            }
        }
        list
    }

    /// How many columns it has.
    pub fn width(&self) -> usize {
        self.pupils.first().map_or(0, |pupil| pupil.cells.len())
    }
}
