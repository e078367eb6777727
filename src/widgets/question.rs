//! The one question of all three lessons: parts, each with a field, a check and climbing hints.

mod entry;
mod figure;
mod part;
mod quiz;
mod reading;
mod view;

use entry::Entry;
pub use figure::{Figure, FigureAction, FigureQuiz, FigureSheet, Posed};
pub use part::{Field, Marker, Part, Verdict};
pub use quiz::{Quiz, QuizSheet};
pub use reading::{unreadable, with_words};
use yew::Callback;

use crate::activity::Effects;
use crate::progress::{Attempt, Mark, Record};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QuestionAction {
    Type(usize, String),
    Focus(usize),
    Check(usize),
    /// Picks one of the meanings that a [`Verdict::Ask`] offered.
    Mean(usize, usize),
    Hint(usize),
}

pub struct Question {
    id: &'static str,
    entries: Vec<Entry>,
    /// The part that a click on a board answers.
    active: usize,
    /// How many of the first parts tell the learner that they take such a click.
    pickable: usize,
    /// Set by an owner that refuses to show any answer yet, so that no warning names the price of one.
    pub is_key_shut: bool,
}

impl Question {
    /// A question for the activity `id`, with any saved work on it.
    pub fn new(id: &'static str, parts: Vec<Part>, saved: &[Attempt]) -> Self {
        let entry = |(index, part)| Entry::restored(part, saved.get(index).cloned().unwrap_or_default());
        let entries: Vec<Entry> = parts.into_iter().enumerate().map(entry).collect();
        let active = entries.iter().position(|entry| entry.attempt.mark < Mark::Revealed).unwrap_or_default();
        Self { id, entries, active, pickable: 0, is_key_shut: false }
    }

    /// Has each of the first `parts` parts say so while a click on the board would fill it.
    #[must_use]
    pub fn picked_on_board(self, parts: u8) -> Self {
        Self { pickable: parts.into(), ..self }
    }

    pub fn awaits_pick(&self) -> bool {
        self.active < self.pickable
    }

    pub fn reduce(&mut self, action: QuestionAction, effects: &mut Effects) {
        use QuestionAction::{Check, Focus, Hint, Mean, Type};
        let (Type(index, _) | Focus(index) | Check(index) | Mean(index, _) | Hint(index)) = action;
        let Some(entry) = self.entries.get_mut(index) else { return };
        let was_unfinished = entry.attempt.mark < Mark::Revealed;
        // Tabbing back to the board passes through finished parts, and must not choose them.
        if was_unfinished || !matches!(action, Focus(_)) {
            self.active = index;
        }
        match action {
            Type(_, text) => (entry.typed, entry.meant, entry.verdict) = (text, None, None),
            Focus(_) => {}
            Check(_) => entry.check(index, effects),
            Mean(_, choice) => {
                if let Some(Verdict::Ask(_, meanings)) = &entry.verdict {
                    entry.meant = meanings.get(choice).map(|meaning| meaning.1.clone());
                    entry.check(index, effects);
                    effects.focus(&format!("#{}-{index}", self.id));
                }
            }
            Hint(_) => {
                entry.hint(index, effects);
                if entry.is_reveal_next() && !self.is_key_shut {
                    effects.announce(t!("question.reveal-price"));
                }
            }
        }
        if was_unfinished && entry.attempt.mark >= Mark::Revealed {
            self.active = self.entries.iter().position(|entry| entry.attempt.mark < Mark::Revealed).unwrap_or(index);
        }
    }

    /// Fills the active part's field with `shown`, as a click on a board does. `meant` is the same
    /// answer, written so that it reads only one way.
    pub fn fill(&mut self, shown: String, meant: String, effects: &mut Effects) {
        if let Some(entry) = self.entries.get_mut(self.active) {
            effects.announce(t!("question.filled", answer = shown, prompt = entry.part.prompt));
            (entry.typed, entry.meant, entry.verdict) = (shown, Some(meant), None);
        }
    }

    pub fn active(&self) -> usize {
        self.active
    }

    /// The answer that a check of this part would mark.
    pub fn text(&self, index: usize) -> &str {
        self.entries.get(index).map_or("", Entry::text)
    }

    pub fn mark(&self, index: usize) -> Mark {
        self.entries.get(index).map_or(Mark::Open, |entry| entry.attempt.mark)
    }

    /// The worst mark of any part. It is `Revealed` or better once the question is finished.
    pub fn overall(&self) -> Mark {
        self.entries.iter().map(|entry| entry.attempt.mark).min().unwrap_or_default()
    }

    pub fn attempts(&self) -> Vec<Attempt> {
        self.entries.iter().map(|entry| entry.attempt.clone()).collect()
    }

    /// Saves the parts as the record's parts, in order.
    pub fn save(&self, record: &mut Record) {
        record.parts = self.attempts();
    }

    pub fn view(&self, send: &Callback<QuestionAction>) -> yew::Html {
        (0..self.entries.len()).map(|index| self.view_part(index, send)).collect()
    }
}

#[cfg(test)]
mod tests;
