//! What stands above and below a step.

use one_coin_core::classroom::Outcome;

use super::work::Work;
use super::{Message, Runner};
use crate::catalogue::Catalogue;
use crate::prelude::*;
use crate::progress::store::Trouble;

/// A step's mark in the rail, and the same in words. An open quiz tells only what has an answer.
fn state(work: &Work, screen: usize) -> (&'static str, Text) {
    let outcomes = work.outcomes(screen);
    let parts = outcomes.len();
    let answered = outcomes.iter().filter(|&&outcome| outcome != Outcome::NotTried).count();
    let right = work.known_outcomes(screen).iter().filter(|outcome| outcome.is_right()).count();
    let (done, words) = match work.is_open_quiz() {
        _ if parts == 0 => return (if screen < work.at() { "done" } else { "open" }, t!("assignment.map.unmarked")),
        true => (answered, t!("assignment.map.answered", answered, parts)),
        false => (right, t!("assignment.map.right", right, parts)),
    };
    (if done == parts { "done" } else { ["open", "begun"][usize::from(answered > 0)] }, words)
}

pub(super) fn step_title(work: &Work, screen: usize) -> Text {
    let title = Catalogue::installed().title_of(work.assignment.steps[work.screens[screen].0.step].id);
    t!("assignment.step", number = screen + 1, title)
}

pub(super) fn whose(work: &Work, send: &Sender<Message>) -> Html {
    html! {
        if !work.name.is_empty() {
            <p class="whose"><bdi>{ &work.name }</bdi>{ quiet_button(t!("assignment.not-you"), send.just(Message::Leave)) }</p>
        }
    }
}

pub(super) fn paper_head(work: &Work, send: &Sender<Message>) -> Html {
    html! {
        <>
            <p class="controls">{ main_button(t!("assignment.paper.print"), send.just(Message::Print)) }</p>
            <p class="paper-head"><span>{ t!("assignment.paper.name") }</span><i /><span>{ t!("assignment.paper.marks", points = work.score().possible) }</span></p>
        </>
    }
}

impl Runner {
    pub(super) fn view_rail(&self, work: &Work, send: &Sender<Message>) -> Html {
        let states = Vec::from_iter((0..work.screens.len()).map(|screen| state(work, screen)));
        let dot = |(screen, (progress, _)): (usize, &(&'static str, Text))| {
            html! { <i class={(screen == work.at()).then_some("current")} data-progress={*progress} /> }
        };
        let entry = |(screen, (progress, words)): (usize, &(&'static str, Text))| {
            let onclick = on_press(words, send.just(Message::Go(screen)));
            html! {
                <li><button type="button" aria-current={(screen == work.at()).then_some("step")} {onclick}>
                    <i data-progress={*progress} /><span>{ step_title(work, screen) }{ " " }<small>{ words }</small></span>
                </button></li>
            }
        };
        html! {
            <>
                { whose(work, send) }
                // The key closes the map on a new step.
                <div><details key={work.at()} class="map">
                    <summary>
                        <span class={classes!("rail", work.is_open_quiz().then_some("unmarked"))} aria-hidden="true">{ for states.iter().enumerate().map(dot) }</span>
                        <span>{ t!("assignment.map.place", number = work.at() + 1, steps = states.len()) }</span>
                    </summary>
                    <nav aria-label={t!("assignment.map.name")}><ol>{ for states.iter().enumerate().map(entry) }</ol></nav>
                </details></div>
                if work.name.is_empty() && work.at() == 0 { { self.view_faults() } }
                if self.trouble == Some(Trouble::Corrupt) { { alert(t!("tally.corrupt")) } }
            </>
        }
    }

    pub(super) fn view_turn(&self, work: &Work, send: &Sender<Message>) -> Html {
        let (at, is_last) = (work.at(), work.at() + 1 == work.screens.len());
        let words = if work.is_closed() { t!("assignment.see-receipt") } else { t!("assignment.hand-in") };
        let hand_in = if is_last { main_button } else { button };
        html! {
            <p class="assignment-turn">
                if at > 0 { { button(t!("assignment.back"), send.just(Message::Go(at - 1))) } }
                <span />
                if !crate::host::outside::is_preview() { { hand_in(words, send.just(Message::HandIn)) } }
                if !is_last { { main_button(t!("assignment.next"), send.just(Message::Go(at + 1))) } }
            </p>
        }
    }
}
