//! Checks and hints for one part.

use super::{Field, Part, Verdict};
use crate::activity::Effects;
use crate::progress::{Attempt, Mark};
use crate::text::Text;

/// One part and the learner's work on it.
pub struct Entry {
    pub part: Part,
    pub attempt: Attempt,
    pub typed: String,
    /// Marked in place of `typed`, when a click or a choice has settled how that reads.
    pub meant: Option<String>,
    /// The outcome of the last check, until the text changes.
    pub verdict: Option<Verdict>,
}

impl Entry {
    pub fn restored(part: Part, attempt: Attempt) -> Self {
        let mut entry = Self { typed: attempt.text.clone(), meant: None, verdict: None, part, attempt };
        let marked = |entry: &Self| entry.part.marker.mark(entry.text(), entry.attempt.misses.saturating_sub(1));
        match entry.attempt.mark {
            Mark::Open => {}
            Mark::Wrong => entry.verdict = Some(marked(&entry)).filter(|verdict| matches!(verdict, Verdict::Wrong(_))),
            Mark::Revealed => entry.typed.clone_from(&entry.part.answer),
            Mark::Correct => {
                // Some stores keep the mark without the text.
                if !matches!(marked(&entry), Verdict::Correct(_)) {
                    entry.typed.clone_from(&entry.part.answer);
                }
                entry.verdict = Some(marked(&entry));
            }
        }
        entry
    }

    pub fn text(&self) -> &str {
        self.meant.as_deref().unwrap_or(&self.typed)
    }

    pub fn is_solution_shown(&self) -> bool {
        usize::from(self.attempt.hints) > self.part.hints.len() || self.attempt.mark == Mark::Revealed
    }

    /// The value of `data-state`.
    pub fn state(&self) -> &'static str {
        match self.verdict {
            Some(Verdict::Correct(_)) => "correct",
            Some(Verdict::Wrong(_)) => "wrong",
            Some(Verdict::Unreadable(_) | Verdict::Ask(..)) => "unreadable",
            None if self.is_solution_shown() => "revealed",
            None => "open",
        }
    }

    pub fn check(&mut self, index: usize, effects: &mut Effects) {
        // Checking the same wrong answer again is no new attempt.
        if !matches!(self.verdict, Some(Verdict::Wrong(_) | Verdict::Correct(_))) {
            let verdict = self.part.marker.mark(self.text(), self.attempt.misses);
            let is_correct = matches!(verdict, Verdict::Correct(_));
            if (is_correct || matches!(verdict, Verdict::Wrong(_))) && self.attempt.mark < Mark::Revealed {
                effects.answered(index, self.text(), is_correct);
                self.attempt.mark = if is_correct { Mark::Correct } else { Mark::Wrong };
                self.attempt.misses = self.attempt.misses.saturating_add((!is_correct).into());
                self.attempt.text.clone_from(&self.typed);
            }
            self.verdict = Some(verdict);
        }
        effects.announce(self.feedback());
    }

    pub fn hint(&mut self, index: usize, effects: &mut Effects) {
        if self.attempt.mark < Mark::Revealed {
            if let Some(hint) = self.part.hints.get(usize::from(self.attempt.hints)) {
                self.attempt.hints += 1;
                return effects.announce(t!("question.hint", number = self.attempt.hints, hint));
            }
            effects.answered(index, "", false);
            self.attempt.mark = Mark::Revealed;
        }
        self.attempt.hints = self.part.hints.len() as u8 + 1;
        (self.typed, self.meant) = (self.part.answer.clone(), None);
        self.verdict = (self.attempt.mark == Mark::Correct).then(|| self.part.marker.mark(&self.typed, 0));
        effects.announce(self.solution());
    }

    /// Whether the hints have run out, so that the next one gives the answer away.
    pub fn is_reveal_next(&self) -> bool {
        self.attempt.mark < Mark::Revealed && usize::from(self.attempt.hints) == self.part.hints.len()
    }

    pub fn feedback(&self) -> Text {
        match &self.verdict {
            Some(Verdict::Correct(_)) if self.attempt.mark == Mark::Revealed => {
                t!("question.correct").then(t!("question.was-shown"))
            }
            Some(Verdict::Correct(why)) => t!("question.correct").then(why.clone()),
            Some(Verdict::Wrong(why)) => t!("question.wrong").then(why.clone()),
            Some(Verdict::Unreadable(why) | Verdict::Ask(why, _)) => why.clone(),
            None => Text::default(),
        }
    }

    pub fn solution(&self) -> Text {
        let answer = match &self.part.field {
            Field::Choice(labels) => self.part.answer.parse().ok().and_then(|index: usize| labels.get(index).cloned()),
            _ => None,
        };
        let verdict = match answer {
            Some(choice) => t!("question.choice-is", choice = choice.without_full_stop()),
            None => t!("question.answer-is", answer = self.part.answer),
        };
        verdict.then(self.part.solution.clone())
    }
}
