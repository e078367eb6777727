//! Reading and marking an answer about a grid.

use alloc::vec::Vec;

use crate::answer::Marked;
use crate::exercise::{self, Answer, Part, Point, Unread};
use crate::fingerprint::hash_of;
use crate::grammar::{self, Lexicon};
use crate::parity::{Axis, Exercise, Problem, Slip, Task};

/// The parts of a generated problem, numbered in the generator's order.
pub fn generated_parts(exercise: &Exercise, point: Point) -> Vec<Part<Problem>> {
    let part = |(problem, number): (Problem, u8)| Part::new(number, key(problem.task), problem).earning(point);
    exercise.problems().zip(1..).map(part).collect()
}

fn key(task: Task) -> &'static str {
    let along = |axis, keys: [&'static str; 2]| keys[usize::from(axis == Axis::Column)];
    match task {
        Task::Checks(axis) => along(axis, ["row-checks", "column-checks"]),
        Task::Count(line) => along(line.axis, ["row-count", "column-count"]),
        Task::Asks(line) => along(line.axis, ["row-asks", "column-asks"]),
        Task::Counts(axis) => along(axis, ["row-counts", "column-counts"]),
        Task::Bit => "bit",
        Task::Message(_) => "message",
        Task::Culprit => "flipped",
    }
}

impl Problem {
    /// The slip behind a wrong answer, with the line that it happened in.
    pub fn slip_behind(&self, wrong: &Answer) -> Option<Slip> {
        let is_about_grids = matches!(
            wrong,
            Answer::Number(_) | Answer::Digits(_) | Answer::Place(_) | Answer::Clean | Answer::Inconsistent
        );
        if is_about_grids && let Marked::Mistake(slip) = self.mark(wrong) { Some(slip) } else { None }
    }
}

impl exercise::Task for Problem {
    fn read(&self, text: &str, words: Lexicon) -> Result<Answer, Unread> {
        Ok(grammar::on_grid(text, self, words)?)
    }

    fn solution(&self) -> Answer {
        self.answer()
    }

    fn fingerprint(&self) -> u32 {
        hash_of(self)
    }

    fn slip(&self, wrong: &Answer) -> Option<&'static str> {
        Some(match self.slip_behind(wrong)? {
            Slip::LeftOutCheck(_) => "left-out-check",
            Slip::AimedForOdd(_) => "aimed-for-odd",
            Slip::CheckAsData => "check-as-data",
            Slip::Swapped => "swapped-rows-and-columns",
            Slip::RepairedInconsistent => "repaired-inconsistent",
            Slip::FalseAlarm => "false-alarm",
            Slip::Overlooked => "overlooked",
            Slip::CountedTheGap => "counted-the-gap",
            Slip::LeftOutRepair => "left-out-repair",
            Slip::BlamedEvenLine(_) => "blamed-even-line",
            Slip::BlamedCheck => "blamed-check",
            Slip::Miscounted(_) => "miscounted",
        })
    }
}
