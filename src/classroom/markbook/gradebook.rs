//! Marks as the file that Canvas or Moodle imports, when the class list is its export.

use one_coin_core::classroom::{Heading, Origin, name_key};

use super::book::{Book, Work};
use super::export::{notes, own_cells};
use super::table::{Cell, Table};
use crate::text::Text;

/// Canvas reads these words in any language.
const POINTS_POSSIBLE: &str = "    Points Possible";

/// There is none for a list from anywhere else, and Moodle's holds one assignment.
pub fn table(book: &Book, works: &[&Work]) -> Option<Table> {
    match (book.list.origin, works) {
        (Origin::Canvas, _) => Some(canvas(book, works)),
        (Origin::Moodle, [work]) => Some(moodle(book, work)),
        _ => None,
    }
}

/// The people with marks in `works` who are not on the list, whom a gradebook can't place.
pub fn strangers<'a>(book: &'a Book, works: &'a [&Work]) -> impl Iterator<Item = usize> + 'a {
    let unlisted = book.people[book.register.listed..].iter().copied();
    unlisted.filter(|person| works.iter().any(|work| work.handed.contains_key(person)))
}

/// A number with up to two decimals, in hundredths.
fn hundredths(text: &str) -> Option<usize> {
    let (whole, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
    Some(usize::from(whole.parse::<u16>().ok()?) * 100 + format!("{decimals}00").get(..2)?.parse::<usize>().ok()?)
}

fn decimal(hundredths: usize) -> Cell {
    let (whole, rest) = (hundredths / 100, hundredths % 100);
    if rest == 0 { Cell::Number(whole) } else { Cell::Text(format!("{whole}.{rest:02}")) }
}

/// Other assignments' columns are left out, since importing them would put old marks back. Canvas asks who a
/// stranger is, and would make an assignment of a column of notes.
fn canvas(book: &Book, works: &[&Work]) -> Table {
    let header = &book.list.header;
    let is_own = |heading: &&String| {
        [
            "student",
            "lastname",
            "firstname",
            "id",
            "sis user id",
            "sis login id",
            "integration id",
            "root account",
            "section",
        ]
        .contains(&name_key(heading).as_str())
    };
    let own = header.iter().take_while(is_own).count().max(2);
    let totals = book.list.skipped.iter().find(|row| row.iter().take(own).any(|cell| cell == POINTS_POSSIBLE.trim()));
    // An assignment that Canvas has already is `Title (id)`, and keeps its own total.
    let column = |work: &&Work| {
        let is_same = |heading: &String| {
            heading.rsplit_once(" (").is_some_and(|halves| name_key(halves.0) == name_key(&work.title))
        };
        let known = header.iter().position(is_same);
        let total = known.and_then(|column| hundredths(&totals?[column])).filter(|&total| total > 0);
        // Canvas would take a number in brackets for an id.
        let new = || work.title.replace(['(', ')'], "");
        (known.map_or_else(new, |column| header[column].clone()), total.unwrap_or(100 * work.possible))
    };
    let columns = Vec::from_iter(works.iter().map(column));
    let mut possible = vec![Cell::EMPTY; own];
    possible[0] = Cell::Text(POINTS_POSSIBLE.into());
    let mut table = vec![
        header[..own].iter().chain(columns.iter().map(|column| &column.0)).cloned().map(Cell::Text).collect(),
        possible.into_iter().chain(columns.iter().map(|column| decimal(column.1))).collect(),
    ];
    for person in (0..book.register.listed).chain(strangers(book, works)) {
        let mark = |(work, column): (&&Work, &(String, usize))| {
            let points = work.handed.get(&person)?.entry().points();
            Some(decimal((points.earned * column.1 + points.possible / 2).checked_div(points.possible)?))
        };
        let marks = works.iter().zip(&columns).map(|pair| mark(pair).unwrap_or(Cell::EMPTY));
        table.push(own_cells(book, person).into_iter().take(own).chain(marks).collect());
    }
    table
}

/// Moodle imports only the columns that the teacher picks, and a new item there is out of 100. It takes an empty cell
/// as an order to erase a mark, so a pupil with none is left out. It refuses a file with a stranger in it, so their marks
/// go into the heading of the notes. Its export's time stamp would make it refuse a second import.
fn moodle(book: &Book, work: &Work) -> Table {
    let (list, works) = (&book.list, [work]);
    let address = list.header.iter().position(|heading| Heading::of(heading) == Some(Heading::Address));
    let own = address.map_or(3, |place| place.max(2) + 1);
    let points = |person: usize| work.handed.get(&person).map(|handed| handed.entry().points());
    let left_out = strangers(book, &works).filter_map(|person| {
        let (name, points) = (book.name(person), points(person)?);
        Some(t!("class.csv.left-out", name, title = work.title, earned = points.earned, possible = points.possible))
    });
    let locked = book.locked.iter().map(|name| t!("class.csv.note-on", title = name, note = t!("class.remark.locked")));
    let about_notes = left_out.chain(locked).reduce(Text::then);
    let titles = [
        t!("class.csv.title-out-of", title = work.title, possible = work.possible),
        t!("class.csv.skill", skill = work.title),
        about_notes.map_or(t!("class.csv.notes"), |note| t!("class.csv.note-on", title = t!("class.csv.notes"), note)),
    ];
    let header = list.header.iter().take(own).cloned().map(Cell::Text).chain(titles.map(Cell::from));
    let row = |person: usize| {
        let marks = points(person).map(|points| [points.earned, points.percent()].map(Cell::Number))?;
        let cells = own_cells(book, person).into_iter().take(own);
        Some(cells.chain(marks).chain([notes(book, &works, person).into()]).collect())
    };
    [header.collect()].into_iter().chain((0..book.register.listed).filter_map(row)).collect()
}
