//! How an answer about a grid is read back, refused or explained.

use one_coin_core::exercise::{Answer, Unread};
use one_coin_core::grammar::Unclear;
use one_coin_core::parity::{Axis, Line, Place, Problem, Slip, Task};

use super::names::{line_name, line_reading, place_name};
use super::prompts::wording;
use crate::prelude::*;

impl Worded for Problem {
    fn wording(&self) -> Wording {
        wording(self)
    }

    fn explain(&self, wrong: &Answer, _: u8) -> Text {
        self.slip_behind(wrong).map(|slip| explain(self, slip)).unwrap_or_default()
    }

    fn written(&self, answer: &Answer) -> Text {
        match answer {
            Answer::Number(number) => Text::of(number),
            Answer::Digits(digits) => Text::join(digits, " "),
            Answer::Place(place) => place_name(*place),
            Answer::Clean => t!("parity.say.clean"),
            _ => t!("parity.say.inconsistent"),
        }
    }

    fn refusal(&self, cause: &Unread, _: &str) -> Text {
        match (cause, self.task) {
            // The learner has most likely typed the counts.
            (Unread::Unclear(Unclear::NotBinary), Task::Checks(_)) => {
                t!("parity.misread.not-a-bit").then(t!("parity.expect.checks"))
            }
            (Unread::Unclear(Unclear::NotBinary), _) => t!("parity.misread.not-a-bit").then(expected(self)),
            (Unread::Unclear(Unclear::Malformed), Task::Culprit) => {
                t!("parity.misread.not-a-place").then(expected(self))
            }
            _ => unclear(cause).then(expected(self)),
        }
    }
}

fn expected(Problem { grid, task }: &Problem) -> Text {
    let shape = grid.shape();
    match *task {
        Task::Count(_) => t!("answer.expect-count"),
        Task::Asks(_) | Task::Bit => t!("parity.expect.bit"),
        Task::Checks(axis) => t!("parity.expect.bits", count = shape.count(axis)),
        Task::Message(_) => t!("parity.expect.bits", count = shape.columns()),
        Task::Counts(axis) => t!("parity.expect.counts", count = shape.count(axis)),
        Task::Culprit => t!("parity.expect.place", rows = shape.rows(), columns = shape.columns()),
    }
}

fn explain(Problem { grid, task }: &Problem, slip: Slip) -> Text {
    match (slip, *task) {
        (Slip::LeftOutCheck(line), Task::Culprit) => {
            t!("parity.slip.even-with-check", line = line_name(line), count = grid.ones(line))
        }
        (Slip::LeftOutCheck(line), Task::Message(_)) => {
            t!("parity.slip.repaired-without-check", line = line_name(line))
        }
        (Slip::LeftOutCheck(line), _) => t!("parity.slip.left-out-check", line = line_name(line)),
        (Slip::AimedForOdd(line), _) => t!("parity.slip.aimed-for-odd", line = line_name(line)),
        (Slip::CheckAsData, Task::Message(row)) => {
            let check = Place::Check(Line::row(row));
            t!("parity.slip.check-in-message", check = place_name(check), count = grid.shape().columns())
        }
        (Slip::CheckAsData, _) => t!("parity.slip.check-as-cell"),
        (Slip::Swapped, Task::Checks(Axis::Row) | Task::Counts(Axis::Row)) => t!("parity.slip.columns-for-rows"),
        (Slip::Swapped, Task::Checks(_) | Task::Counts(_)) => t!("parity.slip.rows-for-columns"),
        (Slip::Swapped, _) => t!("parity.slip.swapped"),
        (Slip::RepairedInconsistent, Task::Bit) => t!("parity.slip.repaired-erasure"),
        (Slip::RepairedInconsistent, _) => t!("parity.slip.repaired-flip"),
        (Slip::FalseAlarm, _) => t!("parity.slip.false-alarm"),
        (Slip::Overlooked, _) => t!("parity.slip.overlooked"),
        (Slip::CountedTheGap, _) => t!("parity.slip.counted-the-gap"),
        (Slip::LeftOutRepair, _) => t!("parity.slip.left-out-repair"),
        (Slip::BlamedEvenLine(line), _) => t!("parity.slip.even-line", line = line_name(line), count = grid.ones(line)),
        (Slip::Miscounted(line), Task::Count(_)) => t!("parity.slip.count-again", line = line_name(line)),
        (Slip::Miscounted(line), _) => t!("parity.slip.look-again").then(line_reading(grid, line)),
        _ => t!("parity.slip.blamed-check"),
    }
}
