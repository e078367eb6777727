//! Feedback on a hand-in is an assignment of its own: a comment, the pupil's slip, and fresh problems like it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use base64ct::{Base64UrlUnpadded, Encoding};
use serde::{Deserialize, Serialize};

use super::assignment::{Assignment, Problem, Step, exercise_numbered};
use super::hand_in::{HandIn, MarkedPart, Outcome, PartWork};
use super::notice::Notice;
use crate::exercise::{Answer, OTHER_SLIP, Source, Task};

const FRESH_PROBLEMS: u8 = 3;

/// One of a pupil's problems, with what they got wrong in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    step: u32,
    source: Source,
    /// For each part by its number, the last wrong answer, or else the right one if that was given.
    answers: Vec<Option<Answer>>,
}

impl Slip {
    pub(super) fn read(text: &str) -> Option<Self> {
        let slip: Self = postcard::from_bytes(&Base64UrlUnpadded::decode_vec(text).ok()?).ok()?;
        (!slip.problem().parts().is_empty()).then_some(slip)
    }

    pub(super) fn text(&self) -> String {
        Base64UrlUnpadded::encode_string(&postcard::to_allocvec(self).unwrap_or_default())
    }

    /// The problem as the pupil had it. It belongs to no step of the feedback.
    pub fn problem(&self) -> Problem {
        Problem { step: 0, exercise: exercise_numbered(self.step), source: self.source.clone() }
    }

    /// The answers, in the order of the parts' numbers.
    pub fn work(&self) -> Vec<PartWork> {
        self.answers.iter().map(|answer| PartWork::of(answer.as_slice())).collect()
    }
}

/// The part that feedback goes back to: one that cost its point, if it can, and with a slip that has a name.
pub fn most_telling(marks: &[MarkedPart]) -> Option<&MarkedPart> {
    let rank = |part: &&MarkedPart| {
        (part.slips.is_empty(), part.outcome.is_right(), part.slips.iter().all(|&slip| slip == OTHER_SLIP))
    };
    marks.iter().filter(|part| part.outcome != Outcome::RightFirst).min_by_key(rank)
}

impl HandIn {
    fn slip_on(&self, place: usize, problem: &Problem) -> Slip {
        let mut answers = Vec::new();
        for part in problem.parts() {
            let work = self.work_on(place, part.number).cloned().unwrap_or_default();
            let wrong = [&work.last, &work.first].into_iter().flatten().find(|&given| *given != part.ask.solution());
            answers.resize(answers.len().max(part.number.into()), None);
            answers[usize::from(part.number) - 1] = wrong.or(work.last.as_ref()).cloned();
        }
        Slip { step: self.assignment.steps[problem.step].id, source: problem.source.clone(), answers }
    }

    /// The homework that answers this hand-in. With no slip in it, the problems are like its last one.
    /// There is none if nothing was asked.
    pub fn feedback(&self, title: String, comment: String) -> Option<Assignment> {
        let (marks, problems) = (self.mark(), self.problems());
        let telling = most_telling(&marks);
        let place = telling.or(marks.last())?.problem;
        let problem = &problems[place];
        let mut step = self.assignment.steps[problem.step].clone();
        if !step.can_be_generated() {
            step = Step::new(&format!("{}-practice", problem.exercise?.id().split('-').next()?));
        } else if problem.source.topic < problem.exercise?.supply().topics().len() as u8 {
            step.topic = Some(problem.source.topic);
        }
        let slip = telling.map(|_| self.slip_on(place, problem));
        Some(Assignment {
            title,
            steps: [Step { count: Some(FRESH_PROBLEMS), preset: Vec::new(), ..step }].into(),
            id: self.fingerprint(),
            is_feedback: true,
            notice: Notice { note: comment, learner: self.name.clone(), slip, ..Notice::default() },
            ..Assignment::default()
        })
    }
}
