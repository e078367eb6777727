//! The learner taps out a move.

use one_coin_core::exercise::Answer;
use one_coin_core::moves::buzzes::Buzzes;
use one_coin_core::moves::question::Question as Problem;

use super::Device;
use crate::moves::figures::buzzer::Buzzer;
use crate::moves::figures::pattern::buzz_marks;
use crate::moves::wording::names::move_name;
use crate::prelude::*;

#[derive(Clone, Copy)]
pub enum Key {
    Short,
    Long,
    Delete,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Pad;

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

impl Device for Pad {
    type Action = Key;

    fn reduce(&mut self, key: Key, buzzer: &Buzzer, sheet: &mut Sheet<Problem>, cues: &mut Effects<Key>) {
        let before = tapped(sheet);
        let (after, said, buzz) = match key {
            Key::Short => (before.then_buzz(false), t!("moves.short"), Some(false)),
            Key::Long => (before.then_buzz(true), t!("moves.long"), Some(true)),
            Key::Delete => (before.split_at(before.len().saturating_sub(1)).0, t!("moves.send.deleted"), None),
        };
        if sheet.question.fill(0, Text::of(&after).plain(), None, cues) {
            buzz.into_iter().for_each(|is_long| buzzer.tap(is_long, cues));
            cues.announce(t!("moves.send.tapped", said, count = after.len()));
        }
    }

    fn begin(&mut self, sheet: &Sheet<Problem>) -> Text {
        sheet.question.prompt()
    }

    fn view(&self, sheet: &Sheet<Problem>, switches: Html, send: &Sender<Key>) -> Html {
        let (tap, tapped) = (send.0.clone(), tapped(sheet));
        let press = |key: Key| tap.reform(move |()| key);
        let onkeydown = {
            let tap = tap.clone();
            Callback::from(move |event: KeyboardEvent| key_for(&event).into_iter().for_each(|key| tap.emit(key)))
        };
        html! {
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
                <div class="controls">{ switches }</div>
            </div>
        }
    }
}
