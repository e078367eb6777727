//! Has the core read and mark an answer about a grid, and puts the outcome into words.

use one_coin_core::answer::{Marked, Unreadable};
use one_coin_core::parity::{Answer, Axis, Line, Misread, Place, Problem, Slip, Task, Vocabulary};

use super::words::{line_name, line_reading, place_name};
use crate::text::Text;
use crate::widgets::question::{Marker, Verdict, unreadable, with_words};

/// The place of "inconsistent" among a bit's choices, after 0 and 1.
pub const INCONSISTENT_CHOICE: &str = "2";

pub fn read(problem: &Problem, text: &str) -> Result<Answer, Misread> {
    let lists = [
        t!("parity.words.row"),
        t!("parity.words.column"),
        t!("parity.words.check"),
        t!("parity.words.clean"),
        t!("parity.words.inconsistent"),
    ];
    let [row, column, check, clean, inconsistent] = &lists.map(|list| list.plain());
    with_words(|&numbers| problem.read(text, &Vocabulary { numbers, row, column, check, clean, inconsistent }))
}

/// An answer as text that reads back as itself.
pub fn written(answer: &Answer) -> Text {
    match answer {
        Answer::Number(number) => Text::of(number),
        Answer::Digits(digits) => Text::join(digits, " "),
        Answer::Place(place) => place_name(*place),
        Answer::Clean => t!("parity.say.clean"),
        Answer::Inconsistent => t!("parity.say.inconsistent"),
    }
}

pub struct GridMarker {
    pub problem: Problem,
    pub is_choice: bool,
    pub praise: Text,
}

impl Marker for GridMarker {
    fn mark(&self, text: &str, _: u8) -> Verdict {
        let answer = match text {
            "" if self.is_choice => return Verdict::Unreadable(t!("answer.expect-choice")),
            INCONSISTENT_CHOICE if self.is_choice => Ok(Answer::Inconsistent),
            _ => read(&self.problem, text),
        };
        match answer.map(|answer| self.problem.mark(&answer)) {
            // The learner has most likely typed the counts.
            Err(cause @ Misread::Number(Unreadable::NotBinary)) if matches!(self.problem.task, Task::Checks(_)) => {
                Verdict::Unreadable(misread(cause).then(t!("parity.expect.checks")))
            }
            Err(cause) => Verdict::Unreadable(misread(cause).then(expected(&self.problem))),
            Ok(Marked::Correct) => Verdict::Correct(self.praise.clone()),
            Ok(Marked::Mistake(slip)) => Verdict::Wrong(explain(&self.problem, slip)),
        }
    }

    fn reading(&self, text: &str) -> Text {
        let answer = (self.problem.task == Task::Culprit).then(|| read(&self.problem, text).ok()).flatten();
        answer.map(|answer| t!("parity.read-as", answer = written(&answer))).unwrap_or_default()
    }
}

fn misread(cause: Misread) -> Text {
    match cause {
        Misread::Number(Unreadable::NotBinary) => t!("parity.misread.not-a-bit"),
        Misread::Number(cause) => unreadable(cause),
        Misread::Length(count) => t!("parity.misread.length", count),
        Misread::OffTheGrid => t!("parity.misread.off-the-grid"),
        _ => t!("parity.misread.not-a-place"),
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
