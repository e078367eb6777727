//! The learner taps out a move.

use one_coin_core::exercise::{Answer, Source};
use one_coin_core::moves::buzzes::Buzzes;
use one_coin_core::moves::question::Question as Problem;

use super::figures::pattern::buzz_marks;
use super::figures::round::{Round, RoundAction};
use super::wording::names::move_name;
use crate::prelude::*;

#[derive(Clone, Copy)]
pub enum Key {
    Short,
    Long,
    Delete,
}

pub enum Gesture {
    Round(RoundAction),
    Tap(Key),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Sending {
    round: Round,
}

/// The buzzes in the answer's field, which may have been typed there too.
fn tapped(sheet: &Sheet<Problem>) -> Buzzes {
    if let Some(Answer::Buzzes { value, len }) = sheet.question.answer(0) {
        Buzzes::new(value, len)
    } else {
        Buzzes::default()
    }
}

fn key_for(event: &KeyboardEvent) -> Option<Key> {
    match event.key().as_str() {
        _ if event.ctrl_key() || event.alt_key() || event.meta_key() || event.repeat() => None,
        "0" | "." => Some(Key::Short),
        "1" | "-" => Some(Key::Long),
        "Backspace" => Some(Key::Delete),
        _ => None,
    }
}

impl Sending {
    fn tap(&self, key: Key, sheet: &mut Sheet<Problem>, cues: &mut Cues) {
        let before = tapped(sheet);
        let (after, said, buzz) = match key {
            Key::Short => (before.then_buzz(false), t!("moves.short"), Some(false)),
            Key::Long => (before.then_buzz(true), t!("moves.long"), Some(true)),
            Key::Delete => (before.split_at(before.len().saturating_sub(1)).0, t!("moves.send.deleted"), None),
        };
        if sheet.question.fill(0, Text::of(&after).plain(), None, cues) {
            buzz.into_iter().for_each(|is_long| self.round.buzzer.tap(is_long, cues));
            cues.announce(t!("moves.send.tapped", said, count = after.len()));
        }
    }
}

impl Figure for Sending {
    type Task = Problem;
    type Gesture = Gesture;

    fn open(source: &mut Source, setup: &mut Setup) {
        Round::open(source, setup);
    }

    fn with_aids(switched: &[&str]) -> Self {
        Self { round: Round::with_aids(switched) }
    }

    fn switched_aids(&self) -> Vec<&'static str> {
        self.round.switched_aids()
    }

    fn preset(sheet: &Sheet<Problem>) -> Preset {
        Round::preset(sheet)
    }

    fn follow(&mut self, gesture: Gesture, sheet: &mut Sheet<Problem>, effects: &mut Effects<Gesture>) {
        match gesture {
            Gesture::Round(action) => self.round.reduce(action, sheet, &mut effects.within(Gesture::Round)),
            Gesture::Tap(key) => self.tap(key, sheet, effects),
        }
    }

    fn begin(&mut self, sheet: &Sheet<Problem>, effects: &mut Effects<Gesture>) {
        self.round.board.clear();
        effects.announce(sheet.question.prompt());
    }

    fn view(&self, sheet: &Sheet<Problem>, controls: &Controls<Gesture>) -> Html {
        let (tap, tapped, controls) =
            (controls.send.with(Gesture::Tap), tapped(sheet), controls.within(Gesture::Round));
        let press = |key: Key| tap.reform(move |()| key);
        let onkeydown = {
            let tap = tap.clone();
            Callback::from(move |event: KeyboardEvent| key_for(&event).into_iter().for_each(|key| tap.emit(key)))
        };
        let device = html! {
            <div class="device" role="group" aria-label={t!("moves.send.pad")} {onkeydown}>
                if let Some(&Problem::Encode { chess_move, .. }) = sheet.first_task() {
                    <p class="unseen">{ t!("moves.send.task", name = move_name(chess_move)) }</p>
                }
                <p class="buzzes tape" aria-hidden="true">{ buzz_marks(tapped) }</p>
                <div class="controls keys">
                    { main_button(t!("moves.send.short"), press(Key::Short)) }
                    { main_button(t!("moves.send.long"), press(Key::Long)) }
                    { button_if(!tapped.is_empty(), t!("moves.send.delete"), press(Key::Delete)) }
                </div>
                <div class="controls">{ self.round.buzzer.view(&controls.send.with(RoundAction::Buzzer)) }</div>
            </div>
        };
        self.round.view(device, sheet, &controls)
    }
}
