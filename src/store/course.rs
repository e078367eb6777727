//! Work in a course site's suspend data. The package's script makes the SCORM calls, and retries them.

use super::{Places, Report, Store, Trouble};
use crate::activity::Answered;
use crate::host::course;
use crate::progress::{Progress, Score, Unusable, suspend};

/// A question's id in a course site's report.
pub fn column(activity: &str, part: u8, problem: Option<u32>) -> String {
    problem
        .map_or_else(|| format!("{activity}_{part}"), |number| format!("{activity}_{part}_p{}", u64::from(number) + 1))
}

#[derive(Default)]
pub struct CourseStore {
    is_restored: bool,
    /// Work that was done before the course site answered has still to be sent with what that had.
    is_behind: bool,
    fault: Option<Trouble>,
}

impl CourseStore {
    pub fn find() -> Option<Box<dyn Store>> {
        course::is_present().then(|| Box::<Self>::default() as _)
    }
}

impl Store for CourseStore {
    fn load(&mut self, progress: &mut Progress, places: &mut Places) -> bool {
        let Some(data) = course::suspend_data().filter(|_| !self.is_restored) else { return false };
        self.is_restored = true;
        match suspend::unpack(&data) {
            Ok(stored) => {
                progress.absorb(&stored);
                // An assignment keeps the problems that it began with.
                stored.standing().into_iter().for_each(|standing| progress.set_standing(standing));
            }
            Err(Unusable::Newer) => self.fault = Some(Trouble::Newer),
            Err(_) => self.fault = Some(Trouble::Corrupt),
        }
        if places.latest().is_none() {
            places.visit(&course::location());
        }
        true
    }

    fn save(&mut self, progress: &Progress, places: &Places, Report { score, answers }: &Report) {
        if self.fault == Some(Trouble::Newer) {
            return;
        }
        for (column, Answered { words, is_correct, is_draft, .. }) in *answers {
            let (given, right) = words.clone().unzip();
            course::note(column, (!is_draft).then_some(*is_correct), given, right.filter(|_| !is_draft));
        }
        self.is_behind = !self.is_restored;
        if self.is_restored {
            let Score { earned, finished, possible } = *score;
            course::save(&suspend::pack(progress), places.latest().unwrap_or_default(), earned, finished, possible);
        }
    }

    fn trouble(&self) -> Option<Trouble> {
        course::failure().map(Trouble::Unsent).or(course::is_review().then_some(Trouble::Review)).or(self.fault.clone())
    }

    fn is_behind(&self) -> bool {
        self.is_behind && self.is_restored
    }

    fn best_score(&self) -> Option<String> {
        Some(course::best_score())
    }
}
