//! The root component: it joins a page's session to the store, the document and the outside.

use gloo_events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use super::contents;
use super::session::{Opening, Session};
use super::slot::Slot;
use super::tally::Tally;
use crate::activity::{Assigned, Cues, Job, Spec};
use crate::host::{address, clock, dom, loader, outside, storage, voice};
use crate::link::Preset;
use crate::progress::encoding::unseal;
use crate::progress::store::{Store, Trouble};
use crate::progress::{Progress, Score};

/// A lesson, or the teachers' page. It has a Markdown file and a fragment of its name.
pub struct Page {
    pub name: &'static str,
    /// Its own name, unless it runs in another page's bundle.
    pub bundle: &'static str,
    pub activities: fn() -> Vec<Spec>,
}

impl Page {
    pub const fn new(name: &'static str, activities: fn() -> Vec<Spec>) -> Self {
        Self { name, bundle: name, activities }
    }
}

#[derive(Properties)]
pub struct LessonProps {
    pub page: &'static Page,
}

impl PartialEq for LessonProps {
    fn eq(&self, other: &Self) -> bool {
        self.page.name == other.page.name
    }
}

pub enum Message {
    /// The activity with this key has an action waiting.
    Acted(u32),
    StoredElsewhere,
    Reset,
    Stepped,
}

pub struct Lesson {
    specs: Vec<Spec>,
    session: Session,
    store: Store,
    trouble: Option<Trouble>,
    /// Whether the map may be out of date.
    has_new_marks: bool,
    /// One for each of the session's activities. An activity joins when its step is first shown.
    drawn: Vec<Drawn>,
    last_key: u32,
    tally_slot: Option<Element>,
    _watchers: [EventListener; 2],
}

struct Drawn {
    key: u32,
    slot: Element,
    /// The last view, and that view's version.
    content: Html,
    version: u32,
}

/// An assignment describes its problem here.
const ASSIGNED: &str = "data-assigned";

fn find_slot(name: &str) -> Option<Element> {
    dom::find(&format!("[data-slot={name}]"))
}

/// Only the activity that the link names gets more than the seed.
fn link_to(spec: &Spec, assigned: Option<&Assigned>) -> Preset {
    let is_named = assigned.is_some() || loader::solo_id() == spec.id;
    let value = |name: &str| match assigned {
        Some(assigned) => assigned.params.iter().find(|param| param.0 == name).map(|param| param.1.clone()),
        None => address::param(name),
    };
    let names = spec.params.iter().filter(|_| is_named).chain(&["seed"]);
    Preset(names.filter_map(|&name| Some((name, value(name)?))).collect())
}

impl Lesson {
    /// Takes over each slot that has come into the page.
    fn take_slots(&mut self, context: &Context<Self>) {
        if self.tally_slot.is_none() {
            self.tally_slot = find_slot(&format!("{}-tally", context.props().page.name)).inspect(loader::vacate);
        }
        // A lesson keeps the steps that were left, and an assignment makes each one anew.
        while let Some(gone) =
            self.drawn.iter().position(|drawn| drawn.slot.has_attribute(ASSIGNED) && !drawn.slot.is_connected())
        {
            self.drawn.remove(gone);
            self.session.activities.remove(gone);
        }
        for slot in dom::find("main").iter().flat_map(|main| dom::find_all(main, "[data-slot]")) {
            let id = slot.get_attribute("data-slot").filter(|_| self.drawn.iter().all(|drawn| drawn.slot != slot));
            let Some(spec) = self.specs.iter().find(|spec| Some(spec.id) == id.as_deref()) else { continue };
            loader::vacate(&slot);
            self.last_key += 1;
            let (key, assigned) = (self.last_key, slot.get_attribute(ASSIGNED).and_then(|text| unseal(&text)));
            let on_action = context.link().callback(move |()| Message::Acted(key));
            let link = link_to(spec, assigned.as_ref());
            self.session.open(spec.clone(), Opening { link, assigned, chance: clock::chance(), on_action });
            self.drawn.push(Drawn { key, slot, content: Html::default(), version: 0 });
        }
    }

    /// Of the lesson, or of the activity that is open alone.
    fn score(&self) -> Score {
        let solo = loader::solo_id();
        self.session
            .progress
            .score(&mut self.specs.iter().filter(|spec| solo.is_empty() || solo == spec.id).map(Spec::stake))
    }

    fn load(&mut self) {
        self.trouble = Trouble::after(self.trouble, self.store.load(&mut self.session.progress));
        self.session.catch_up();
    }

    fn save(&mut self) {
        self.trouble = Trouble::after(self.trouble, self.store.save(&mut self.session.progress));
    }

    fn act(&mut self, key: u32) {
        let Some(index) = self.drawn.iter().position(|drawn| drawn.key == key) else { return };
        let answers = self.session.step(index);
        if answers.is_some() {
            self.save();
        }
        let open = &self.session.activities[index];
        for answer in answers.into_iter().flatten() {
            outside::answered(open.spec.id, answer);
        }
        if outside::is_preview() {
            outside::played(&open.running.preset().opening(open.spec.id));
        }
    }

    /// Returns whether any view is new.
    fn redraw(&mut self) -> bool {
        let outdated =
            self.drawn.iter_mut().zip(&self.session.activities).filter(|(drawn, open)| drawn.version != open.version);
        outdated.map(|(drawn, open)| (drawn.version, drawn.content) = (open.version, open.view())).count() > 0
    }
}

impl Component for Lesson {
    type Message = Message;
    type Properties = LessonProps;

    fn create(context: &Context<Self>) -> Self {
        let page = context.props().page;
        let (specs, mut progress) = ((page.activities)(), Progress::default());
        progress.device = clock::chance().max(1);
        let mut lesson = Self {
            specs,
            session: Session::new(page.name, progress),
            store: Store::default(),
            trouble: None,
            has_new_marks: true,
            drawn: Vec::new(),
            last_key: 0,
            tally_slot: None,
            _watchers: [
                storage::watch(context.link().callback(|()| Message::StoredElsewhere)),
                loader::watch_steps(context.link().callback(|()| Message::Stepped)),
            ],
        };
        lesson.load();
        lesson.take_slots(context);
        lesson.redraw();
        lesson
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (trouble, score) = (self.trouble, self.score());
        // Each change is made to the latest progress, so that no tab's work is counted twice or lost.
        self.load();
        match message {
            Message::Acted(key) => self.act(key),
            Message::StoredElsewhere => {}
            Message::Stepped => self.take_slots(context),
            Message::Reset => {
                self.session.reset(&self.specs);
                self.save();
            }
        }
        let may_have_marks = !matches!(message, Message::Acted(_)) || self.score() != score;
        self.has_new_marks |= may_have_marks;
        self.redraw() || may_have_marks || self.trouble != trouble
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let tally = self.tally_slot.clone().map(|slot| {
            let score = self.score();
            let on_reset = context.link().callback(|()| Message::Reset);
            create_portal(html! { <Tally slot={slot.clone()} {score} trouble={self.trouble} {on_reset} /> }, slot)
        });
        let activities = self.drawn.iter().map(|Drawn { key, slot, content, version }| {
            let drawing = html! { <Slot element={slot.clone()} version={*version} content={content.clone()} /> };
            html! { <key={*key}>{ create_portal(drawing, slot.clone()) }</> }
        });
        // Keys pair each portal with its old self when more join them.
        html! { <><>{ tally }</><>{ for activities }</></> }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let (name, score) = (context.props().page.name, self.score());
        if std::mem::take(&mut self.has_new_marks) {
            contents::show_progress(name, &self.specs, &self.session.progress);
        }
        if score.possible > 0 {
            outside::scored(name, score.earned, score.finished, score.possible);
        }
        for (open, Drawn { slot, .. }) in self.session.activities.iter_mut().zip(&self.drawn) {
            carry_out(std::mem::take(&mut open.cues), slot);
        }
        if is_first {
            loader::drawn(name);
        }
    }
}

fn carry_out(Cues { announcement, focus, jobs, is_new_problem, .. }: Cues, slot: &Element) {
    if is_new_problem {
        loader::conceal(slot);
    }
    if let Some(selector) = focus {
        dom::focus(slot, &selector);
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
