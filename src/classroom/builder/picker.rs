//! A lesson's steps to tick, beside the preview.

use one_coin_core::classroom::{Step, exercise_numbered};
use one_coin_core::exercise::Supply;

use super::ready::ready_made;
use super::{Action, Builder, suits_quiz};
use crate::host::address;
use crate::outline;
use crate::prelude::*;
use crate::teach::preview::Preview;

const PREVIEW_HEIGHT: u32 = 480;

fn kind(item: &outline::Step, step: &Step) -> Text {
    match exercise_numbered(step.id).map(|exercise| exercise.supply()) {
        Some(Supply::Practice { .. }) => t!("teach.assign.kind.practice"),
        Some(_) => t!("teach.assign.kind.question"),
        None if item.is_activity() => t!("teach.assign.kind.figure"),
        None => t!("teach.assign.kind.reading"),
    }
}

impl Builder {
    fn view_item(&self, item: &outline::Step, send: &Sender<Action>) -> Html {
        let (step, title) = (Step::new(item.link_id()), Text::of(&item.title));
        let is_ticked = self.draft.steps.iter().any(|chosen| chosen.id == step.id);
        let is_looked_at = self.looked.as_ref().is_some_and(|looked| looked.step.id == step.id);
        let look = t!("teach.assign.look-at", title);
        html! {
            <li key={item.link_id()} class={is_looked_at.then_some("looked-at")} data-step-id={item.link_id().to_owned()}>
                { checkbox(title, is_ticked, send.just(Action::Tick(step.id))) }
                <small>{ kind(item, &step) }</small>
                <button type="button" class="button quiet" onclick={on_press(&look, send.just(Action::Look(step.id)))} aria-label={look.clone()}>
                    { t!("teach.assign.look") }
                </button>
            </li>
        }
    }

    fn view_preview(&self, send: &Sender<Action>) -> Html {
        let Some(looked) = &self.looked else {
            return html! { <div class="preview"><p class="aside">{ t!("teach.assign.no-preview") }</p></div> };
        };
        let address = address::page() + &looked.query;
        let advice =
            if self.is_played(&looked.step) { t!("teach.assign.advice-play") } else { t!("teach.assign.advice-fixed") };
        html! {
            <div class="stack">
                <div><Preview key={address.clone()} address={address.clone()} height={PREVIEW_HEIGHT} on_news={send.with(Action::Heard)} /></div>
                <p class="aside">{ advice }</p>
            </div>
        }
    }

    pub(super) fn view_picker(&self, send: &Sender<Action>) -> Html {
        let Some(lesson) = self.outline.lessons().nth(self.lesson) else { return Html::default() };
        let lessons = self.outline.lessons().map(|listing| Text::of(&listing.tab)).collect();
        let ready = ready_made(self.outline, lesson)
            .into_iter()
            .map(|(words, assignment)| button(words, send.just(Action::Begin(self.outline.link_to(&assignment)))));
        let can_be_set = |item: &&outline::Step| !self.draft.is_quiz() || suits_quiz(&Step::new(item.link_id()));
        let items = Vec::from_iter(lesson.assignable().filter(can_be_set));
        let chapters = items.chunk_by(|one, next| one.level == next.level).map(|items| {
            html! {
                <fieldset>
                    <legend>{ &lesson.levels[items[0].level].title }</legend>
                    <ul>{ for items.iter().map(|item| self.view_item(item, send)) }</ul>
                </fieldset>
            }
        });
        html! {
            <>
                <div class="controls toolbar">
                    { options("teach-assign-lesson", t!("teach.share.lesson"), lessons, self.lesson, send.with(Action::Lesson)) }
                    <fieldset class="controls ready"><legend>{ t!("teach.assign.ready") }</legend>{ for ready }</fieldset>
                    if self.replaced.is_some() { { quiet_button(t!("teach.assign.undo"), send.just(Action::Undo)) } }
                </div>
                <div class="picker">
                    <div class="steps-to-tick">{ for chapters }</div>
                    { self.view_preview(send) }
                </div>
                <details class="more">
                    <summary>{ t!("teach.assign.reopen") }</summary>
                    <div class="entry" onkeydown={on_enter(send.just(Action::Open(None)))}>
                        { text_field(t!("teach.assign.old-link"), &self.typed_link, send.with(Action::TypeLink)) }
                        { button(t!("assignment.door.open"), send.just(Action::Open(None))) }
                    </div>
                </details>
            </>
        }
    }
}
