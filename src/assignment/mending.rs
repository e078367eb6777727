//! Winning back a screen's lost points with fresh problems.

use one_coin_core::classroom::{Mending, Outcome, PartWork, Problem, Screen};

use super::work::Work;
use crate::progress::Progress;
use crate::text::Text;

/// An answer that is only typed has cost nothing, and so must tell nothing.
fn checked(problem: &Problem, mut work: Vec<PartWork>, progress: &Progress) -> Vec<PartWork> {
    for (work, _) in work.iter_mut().zip(1..).filter(|(_, part)| !progress.is_checked(problem, *part)) {
        *work =
            if work.tries > 1 { PartWork { last: work.first.clone(), ..work.clone() } } else { PartWork::default() };
    }
    work
}

impl Work {
    pub(super) fn fresh_work(screen: &Screen, progress: &Progress) -> Vec<PartWork> {
        let begun = screen.fresh.iter().take_while(|problem| progress.has_work_on(problem));
        begun
            .flat_map(|problem| checked(problem, progress.work_on(problem, problem.parts().len() as u8), progress))
            .collect()
    }

    /// The fresh problem that a screen shows, with its place among them.
    pub(super) fn fresh_on<'a>(&self, screen: &'a Screen, progress: &Progress) -> Option<(usize, &'a Problem)> {
        let (_, index) = progress.fresh().filter(|fresh| fresh.0 == screen.place && !self.is_closed(progress))?;
        Some((index, screen.fresh.get(index)?))
    }

    pub(super) fn go_on_mending(screen: &Screen, progress: &mut Progress) {
        let next = if let Mending::Open(done) = screen.mending(&Self::fresh_work(screen, progress)) {
            Some(done)
        } else {
            None
        };
        progress.set_fresh(next.map(|index| (screen.place, index)));
    }

    /// What to say under a screen, and the words on its button.
    pub(super) fn mending_remark(&self, screen: &Screen, progress: &Progress) -> Option<(Text, Option<Text>)> {
        if self.assignment.is_quiz() || self.is_closed(progress) {
            return None;
        }
        let (mending, count) = (screen.mending(&Self::fresh_work(screen, progress)), screen.fresh.len());
        if let Some((index, _)) = self.fresh_on(screen, progress) {
            return Some(match mending {
                Mending::Open(done) if done > index => {
                    (t!("assignment.fresh.to-go", count = count - done), Some(t!("assignment.fresh.next")))
                }
                Mending::Open(_) => (t!("assignment.fresh.rule"), None),
                Mending::Won => (t!("assignment.fresh.won"), None),
                Mending::Lost => (t!("assignment.fresh.lost"), Some(t!("assignment.fresh.back"))),
            });
        }
        let marks = screen.mark(&checked(&screen.problem, Self::work_on(screen, progress), progress), &[]);
        let has = |outcomes: &[Outcome]| marks.iter().any(|part| outcomes.contains(&part.outcome));
        let late = if has(&[Outcome::TooLate]) { t!("assignment.fresh.too-late") } else { Text::default() };
        let remark = match mending {
            _ if !has(&[Outcome::TooLate, Outcome::Shown]) => return None,
            Mending::Won => (t!("assignment.fresh.won"), None),
            Mending::Open(_) if !has(&[Outcome::Wrong, Outcome::NotTried]) => {
                (late.then(t!("assignment.fresh.offer", count)), Some(t!("assignment.fresh.begin")))
            }
            Mending::Open(_) => (late.then(t!("assignment.fresh.later")), None),
            Mending::Lost => (late, None),
        };
        Some(remark).filter(|remark| !remark.0.is_empty())
    }
}
