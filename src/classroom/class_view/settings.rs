//! Choosing a class, and keeping the classes safe.

use super::downloads::Download;
use super::{Action, ClassView};
use crate::host::clock;
use crate::prelude::*;
use crate::store::records::Records;

pub fn records_words(Records { sent, unsent }: Records) -> Text {
    t!("class.records.count", sent, unsent)
}

impl ClassView {
    pub(super) fn view_class_bar(&self, send: &Sender<Action>) -> Html {
        if self.sample.is_some() {
            return html! {
                <div class="note controls spread"><p>{ t!("class.sample.about") }</p>{ button(t!("class.sample.close"), send.just(Action::ToggleSample)) }</div>
            };
        }
        let unstored = self.shelf.class(self.open).is_none().then_some(&self.blank);
        let classes = Vec::from_iter(self.shelf.classes.iter().chain(unstored));
        let (ids, names): (Vec<_>, Vec<_>) = classes.iter().map(|class| (class.id, Text::of(&class.title()))).unzip();
        let chosen = ids.iter().position(|&id| id == self.open).unwrap_or(0);
        html! {
            <div class="controls toolbar class-bar">
                if ids.len() > 1 { { menu(t!("class.class"), names, chosen, send.0.reform(move |place: usize| Action::OpenClass(ids[place]))) } }
                { text_field(t!("class.name"), &self.class().name, send.with(Action::Rename)) }
                { button(t!("class.new"), send.just(Action::NewClass)) }
            </div>
        }
    }

    pub(super) fn view_keeping(&self, send: &Sender<Action>) -> Html {
        let (class, has_any) =
            (self.class(), self.shelf.classes.iter().any(|class| !class.is_blank()) || !self.desk.keys.is_empty());
        let backup = match self.desk.backed_up_at {
            0 => t!("class.backup.never"),
            time => t!("class.backup.last", date = clock::date_at(time)),
        };
        html! {
            if self.sample.is_none() {
                if has_any {
                    <div class="controls spread section-head">
                        <div><h4>{ t!("class.backup.heading") }</h4><p>{ backup }</p></div>
                        { button(t!("class.backup.save"), send.just(Action::Download(Download::Backup))) }
                    </div>
                }
                <p class="aside">{ t!("class.kept-here").then(self.surroundings.storage_warning()) }</p>
                <details class="more class-settings">
                    <summary>{ t!("class.settings", name = class.title()) }</summary>
                    <div class="controls">
                        { button(t!("class.save"), send.just(Action::Download(Download::Class))) }
                        { button(if self.is_erasing { t!("class.keep") } else { t!("class.erase") }, send.just(Action::ToggleErasing)) }
                        if self.is_erasing { { button(t!("class.erase-sure", count = class.hand_ins.len()), send.just(Action::Erase)) } }
                    </div>
                </details>
                <details class="more" ontoggle={send.with(|_| Action::Tidy(false))}>
                    <summary>{ t!("class.records.heading") }</summary>
                    if let Some(records) = self.records {
                        <div class="stack">
                            <p>{ records_words(records) }</p>
                            <p class="aside">{ t!("class.records.about") }</p>
                            <p>{ button_if(records.sent > 0, t!("class.records.clear"), send.just(Action::Tidy(true))) }</p>
                        </div>
                    }
                </details>
            }
        }
    }
}
