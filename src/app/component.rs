//! The root component. It feeds the browser's events to the state, and does what has to follow a drawing.

use std::cell::Cell;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use super::reports::Reports;
use super::run::View;
use super::state::{Action, State};
use crate::activity::{Cues, Job, Sender};
use crate::host::{address, clock, course, dom, loader, page, parent, storage, voice};
use crate::store::PROGRESS_KEY;

const RESAVE_MILLISECONDS: u32 = 5000;

thread_local! {
    /// The state on its way to the component. As a property it would have to be comparable.
    static OPENED: Cell<Option<State>> = const { Cell::new(None) };
}

pub fn mount(state: State, root: Element) {
    OPENED.set(Some(state));
    loader::before_start();
    yew::Renderer::<App>::with_root(root).render();
    loader::replay_input();
}

/// Where the focus or the scroll position goes after the next drawing.
pub(super) enum Landing {
    /// The place that the address names, or else the step's heading.
    Place {
        takes_focus: bool,
    },
    Control(&'static str),
    /// Whichever part is now open, with its verdict.
    Question {
        is_answered: bool,
    },
}

pub(super) struct App {
    pub state: State,
    pub reports: Reports,
    pub landing: Option<Landing>,
    resaving: Option<Timeout>,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Action;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let mut state = OPENED.take().expect("the app is mounted once");
        let send = Sender(context.link().callback(std::convert::identity));
        let on = |event: &'static str, action: Action| page::listen(event, send.just(action));
        let mut listeners = vec![
            on("hashchange", Action::Moved),
            on("beforeprint", Action::Print(true)),
            on("afterprint", Action::Print(false)),
            page::on_return(send.just(Action::Moved)),
            storage::watch(PROGRESS_KEY, send.with(|is_gone| if is_gone { Action::Erased } else { Action::Stored })),
        ];
        if state.run.rules.view == View::Projector {
            listeners.push(page::follow_clicker());
        }
        if state.visit.surroundings.has_course {
            course::watch(send.just(Action::Stored));
        } else if state.visit.surroundings.is_framed {
            listeners.push(parent::listen(send.just(Action::Greeted), send.just(Action::Resized)));
        }
        state.connect(send);
        let is_led_here = state.visit.surroundings.is_continued || state.visit.address.fragment.contains('-');
        let landing = Some(Landing::Place { takes_focus: is_led_here && !state.visit.surroundings.is_framed });
        Self { state, reports: Reports::default(), landing, resaving: None, _listeners: listeners }
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        let is_drawn = !matches!(action, Action::Resized | Action::Greeted);
        if self.reduce(action).is_err() {
            // Another bundle takes over, from the same address.
            storage::hand_over();
            address::reload();
            return false;
        }
        let is_behind = self.state.store.as_ref().is_some_and(|store| store.is_behind());
        let retry = self.state.send.just(Action::Stored);
        self.resaving = is_behind.then(|| Timeout::new(RESAVE_MILLISECONDS, move || retry.emit(())));
        is_drawn
    }

    fn view(&self, _: &Context<Self>) -> Html {
        loader::before_drawing();
        page::set_view(if self.state.run.rules.is_alone && self.state.view_mode().is_whole() {
            ""
        } else {
            self.state.view_mode().name()
        });
        self.state.view()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let state = &mut self.state;
        for open in &mut state.session.activities {
            carry_out(std::mem::take(&mut open.cues), open.opening.stop);
        }
        match self.landing.take() {
            Some(Landing::Place { takes_focus }) => {
                page::set_title(&[&state.run.title, " · ", &t!("page.name").plain()].concat());
                if state.run.rules.view == View::Key {
                    page::unfold_answers();
                }
                let heading = if state.view_mode().is_whole() { "h1" } else { ".step h3, h1" };
                page::land_on(&state.visit.address.fragment, heading, takes_focus);
            }
            Some(Landing::Control(selector)) => dom::find(selector).iter().for_each(dom::focus_on),
            Some(Landing::Question { is_answered }) => page::follow_question(is_answered),
            None => {}
        }
        loader::after_drawing();
        self.reports.drawn(state);
    }
}

fn carry_out(Cues { announcement, focus, jobs, .. }: Cues, stop: usize) {
    if let Some((selector, slot)) =
        focus.and_then(|selector| Some((selector, dom::find(&format!("[data-stop='{stop}']"))?)))
    {
        dom::focus(&slot, &selector);
    }
    if !announcement.is_empty() {
        voice::say(&announcement.plain());
    }
    for job in jobs {
        match job {
            Job::Timer(milliseconds, then) => clock::after(milliseconds, then),
            Job::Host(call) => call(),
        }
    }
}
