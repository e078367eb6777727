//! A round played as on paper: the key stays shut until the learner has written the deciding answers.

use std::marker::PhantomData;

use one_coin_core::parity::{Diagnosis, Exercise, Round};
use yew::prelude::*;

use super::key::{message, working};
use super::on_grid::{Gesture, figure, follow};
use super::parts::{BitField, HINTS, parts_for};
use crate::activity::{Activity, Effects, Sender, Setup};
use crate::progress::{Attempt, Mark, Record};
use crate::text::Text;
use crate::widgets::controls::{Tone, button, note};
use crate::widgets::question::{Question, QuestionAction};

/// The parts that the key answers: both counts and the bit, or all the counts and the culprit.
const DECIDING_PARTS: usize = 3;

#[derive(Clone)]
pub enum PlayAction {
    Gesture(Gesture),
    Question(QuestionAction),
    ShowKey,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Shut,
    /// It was asked for too soon, at this part or else at its own button.
    Refused(Option<usize>),
    Shown,
}

pub struct Play {
    pub round: Round,
    pub question: Question,
    exercise: Exercise,
    bit_field: BitField,
    key: Key,
}

impl Play {
    pub fn new(id: &'static str, round: Round, bit_field: BitField, saved: &[Attempt]) -> Self {
        let mut exercise = Exercise::for_round(round.received);
        if round.received.diagnose() == Diagnosis::Inconsistent {
            exercise.tasks.truncate(DECIDING_PARTS);
        }
        let question = Question::new(id, parts_for(&exercise, bit_field), saved);
        let mut play = Self { round, question, exercise, bit_field, key: Key::Shut };
        play.guard_key();
        play
    }

    fn guard_key(&mut self) {
        self.question.is_key_shut = self.deciding_mark() == Mark::Open;
    }

    fn deciding_mark(&self) -> Mark {
        (0..DECIDING_PARTS).map(|part| self.question.mark(part)).min().unwrap_or_default()
    }

    fn refusal(&self) -> Text {
        if self.round.received.erasures().is_empty() {
            t!("parity.key.count-first")
        } else {
            t!("parity.key.write-first")
        }
    }

    fn key_text(&self) -> Text {
        working(&self.round.received).then(message(&self.round))
    }

    pub fn reduce(&mut self, action: PlayAction, effects: &mut Effects) {
        let is_written = !self.question.is_key_shut;
        let would_reveal = |part: usize| {
            let attempt = self.question.attempts().into_iter().nth(part).unwrap_or_default();
            usize::from(attempt.hints) >= HINTS || attempt.mark >= Mark::Revealed
        };
        match action {
            PlayAction::Question(QuestionAction::Hint(part)) if !is_written && would_reveal(part) => {
                self.key = Key::Refused(Some(part));
                effects.announce(self.refusal());
            }
            PlayAction::ShowKey if !is_written => {
                self.key = Key::Refused(None);
                effects.announce(self.refusal());
            }
            PlayAction::ShowKey if self.key == Key::Shown => self.key = Key::Shut,
            PlayAction::ShowKey => {
                for part in 0..DECIDING_PARTS {
                    while self.question.mark(part) < Mark::Revealed {
                        self.question.reduce(QuestionAction::Hint(part), effects);
                    }
                }
                (self.key, effects.announcement) = (Key::Shown, self.key_text());
            }
            PlayAction::Gesture(gesture) => follow(gesture, &self.exercise, &mut self.question, effects),
            PlayAction::Question(action) => self.question.reduce(action, effects),
        }
        self.guard_key();
    }

    pub fn view(&self, send: &Callback<PlayAction>) -> Html {
        let on_question = send.reform(PlayAction::Question);
        let refusal = |at| {
            let is_due = self.key == Key::Refused(at) && self.question.is_key_shut;
            if is_due { note(Tone::Plain, self.refusal()) } else { Html::default() }
        };
        let part = |part| html! { <>{ self.question.view_part(part, &on_question) }{ refusal(Some(part)) }</> };
        // Where the clues might be inconsistent, asking for the repaired counts would tell that they aren't.
        let shows_all = self.bit_field == BitField::Typed || self.question.mark(DECIDING_PARTS - 1) >= Mark::Revealed;
        let last = if shows_all { self.exercise.tasks.len() } else { DECIDING_PARTS };
        let key_label = if self.key == Key::Shown { t!("parity.key.hide") } else { t!("parity.key.show") };
        html! {
            <div class="pair parity-pair">
                { figure(&self.exercise, &self.question, false, &send.reform(PlayAction::Gesture)) }
                <div class="stack">
                    { for (0..DECIDING_PARTS).map(part) }
                    <div class="controls">{ button(key_label, send.reform(|()| PlayAction::ShowKey)) }</div>
                    if self.deciding_mark() == Mark::Wrong { <p class="aside">{ t!("parity.key.price") }</p> }
                    { refusal(None) }
                    if self.key == Key::Shown { <p class="solution parity-key">{ self.key_text() }</p> }
                    { (DECIDING_PARTS..last).map(part).collect::<Html>() }
                </div>
            </div>
        }
    }
}

/// Declares a [`Played`].
pub trait FixedRound: 'static {
    const ID: &str;

    /// It has one erased cell, which can be repaired.
    fn round() -> Round;
}

/// An activity that is one fixed round.
pub struct Played<Fixed>(Play, PhantomData<Fixed>);

impl<Fixed: FixedRound> Activity for Played<Fixed> {
    const ID: &str = Fixed::ID;
    const POINTS: u8 = 5;
    type Action = PlayAction;

    fn start(setup: &mut Setup) -> Self {
        Self(Play::new(Self::ID, Fixed::round(), BitField::Typed, &setup.record.parts), PhantomData)
    }

    fn reduce(&mut self, action: PlayAction, effects: &mut Effects) {
        self.0.reduce(action, effects);
    }

    fn view(&self, send: &Sender<PlayAction>) -> Html {
        self.0.view(&send.with(std::convert::identity))
    }

    fn save(&self, record: &mut Record) {
        self.0.question.save(record);
    }
}
