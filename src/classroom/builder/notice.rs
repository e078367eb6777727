//! The note, the due date, and where to hand in.

use one_coin_core::classroom::{Assignment, Destination, MAX_NOTE_CHARS, is_date};

use super::Builder;
use crate::prelude::*;
use crate::widgets::input::on_typing;

#[derive(Clone)]
pub enum Action {
    Note(String),
    Due(String),
    Destination(String),
}

pub fn as_typed(assignment: &Assignment) -> String {
    assignment
        .notice
        .destination
        .as_ref()
        .map_or("", |destination| destination.text().trim_start_matches("mailto:"))
        .into()
}

impl Builder {
    pub(super) fn change_notice(&mut self, action: Action) {
        let notice = &mut self.draft.notice;
        match action {
            Action::Note(text) => notice.note = text.chars().take(MAX_NOTE_CHARS).collect(),
            Action::Due(text) => notice.due = if is_date(&text) { text } else { String::new() },
            Action::Destination(text) => (notice.destination, self.destination) = (Destination::read(&text), text),
        }
    }

    pub(super) fn view_notice(&self, send: &Sender<super::Action>) -> Html {
        let (notice, send) = (&self.draft.notice, send.within(super::Action::Notice));
        let about = match &notice.destination {
            None if self.destination.trim().is_empty() => t!("teach.assign.about-destination"),
            None => t!("teach.assign.bad-destination"),
            Some(to) if to.is_mail() => t!("teach.assign.to-mail", place = to.place()),
            Some(to) if to.takes_code() => t!("teach.assign.to-form", place = to.place()),
            Some(to) => t!("teach.assign.to-page", place = to.place()),
        };
        let is_refused = notice.destination.is_none() && !self.destination.trim().is_empty();
        html! {
            <>
                <div class="controls toolbar particulars">
                    <label class="field">
                        <span>{ t!("teach.assign.note") }</span>
                        <input type="text" name="note" maxlength={MAX_NOTE_CHARS.to_string()} value={notice.note.clone()} oninput={on_typing(send.with(Action::Note))} />
                    </label>
                    <label class="field due">
                        <span>{ t!("teach.assign.due") }</span>
                        <input type="date" name="due" value={notice.due.clone()} oninput={on_typing(send.with(Action::Due))} />
                    </label>
                    <label class="field">
                        <span>{ t!("teach.assign.destination") }</span>
                        <input type="text" name="destination" inputmode="url" autocapitalize="off" spellcheck="false" aria-describedby="teach-assign-destination"
                            aria-invalid={aria(is_refused)} value={self.destination.clone()} oninput={on_typing(send.with(Action::Destination))} />
                    </label>
                </div>
                <p id="teach-assign-destination" class={if is_refused { "alert" } else { "aside" }}>{ about }</p>
            </>
        }
    }
}
