//! The root component: it owns progress, and hands each activity its record.

use gloo_events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use super::runner::{Report, Runner};
use super::{Tally, contents};
use crate::activities::Page;
use crate::activity::Spec;
use crate::host::storage::{self, Trouble};
use crate::host::{dom, loader, outside};
use crate::progress::{Progress, Record};

#[derive(Properties, PartialEq)]
pub struct LessonProps {
    pub page: &'static Page,
}

pub enum Message {
    Reported(Report),
    StoredElsewhere,
    Reset,
    Waking,
}

pub struct Lesson {
    progress: Progress,
    trouble: Option<Trouble>,
    /// With `?activity=`, the page has one slot and no tally.
    slots: Vec<Slot>,
    tally_slot: Option<Element>,
    on_report: Callback<Report>,
    _watchers: [EventListener; 2],
}

/// Where an activity is drawn.
struct Slot {
    spec: &'static Spec,
    element: Element,
    is_live: bool,
}

fn find_slot(name: &str) -> Option<Element> {
    dom::find(&format!("[data-slot={name}]"))
}

impl Lesson {
    /// Takes over each slot that is in sight, or whose still doesn't show the learner's work.
    fn wake_slots(&mut self) -> bool {
        let mut has_woken = false;
        for slot in self.slots.iter_mut().filter(|slot| !slot.is_live) {
            if !loader::is_resting(&slot.element) || self.progress.record(slot.spec.id) != Record::default() {
                loader::vacate(&slot.element);
                (slot.is_live, has_woken) = (true, true);
            }
        }
        has_woken
    }

    /// Returns whether the record changed, and any trouble in storing it.
    fn keep(&mut self, report: &Report) -> (bool, Option<Trouble>) {
        let before = self.progress.record(report.spec.id);
        if report.record != Record::default() {
            self.progress.merge_record(report.spec.id, &report.record);
        }
        let has_changed = self.progress.record(report.spec.id) != before;
        let trouble = if has_changed { storage::save(&mut self.progress) } else { None };
        pass_on_answers(report, &before);
        (has_changed, trouble)
    }
}

/// Tells the outside of each marked attempt, and of each point that was won with no question.
fn pass_on_answers(Report { spec, record, answers }: &Report, before: &Record) {
    for answer in answers {
        outside::answered(spec.id, answer.part, Some(&answer.response), answer.is_correct);
    }
    if answers.is_empty() {
        let won = (0..spec.points.into()).filter(|&part| record.has_earned(part) && !before.has_earned(part));
        won.for_each(|part| outside::answered(spec.id, part, None, true));
    }
}

impl Component for Lesson {
    type Message = Message;
    type Properties = LessonProps;

    fn create(context: &Context<Self>) -> Self {
        let page = context.props().page;
        let mut progress = Progress::default();
        let slot = |spec: &'static Spec| Some(Slot { spec, element: find_slot(spec.id)?, is_live: false });
        let mut lesson = Self {
            trouble: storage::load(&mut progress),
            progress,
            slots: page.activities.iter().filter_map(slot).collect(),
            tally_slot: find_slot(&format!("{}-tally", page.name)).inspect(loader::vacate),
            on_report: context.link().callback(Message::Reported),
            _watchers: [
                storage::watch(context.link().callback(|()| Message::StoredElsewhere)),
                loader::watch_waking(context.link().callback(|()| Message::Waking)),
            ],
        };
        lesson.wake_slots();
        lesson
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (has_changed, trouble) = match message {
            Message::Waking => return self.wake_slots(),
            Message::Reported(report) => self.keep(&report),
            Message::StoredElsewhere => {
                let before = self.progress.clone();
                let trouble = storage::load(&mut self.progress);
                (self.progress != before, trouble)
            }
            Message::Reset => {
                storage::load(&mut self.progress);
                context.props().page.activities.iter().for_each(|spec| self.progress.reset(spec.id));
                (true, storage::save(&mut self.progress))
            }
        };
        let is_news = self.trouble.is_none() && trouble.is_some();
        self.trouble = self.trouble.or(trouble);
        is_news || has_changed
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let activities = self.slots.iter().map(|&Slot { spec, element: ref slot, is_live }| {
            if !is_live {
                // It holds the place, so that Yew pairs each portal with its old self.
                return Html::default();
            }
            let (record, on_report) = (self.progress.record(spec.id), self.on_report.clone());
            create_portal(html! { <Runner {spec} slot={slot.clone()} {record} {on_report} /> }, slot.clone())
        });
        let tally = self.tally_slot.clone().map(|slot| {
            let score = self.progress.score_of(context.props().page.activities);
            let on_reset = context.link().callback(|()| Message::Reset);
            create_portal(html! { <Tally slot={slot.clone()} {score} trouble={self.trouble} {on_reset} /> }, slot)
        });
        activities.chain(tally).collect()
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        contents::show_progress(context.props().page, &self.progress);
        let score = self.progress.score(&mut self.slots.iter().map(|Slot { spec, .. }| (spec.id, spec.points)));
        outside::scored(context.props().page.name, score.earned, score.finished, score.possible);
        if is_first {
            loader::drawn(context.props().page.name);
        }
    }
}
