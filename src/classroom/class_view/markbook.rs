//! One assignment's hand-ins, marked and laid out as pupils against questions.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use one_coin_core::classroom::{Assignment, HandIn, MarkedPart, Outcome, name_key, tidy_name};
use one_coin_core::exercise::OTHER_SLIP;

use crate::outline::Outline;
use crate::text::{Text, has_label, label};

/// A hand-in that the core has marked.
pub struct Marked {
    pub code: String,
    pub hand_in: HandIn,
    pub parts: Vec<MarkedPart>,
}

pub struct Row {
    pub marked: Rc<Marked>,
    /// Of a pupil's hand-ins, the first counts in a quiz, and the last in homework.
    pub is_counted: bool,
    /// Which of the pupil's hand-ins it is, from 1.
    pub ordinal: usize,
    /// How many of them are here.
    pub of_pupil: usize,
    /// Whether the pupil began again elsewhere, so that only the order of adding tells which came first.
    pub is_order_unknown: bool,
}

pub struct Column {
    pub problem: usize,
    pub part: u8,
    /// Such as 3b.
    pub name: String,
    pub title: String,
}

pub struct Slip {
    /// What a pupil did, to follow "9 pupils" or "You".
    pub words: Text,
    pub pupils: usize,
    /// The row and the screen of one that shows it.
    pub example: (usize, usize),
}

pub struct Markbook {
    pub assignment: Assignment,
    /// For each screen, the place of its step.
    pub steps: Vec<usize>,
    pub columns: Vec<Column>,
    /// By name, with a pupil's counted hand-in first.
    pub rows: Vec<Row>,
    /// The commonest first.
    pub slips: Vec<Slip>,
    /// For each screen, its lesson, and its activity's id and title.
    ids: Vec<(String, String, String)>,
}

impl Marked {
    pub fn new(code: String, hand_in: HandIn) -> Self {
        Self { parts: hand_in.mark(), code, hand_in }
    }

    pub fn earned(&self) -> usize {
        self.parts.iter().filter(|part| part.outcome.is_right()).count()
    }

    pub fn outcome(&self, column: &Column) -> Option<Outcome> {
        let from = self.parts.partition_point(|part| part.problem < column.problem);
        let mut parts = self.parts[from..].iter().take_while(|part| part.problem == column.problem);
        parts.find(|part| part.part == column.part).map(|part| part.outcome)
    }
}

pub fn outcome_words(outcome: Outcome) -> Text {
    match outcome {
        Outcome::RightFirst => t!("class.outcome.right-first"),
        Outcome::RightLater => t!("class.outcome.right-later"),
        Outcome::Shown => t!("class.outcome.shown"),
        Outcome::Wrong => t!("class.outcome.wrong"),
        Outcome::NotTried => t!("class.outcome.not-tried"),
    }
}

/// An activity's own words for a slip come before its lesson's. A slip with no known cause has none.
pub fn slip_words((lesson, activity, title): &(String, String, String), slip: &str) -> Option<Text> {
    let keys = [activity, lesson].map(|owner| format!("class.slip.{owner}.{slip}"));
    let own = keys.iter().find(|key| has_label(key)).map(|key| label(key, &[]));
    own.or_else(|| (slip != OTHER_SLIP).then(|| t!("class.slips.unnamed", title)))
}

fn rows(hand_ins: Vec<Rc<Marked>>, is_quiz: bool) -> Vec<Row> {
    let mut pupils = BTreeMap::<String, Vec<Rc<Marked>>>::new();
    hand_ins.into_iter().for_each(|marked| pupils.entry(name_key(&marked.hand_in.name)).or_default().push(marked));
    let of_pupil = |mut all: Vec<Rc<Marked>>| {
        all.sort_by_key(|marked| marked.hand_in.number);
        let (of_pupil, counted) = (all.len(), if is_quiz { 0 } else { all.len() - 1 });
        let is_order_unknown = all.windows(2).any(|pair| pair[0].hand_in.number == pair[1].hand_in.number);
        let row = |(place, marked): (usize, Rc<Marked>)| Row {
            is_counted: place == counted,
            ordinal: usize::from(marked.hand_in.number).max(place + 1),
            of_pupil,
            is_order_unknown,
            marked,
        };
        let mut rows = Vec::from_iter(all.into_iter().enumerate().map(row));
        rows.sort_by_key(|row| !row.is_counted);
        rows
    };
    pupils.into_values().flat_map(of_pupil).collect()
}

impl Markbook {
    pub fn new(assignment: Assignment, hand_ins: Vec<Rc<Marked>>, outline: &Outline) -> Self {
        let steps = Vec::from_iter(assignment.problems(1).iter().map(|problem| problem.step));
        let items = Vec::from_iter(steps.iter().map(|&step| outline.step_numbered(assignment.steps[step].id)));
        let mut asked = vec![Vec::new(); steps.len()];
        for part in hand_ins.iter().flat_map(|marked| &marked.parts) {
            if !asked[part.problem].contains(&part.part) {
                asked[part.problem].push(part.part);
            }
        }
        let mut columns = Vec::new();
        for (problem, parts) in asked.iter().enumerate() {
            for (&part, letter) in parts.iter().zip('a'..) {
                let name = format!("{}{}", problem + 1, String::from_iter((parts.len() > 1).then_some(letter)));
                let title = items[problem].map(|(_, item)| item.title.clone()).unwrap_or_default();
                columns.push(Column { problem, part, name, title });
            }
        }
        let ids = items.iter().map(|item| {
            item.map(|(lesson, item)| (lesson.name.clone(), item.id.clone(), item.title.clone())).unwrap_or_default()
        });
        let rows = rows(hand_ins, assignment.is_quiz());
        let mut book = Self { ids: ids.collect(), assignment, steps, columns, rows, slips: Vec::new() };
        book.slips = book.count_slips();
        book
    }

    pub fn counted(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.is_counted)
    }

    /// Each of a pupil's slips once, with a screen on which it was made.
    pub fn slips_of(&self, marked: &Marked) -> Vec<(Text, usize)> {
        let mut slips: Vec<(Text, usize)> = Vec::new();
        for (problem, slip) in marked.parts.iter().flat_map(|part| part.slips.iter().map(|slip| (part.problem, slip))) {
            let words = slip_words(&self.ids[problem], slip);
            slips.extend(
                words.filter(|words| slips.iter().all(|known| known.0 != *words)).map(|words| (words, problem)),
            );
        }
        slips
    }

    fn count_slips(&self) -> Vec<Slip> {
        let mut slips: Vec<Slip> = Vec::new();
        for (place, row) in self.rows.iter().enumerate().filter(|(_, row)| row.is_counted) {
            let is_left_wrong = |marked: &Marked, screen| {
                marked
                    .parts
                    .iter()
                    .any(|part| part.problem == screen && part.outcome == Outcome::Wrong && !part.slips.is_empty())
            };
            for (words, screen) in self.slips_of(&row.marked) {
                let Some(slip) = slips.iter_mut().find(|slip| slip.words == words) else {
                    slips.push(Slip { words, pupils: 1, example: (place, screen) });
                    continue;
                };
                slip.pupils += 1;
                // An answer that was put right no longer shows the slip on its board.
                if !is_left_wrong(&self.rows[slip.example.0].marked, slip.example.1) {
                    slip.example = (place, screen);
                }
            }
        }
        slips.sort_by_key(|slip| std::cmp::Reverse(slip.pupils));
        slips
    }

    /// The names on the class list that have no hand-in. The order of a name's words doesn't matter.
    pub fn missing(&self, roster: &str) -> Vec<String> {
        let words =
            |name: &str| BTreeSet::from_iter(name.split([',', ';', '"']).flat_map(str::split_whitespace).map(name_key));
        let mut known = BTreeSet::from_iter(self.counted().map(|row| words(&row.marked.hand_in.name)));
        roster.lines().map(tidy_name).filter(|name| !words(name).is_empty() && known.insert(words(name))).collect()
    }
}
