//! What can be asked about a grid, and seeded practice.

use alloc::vec;
use alloc::vec::Vec;

use super::{Axis, Diagnosis, Grid, Kind, Line, Place, Round, Shape};
use crate::exercise::Answer;
use crate::rng::Rng;

/// The rows and columns at each level of practice.
const STEPS: [(u32, u32); 5] = [(2, 3), (3, 4), (4, 4), (5, 6), (7, 7)];

/// The number of levels in practice.
pub const LEVELS: u32 = STEPS.len() as u32;

/// What a problem asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    /// The checks that the rows, or the columns, need.
    Checks(Axis),
    /// The 1s that a line shows, with its check.
    Count(Line),
    /// The bit that a line alone asks for in its erased cell.
    Asks(Line),
    /// The one erased bit, unless the grid is inconsistent.
    Bit,
    /// The 1s in every row, or in every column, once any erased bit is filled in.
    Counts(Axis),
    /// The message in the row with this index, after any repair.
    Message(u8),
    /// The flipped digit, unless the grid is clean or inconsistent.
    Culprit,
}

/// A task on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    /// The grid as the learner sees it.
    pub grid: Grid,
    /// What is asked.
    pub task: Task,
}

impl Problem {
    /// The right answer.
    pub fn answer(&self) -> Answer {
        let (grid, shape) = (&self.grid, self.grid.shape());
        match self.task {
            Task::Checks(axis) => self.for_each_line(axis, &|line| grid.data_ones(line) % 2),
            Task::Count(line) => Answer::Number(grid.ones(line).into()),
            Task::Asks(line) => Answer::Number(grid.is_odd(line).into()),
            Task::Counts(axis) => {
                let filled = self.filled();
                self.for_each_line(axis, &|line| filled.ones(line))
            }
            Task::Message(row) => {
                let repaired = grid.repaired();
                let bits = shape.cells_in(Line::row(row)).map(|place| u8::from(repaired.get(place) == Some(true)));
                Answer::Digits(bits.collect())
            }
            Task::Bit | Task::Culprit => match grid.diagnose() {
                Diagnosis::Clean => Answer::Clean,
                Diagnosis::DataFlip(place) | Diagnosis::CheckFlip(place) => Answer::Place(place),
                Diagnosis::Erasure(filled) => {
                    Answer::Number(grid.erasures().iter().any(|&place| filled.get(place) == Some(true)).into())
                }
                Diagnosis::Inconsistent => Answer::Inconsistent,
            },
        }
    }

    /// The grid with its erased digits filled in where they can be, and with any flip left in place.
    pub fn filled(&self) -> Grid {
        if let Diagnosis::Erasure(filled) = self.grid.diagnose() { filled } else { self.grid }
    }

    pub(super) fn for_each_line(&self, axis: Axis, digit: &dyn Fn(Line) -> u8) -> Answer {
        Answer::Digits(self.grid.shape().lines_along(axis).map(digit).collect())
    }
}

/// A kind of practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Writing the checks for a message.
    Checks,
    /// Filling in an erased cell.
    Erasures,
    /// Finding an unmarked flip.
    Flips,
    /// Reading the message back after a repair.
    Messages,
}

impl Topic {
    /// Every topic, in the order that the lesson teaches them.
    pub const ALL: [Self; 4] = [Self::Checks, Self::Erasures, Self::Flips, Self::Messages];
}

/// A grid and the tasks on it, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The grid as the learner sees it.
    pub grid: Grid,
    /// What is asked.
    pub tasks: Vec<Task>,
}

impl Exercise {
    /// Writing both margins of `message`, whose checks are left blank.
    pub fn making_checks(message: Grid) -> Self {
        let grid = message.shape().lines().fold(message, |grid, line| grid.with(Place::Check(line), None));
        Self { grid, tasks: vec![Task::Checks(Axis::Row), Task::Checks(Axis::Column)] }
    }

    /// The work on a printed sheet. With a cell erased: both its counts, the bit, and then every line's
    /// count. Otherwise: every line's count, and then the culprit.
    pub fn for_round(grid: Grid) -> Self {
        let counts = [Task::Counts(Axis::Row), Task::Counts(Axis::Column)];
        let tasks = match grid.erasures().first() {
            Some(place) => place.lines().map(Task::Count).chain([Task::Bit]).chain(counts).collect(),
            None => counts.into_iter().chain([Task::Culprit]).collect(),
        };
        Self { grid, tasks }
    }

    /// Exercise number `index` of `seed`. Levels count from 0 and stop rising at the last.
    pub fn generate(seed: u32, index: u32, level: u32, topic: Topic) -> Self {
        use Kind::{CheckFlip, DataFlip, Disagreement, DoubleFlip, Erasure};
        let rng = &mut Rng::new(seed.into(), index.into());
        let (rows, columns) = STEPS[level.min(LEVELS - 1) as usize];
        let kinds: &[Kind] = match (topic, level) {
            (Topic::Flips, 0) => &[DataFlip],
            (Topic::Flips, _) => &[DataFlip, DataFlip, CheckFlip, DoubleFlip],
            (Topic::Erasures, 1..) => &[Erasure, Erasure, Disagreement],
            (Topic::Messages, 2..) => &[Erasure, DataFlip],
            _ => &[Erasure],
        };
        let kind = rng.pick(kinds).copied().unwrap_or(Erasure);
        let Round { sent, received: grid } = Round::generate(Shape::nearest(rows, columns), kind, rng);
        let sent = sent.unwrap_or(grid);
        let tasks = match (topic, grid.erasures().first(), grid.differences(&sent).first()) {
            (Topic::Checks, ..) => return Self::making_checks(sent),
            (Topic::Erasures, Some(erased), _) => erased.lines().map(Task::Count).chain([Task::Bit]).collect(),
            (Topic::Messages, _, Some(&Place::Data { row, .. })) => vec![Task::Message(row)],
            _ => vec![Task::Culprit],
        };
        Self { grid, tasks }
    }

    /// Each task with the grid.
    pub fn problems(&self) -> impl Iterator<Item = Problem> + '_ {
        self.tasks.iter().map(|&task| Problem { grid: self.grid, task })
    }
}
