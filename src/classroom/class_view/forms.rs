//! The controls that bring hand-ins in, and keep classes.

use super::{Action, ClassView, name_of};
use crate::host::file;
use crate::prelude::*;
use crate::widgets::input::on_typing;

impl ClassView {
    pub(super) fn view_intake(&self, send: &Sender<Action>) -> Html {
        let complaints = self.complaints.iter().map(|complaint| html! { <p>{ complaint }</p> });
        html! {
            <>
                <label class="field">
                    <span>{ t!("class.paste") }</span>
                    <textarea name="hand-ins" rows="3" spellcheck="false" value={self.pasted.clone()} oninput={on_typing(send.with(Action::Paste))} />
                </label>
                <div class="controls">
                    { main_button(t!("class.add"), send.just(Action::Add)) }
                    <label class="menu">
                        <span>{ t!("class.files") }</span>
                        <input type="file" multiple=true onchange={send.with(|event: Event| Action::Chosen(file::take_all_chosen(&event)))} />
                    </label>
                    if self.book.is_none() { { quiet_button(t!("class.sample.show"), send.just(Action::ToggleSample)) } }
                </div>
                if let Some(news) = &self.news { { note(Tone::Plain, news.clone()) } }
                { for self.erased.iter().enumerate().map(|(place, class)| html! {
                    <p>{ button(t!("class.bring-back", name = name_of(class)), send.just(Action::BringBack(place))) }</p>
                }) }
                if !self.complaints.is_empty() { <div class="alert" role="alert">{ for complaints }</div> }
                if let Some(trouble) = &self.trouble { { alert(trouble.clone()) } }
            </>
        }
    }

    pub(super) fn view_classes(&self, send: &Sender<Action>) -> Html {
        if self.is_sample() {
            return html! {
                <div class="note controls spread"><p>{ t!("class.sample.about") }</p>{ button(t!("class.sample.close"), send.just(Action::ToggleSample)) }</div>
            };
        }
        let names = (0..self.classes.len()).map(|place| Text::of(&self.class_name(place))).collect();
        let class = self.class();
        html! {
            <details class="more class-settings">
                <summary>{ t!("class.settings", name = self.class_name(self.open)) }</summary>
                <div class="stack">
                    <div class="controls toolbar">
                        if self.classes.len() > 1 { { menu(t!("class.class"), names, self.open, send.with(Action::OpenClass)) } }
                        { text_field(t!("class.name"), &class.name, send.with(Action::Rename)) }
                        { button(t!("class.new"), send.just(Action::NewClass)) }
                    </div>
                    <label class="field">
                        <span>{ t!("class.roster") }</span>
                        <textarea name="roster" rows="4" spellcheck="false" value={class.roster.clone()} oninput={on_typing(send.with(Action::Roster))} />
                    </label>
                    <div class="controls">
                        { button(t!("class.save"), send.just(Action::SaveFile)) }
                        { button(if self.is_erasing { t!("class.keep") } else { t!("class.erase") }, send.just(Action::ToggleErasing)) }
                        if self.is_erasing { { button(t!("class.erase-sure", count = class.codes.len()), send.just(Action::Erase)) } }
                    </div>
                    <p class="aside">{ t!("class.kept-here") }</p>
                </div>
            </details>
        }
    }
}
