//! Marks an answer, and names the slip behind a wrong one.

use super::shape::in_margin;
use super::{Line, Place, Problem, Task};
use crate::answer::Marked;
use crate::exercise::Answer;

/// The likeliest cause of a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slip {
    /// This line's check is 1, and was not counted.
    LeftOutCheck(Line),
    /// The answer makes this line odd.
    AimedForOdd(Line),
    /// A check was taken for part of the message.
    CheckAsData,
    /// Rows were taken for columns.
    Swapped,
    /// A repair was offered for a grid that has none.
    RepairedInconsistent,
    /// A grid that can be explained was called inconsistent.
    FalseAlarm,
    /// A grid with an odd line was called clean.
    Overlooked,
    /// The erased cell was counted as a 1 before it was known.
    CountedTheGap,
    /// The repaired bit was not counted.
    LeftOutRepair,
    /// The blamed digit lies in this line, which is even.
    BlamedEvenLine(Line),
    /// A check was blamed, although a line across its own is odd too.
    BlamedCheck,
    /// Something else went wrong in this line.
    Miscounted(Line),
}

impl Slip {
    /// The line that it happened in, if it has one.
    pub fn line(self) -> Option<Line> {
        match self {
            Self::LeftOutCheck(line)
            | Self::AimedForOdd(line)
            | Self::BlamedEvenLine(line)
            | Self::Miscounted(line) => Some(line),
            _ => None,
        }
    }
}

impl Problem {
    /// Marks an answer that [`on_grid`](crate::grammar::on_grid) gave.
    pub fn mark(&self, given: &Answer) -> Marked<Slip> {
        let right = self.answer();
        if *given == right {
            return Marked::Correct;
        }
        Marked::Mistake(match (self.task, given, &right) {
            (_, Answer::Clean, _) => Slip::Overlooked,
            (_, _, Answer::Inconsistent) => Slip::RepairedInconsistent,
            (Task::Count(line), &Answer::Number(count), _) => self.count_slip(line, count),
            (Task::Asks(line), ..) => self.bit_slip(line),
            (Task::Bit, ..) => self.erasure_slip(given),
            (_, Answer::Digits(given), Answer::Digits(right)) => self.digits_slip(given, right),
            (_, &Answer::Place(place), _) => self.place_slip(place, &right),
            _ => Slip::FalseAlarm,
        })
    }

    fn is_checked_by_one(&self, line: Line) -> bool {
        self.grid.get(Place::Check(line)) == Some(true)
    }

    fn count_slip(&self, line: Line, count: u32) -> Slip {
        let (grid, other) = (&self.grid, line.transposed());
        let gap = grid.erasures().into_iter().find(|place| place.is_in(line));
        let crossing = gap.and_then(|place| place.lines().find(|&own| own != line));
        let is_count_of = |line: Line| grid.shape().lines().any(|own| own == line) && count == grid.ones(line).into();
        if count == grid.data_ones(line).into() {
            Slip::LeftOutCheck(line)
        } else if gap.is_some() && count == u32::from(grid.ones(line)) + 1 {
            Slip::CountedTheGap
        } else if is_count_of(other) || crossing.is_some_and(is_count_of) {
            Slip::Swapped
        } else {
            Slip::Miscounted(line)
        }
    }

    fn bit_slip(&self, line: Line) -> Slip {
        if self.is_checked_by_one(line) { Slip::LeftOutCheck(line) } else { Slip::AimedForOdd(line) }
    }

    fn erasure_slip(&self, given: &Answer) -> Slip {
        let Some(&Place::Data { row, column }) = self.grid.erasures().first() else { return Slip::FalseAlarm };
        let (row, column) = (Line::row(row), Line::column(column));
        // Without their checks, two lines disagree exactly when one check is 1.
        match (*given == Answer::Inconsistent, self.is_checked_by_one(row), self.is_checked_by_one(column)) {
            (true, row_has_one, column_has_one) if row_has_one == column_has_one => Slip::FalseAlarm,
            (_, false, true) => Slip::LeftOutCheck(column),
            _ => self.bit_slip(row),
        }
    }

    fn digits_slip(&self, given: &[u8], right: &[u8]) -> Slip {
        let index = given.iter().zip(right).position(|(given, right)| given != right).unwrap_or_default() as u8;
        let is = |answer: Answer| matches!(answer, Answer::Digits(digits) if digits == given);
        let is_answer_to = |task| given.len() != right.len() || is(Self { task, ..*self }.answer());
        let filled = self.filled();
        match self.task {
            Task::Checks(axis) if is(self.for_each_line(axis, &|line| 1 - filled.data_ones(line) % 2)) => {
                Slip::AimedForOdd(Line { axis, index })
            }
            Task::Checks(axis) if is_answer_to(Task::Checks(axis.other())) => Slip::Swapped,
            Task::Counts(axis) if is(self.for_each_line(axis, &|line| filled.data_ones(line))) => {
                Slip::LeftOutCheck(Line { axis, index })
            }
            Task::Counts(axis) if is(self.for_each_line(axis, &|line| self.grid.ones(line))) => Slip::LeftOutRepair,
            Task::Counts(axis) if is_answer_to(Task::Counts(axis.other())) => Slip::Swapped,
            Task::Checks(axis) | Task::Counts(axis) => Slip::Miscounted(Line { axis, index }),
            Task::Message(_) if given.len() > right.len() => Slip::CheckAsData,
            Task::Message(row) => self.message_slip(Line::row(row), given),
            _ => Slip::Miscounted(Line::row(index)),
        }
    }

    fn message_slip(&self, row: Line, given: &[u8]) -> Slip {
        let (repaired, shape) = (self.grid.repaired(), self.grid.shape());
        let column = shape.cells_in(row.transposed()).map(|place| u8::from(repaired.get(place) == Some(true)));
        let is_legible_part_kept = (shape.cells_in(row).zip(given))
            .all(|(place, &bit)| self.grid.get(place).is_none_or(|shown| u8::from(shown) == bit));
        if is_legible_part_kept && !self.grid.erasures().is_empty() {
            self.bit_slip(row)
        } else if !is_legible_part_kept && column.eq(given.iter().copied()) {
            Slip::Swapped
        } else {
            Slip::Miscounted(row)
        }
    }

    fn place_slip(&self, place: Place, right: &Answer) -> Slip {
        let shape = self.grid.shape();
        if *right == Answer::Place(place.transposed()) {
            Slip::Swapped
        } else if in_margin(place, shape) {
            Slip::CheckAsData
        } else if shape.number(place).is_none() {
            Slip::Swapped
        } else {
            match place.lines().find(|&line| !self.grid.is_odd(line)) {
                Some(line) if self.is_checked_by_one(line) => Slip::LeftOutCheck(line),
                Some(line) => Slip::BlamedEvenLine(line),
                None => Slip::BlamedCheck,
            }
        }
    }
}
