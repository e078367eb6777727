//! One pupil's problems, and how their progress on them is marked and handed in.

use std::rc::Rc;

use one_coin_core::classroom::{Assignment, HandIn, Outcome, PartWork, Problem};
use one_coin_core::exercise::{Part, Task};
use one_coin_core::fingerprint::fingerprint;

use super::outline::column_of;
use crate::activity::Answered;
use crate::app::Marking;
use crate::progress::assigned::Standing;
use crate::progress::{Progress, Score};
use crate::store::Places;
use crate::text::Text;

type Parts = Vec<Part<Box<dyn Task>>>;

#[derive(Clone)]
pub struct Work {
    pub assignment: Assignment,
    pub name: String,
    /// Each screen's problem, posed once.
    pub screens: Rc<[(Problem, Parts)]>,
    pub has_course: bool,
}

fn standing(progress: &Progress) -> Standing {
    progress.standing().unwrap_or_default()
}

impl Work {
    pub fn new(assignment: Assignment, name: String, seed: u32, has_course: bool) -> Self {
        let posed = |problem: Problem| (problem.clone(), problem.parts());
        Self { screens: assignment.problems(seed).into_iter().map(posed).collect(), assignment, name, has_course }
    }

    /// Whether a hand-in closes the work. A course site takes it as completed, and may open it again only for review.
    pub fn is_final(&self) -> bool {
        self.assignment.is_quiz() || self.has_course
    }

    pub fn is_closed(&self, progress: &Progress) -> bool {
        self.is_final() && standing(progress).hand_ins > 0
    }

    /// Homework with gaps stays open in a course site, which has its score so far.
    pub fn can_be_handed_in(&self, progress: &Progress) -> bool {
        self.assignment.is_quiz() || !self.has_course || self.unanswered(progress).is_empty()
    }

    /// Whether the answers are those that were last handed in.
    pub fn is_handed_in(&self, progress: &Progress) -> bool {
        self.is_closed(progress) || standing(progress).handed == self.answers_fingerprint(progress)
    }

    pub fn heading(&self, progress: &Progress) -> Text {
        match (self.is_handed_in(progress), self.has_course) {
            (false, _) if !self.can_be_handed_in(progress) => t!("assignment.handing.not-yet"),
            (false, _) => t!("assignment.handing.sure"),
            (true, true) => t!("assignment.handing.done"),
            (true, false) => t!("assignment.handing.last-step"),
        }
    }

    fn work_on(&self, screen: usize, progress: &Progress) -> Vec<PartWork> {
        let (problem, parts) = &self.screens[screen];
        progress.work_on(problem, parts.iter().map(|part| part.number).max().unwrap_or(0))
    }

    fn outcomes(&self, screen: usize, progress: &Progress) -> Vec<Outcome> {
        let work = self.work_on(screen, progress);
        self.screens[screen].1.iter().map(|part| work[usize::from(part.number) - 1].mark(&part.ask).0).collect()
    }

    /// What the pupil may know. Until a hand-in, an answer that was never checked is still open.
    fn known_score(&self, screen: usize, progress: &Progress) -> Score {
        let ((problem, parts), is_handed_in) = (&self.screens[screen], standing(progress).hand_ins > 0);
        let score = |(outcome, part): (Outcome, &Part<_>)| {
            let is_known = is_handed_in || progress.is_checked(problem, part.number);
            let is_finished = is_handed_in || is_known && outcome <= Outcome::Shown;
            Score { earned: (is_known && outcome.is_right()).into(), finished: is_finished.into(), possible: 1 }
        };
        self.outcomes(screen, progress).into_iter().zip(parts).map(score).sum()
    }

    /// The screens that have a part with no answer.
    pub fn unanswered(&self, progress: &Progress) -> Vec<usize> {
        (0..self.screens.len()).filter(|&screen| self.outcomes(screen, progress).contains(&Outcome::NotTried)).collect()
    }

    pub fn columns(&self) -> Vec<String> {
        let screens = self.screens.iter();
        screens.flat_map(|(problem, parts)| parts.iter().map(|part| column_of(problem, part.number))).collect()
    }

    fn code_as(&self, number: u8, progress: &Progress) -> String {
        let work = (0..self.screens.len()).map(|screen| self.work_on(screen, progress)).collect();
        HandIn { assignment: self.assignment.clone(), name: self.name.clone(), number, work }.code()
    }

    pub fn code(&self, progress: &Progress) -> String {
        self.code_as(standing(progress).hand_ins, progress)
    }

    fn answers_fingerprint(&self, progress: &Progress) -> u32 {
        fingerprint(self.code_as(0, progress).as_bytes())
    }
}

impl Marking for Work {
    fn score(&self, stop: usize, progress: &Progress) -> Score {
        if stop >= self.screens.len() {
            return Score::default();
        }
        let known = self.known_score(stop, progress);
        if !self.assignment.is_quiz() || self.is_closed(progress) {
            return known;
        }
        let answered = self.outcomes(stop, progress).into_iter().filter(|&outcome| outcome != Outcome::NotTried);
        Score { finished: answered.count() as u32, ..known }
    }

    /// A quiz has none until it is handed in. Handing in finishes every part.
    fn total(&self, progress: &Progress) -> Score {
        (0..self.screens.len()).map(|screen| self.known_score(screen, progress)).sum()
    }

    fn keep_place(&self, stop: usize, progress: &mut Progress, places: &mut Places) {
        places.see(&format!("{}-{}", super::PAGE, stop + 1));
        if let Some(standing) = progress.standing().filter(|standing| usize::from(standing.at) != stop) {
            progress.set_standing(Standing { at: stop as u8, ..standing });
        }
    }

    /// The same answers again are the same hand-in.
    fn hand_in(&self, progress: &mut Progress, is_sure: bool) -> Vec<(String, Answered)> {
        let has_gaps = !self.unanswered(progress).is_empty();
        let must_ask = if self.assignment.is_quiz() { has_gaps } else { self.has_course };
        if self.is_handed_in(progress) || !self.can_be_handed_in(progress) || must_ask && !is_sure {
            return Vec::new();
        }
        let (before, handed) = (standing(progress), self.answers_fingerprint(progress));
        progress.set_standing(Standing { handed, hand_ins: before.hand_ins.saturating_add(1), ..before });
        let outcomes = (0..self.screens.len()).flat_map(|screen| self.outcomes(screen, progress));
        let verdict = |outcome: Outcome| Answered {
            is_correct: outcome.is_right(),
            words: Some(Default::default()),
            ..Answered::default()
        };
        self.columns().into_iter().zip(outcomes.map(verdict)).collect()
    }
}
