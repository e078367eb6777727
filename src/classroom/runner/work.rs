//! One pupil's problems, and what they have done on them.

use one_coin_core::classroom::{Assignment, HandIn, Outcome, PartWork, Problem};
use one_coin_core::exercise::{Part, Task};
use one_coin_core::fingerprint::fingerprint;

use crate::classroom::outline::column_of;
use crate::progress::assigned::Standing;
use crate::progress::{Progress, Score};

type Parts = Vec<Part<Box<dyn Task>>>;

pub struct Work {
    pub assignment: Assignment,
    pub name: String,
    pub progress: Progress,
    pub standing: Standing,
    /// Each screen's problem, posed once.
    pub screens: Vec<(Problem, Parts)>,
}

impl Work {
    /// The problems come from `seed`, unless `progress` has begun on others.
    pub fn new(assignment: Assignment, name: String, progress: Progress, seed: u32) -> Self {
        let mut standing = progress.standing().unwrap_or(Standing { seed, ..Standing::default() });
        let posed = |problem: Problem| (problem.clone(), problem.parts());
        let screens = Vec::from_iter(assignment.problems(standing.seed).into_iter().map(posed));
        standing.at = standing.at.min(screens.len().saturating_sub(1) as u8);
        Self { assignment, name, progress, standing, screens }
    }

    pub fn at(&self) -> usize {
        self.standing.at.into()
    }

    /// Whether the answers can no longer change.
    pub fn is_closed(&self) -> bool {
        self.assignment.is_quiz() && self.standing.hand_ins > 0
    }

    /// Whether the pupil may know only what has an answer, and not what is right.
    pub fn is_open_quiz(&self) -> bool {
        self.assignment.is_quiz() && !self.is_closed()
    }

    fn work_on(&self, screen: usize) -> Vec<PartWork> {
        let (problem, parts) = &self.screens[screen];
        self.progress.work_on(problem, parts.iter().map(|part| part.number).max().unwrap_or(0))
    }

    pub fn outcomes(&self, screen: usize) -> Vec<Outcome> {
        let work = self.work_on(screen);
        self.screens[screen].1.iter().map(|part| work[usize::from(part.number) - 1].mark(&part.ask).0).collect()
    }

    /// What the pupil may know. Until a hand-in, an answer that was never checked is still open.
    pub fn known_outcomes(&self, screen: usize) -> Vec<Outcome> {
        let (problem, parts) = &self.screens[screen];
        let is_known = |part: u8| self.standing.hand_ins > 0 || self.progress.is_checked(problem, part);
        let known =
            |(outcome, part): (Outcome, &Part<_>)| if is_known(part.number) { outcome } else { Outcome::NotTried };
        self.outcomes(screen).into_iter().zip(parts).map(known).collect()
    }

    /// The screens that have a part with no answer.
    pub fn unanswered(&self) -> Vec<usize> {
        (0..self.screens.len()).filter(|&screen| self.outcomes(screen).contains(&Outcome::NotTried)).collect()
    }

    /// A quiz has none until it is handed in. Handing in finishes every part.
    pub fn score(&self) -> Score {
        let outcomes = Vec::from_iter((0..self.screens.len()).flat_map(|screen| self.known_outcomes(screen)));
        let count =
            |counts: &dyn Fn(Outcome) -> bool| outcomes.iter().filter(|&&outcome| counts(outcome)).count() as u32;
        Score {
            earned: count(&Outcome::is_right),
            finished: count(&|outcome| self.standing.hand_ins > 0 || outcome <= Outcome::Shown),
            possible: count(&|_| true),
        }
    }

    pub fn columns(&self) -> Vec<String> {
        let screens = self.screens.iter();
        screens.flat_map(|(problem, parts)| parts.iter().map(|part| column_of(problem, part.number))).collect()
    }

    fn code_as(&self, number: u8) -> String {
        let work = (0..self.screens.len()).map(|screen| self.work_on(screen)).collect();
        HandIn { assignment: self.assignment.clone(), name: self.name.clone(), number, work }.code()
    }

    pub fn code(&self) -> String {
        self.code_as(self.standing.hand_ins)
    }

    /// The same answers again are the same hand-in.
    pub fn hand_in(&mut self) {
        let handed = fingerprint(self.code_as(0).as_bytes());
        if handed != self.standing.handed && !self.is_closed() {
            (self.standing.handed, self.standing.hand_ins) = (handed, self.standing.hand_ins.saturating_add(1));
        }
    }
}
