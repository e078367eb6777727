//! What a pupil sees first: what the assignment is, and a box for their name.

use one_coin_core::classroom::Mode;

use super::{Message, Runner};
use crate::catalogue::Catalogue;
use crate::classroom::outline::fault_words;
use crate::prelude::*;
use crate::widgets::input::on_typing;

impl Runner {
    pub(super) fn view_faults(&self) -> Html {
        self.faults.iter().map(fault_words).reduce(Text::then).map(alert).unwrap_or_default()
    }

    fn view_entry(&self, name: &'static str, label: Text, press: Text, send: &Sender<Message>) -> Html {
        html! {
            <>
                <div class="entry">
                    <label class="field">
                        <span>{ label }</span>
                        <input type="text" {name} value={self.typed.clone()} autocomplete="off" spellcheck="false" enterkeyhint="go"
                            oninput={on_typing(send.with(Message::Type))} onkeydown={on_enter(send.just(Message::Enter))} />
                    </label>
                    { main_button(press, send.just(Message::Enter)) }
                </div>
                // A bare `Option` would change the number of children, and Yew would draw the field anew, without its focus.
                if let Some(complaint) = &self.complaint { { alert(complaint.clone()) } }
            </>
        }
    }

    pub(super) fn view_door(&self, send: &Sender<Message>) -> Html {
        let rules = match self.assignment.mode {
            Mode::Homework => t!("assignment.door.homework"),
            Mode::Quiz => t!("assignment.door.quiz").then(t!("assignment.door.marks-shown")),
            Mode::QuizWithoutMarks => t!("assignment.door.quiz").then(t!("assignment.door.marks-hidden")),
        };
        html! {
            <div class="card stack">
                <div class="hosts" aria-hidden="true">
                    <svg class="art"><use href="#art-fox" /></svg>
                    <svg class="art"><use href="#art-owl" /></svg>
                </div>
                { self.view_faults() }
                if self.assignment.steps.is_empty() {
                    { self.view_entry("link", t!("assignment.door.paste"), t!("assignment.door.open"), send) }
                } else {
                    <p><strong>{ Catalogue::installed().size_of(&self.assignment).words() }</strong>{ " " }{ rules }</p>
                    { self.view_entry("learner", t!("assignment.door.name"), t!("assignment.door.start"), send) }
                    <p class="aside">{ t!("assignment.door.about-name") }</p>
                }
            </div>
        }
    }
}
