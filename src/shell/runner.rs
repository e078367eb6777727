//! Runs one activity: action, reducer, view, and then its effects.

use web_sys::Element;
use yew::prelude::*;

use crate::activity::{Answered, AnyAction, Effects, Preset, Running, Setup, Spec};
use crate::host::{address, clock, dom, loader, outside, voice};
use crate::progress::Record;
use crate::text::Text;
use crate::widgets::controls::alert;

/// What an activity tells the lesson after each action.
pub struct Report {
    pub spec: &'static Spec,
    pub record: Record,
    pub answers: Vec<Answered>,
}

#[derive(Properties, PartialEq)]
pub struct RunnerProps {
    pub spec: &'static Spec,
    /// Absent while prerendering.
    #[prop_or_default]
    pub slot: Option<Element>,
    #[prop_or_default]
    pub record: Record,
    #[prop_or_default]
    pub on_report: Callback<Report>,
}

pub struct Runner {
    activity: Box<dyn Running>,
    alerts: Vec<Text>,
    /// The lesson's record as it will be once it has merged this activity's last report.
    known: Record,
    has_preset: bool,
    effects: Effects,
    send: Callback<AnyAction>,
}

impl Runner {
    /// A link's round is not the lesson's own, so only the points won in it are kept.
    fn report_under_preset(&self) -> Record {
        let mut played = Record::default();
        self.activity.save(&mut played);
        let mut record = self.known.clone();
        (0..played.parts.len()).for_each(|part| record.earn(part, played.has_earned(part)));
        record
    }

    fn report(&self) -> Record {
        let mut record = self.known.clone();
        self.activity.save(&mut record);
        record.revision = record.revision.saturating_add((record.state != self.known.state).into());
        record
    }
}

impl Component for Runner {
    type Message = AnyAction;
    type Properties = RunnerProps;

    fn create(context: &Context<Self>) -> Self {
        let RunnerProps { spec, slot, record, .. } = context.props();
        let (preset, chance) =
            if slot.is_some() { (address::preset_for(spec), clock::chance()) } else { (Preset::default(), 0) };
        let has_preset = spec.params.iter().any(|name| preset.get(name).is_some());
        let mut setup =
            Setup::new(spec.id, preset, if has_preset { Record::default() } else { record.clone() }, chance);
        Self {
            activity: (spec.start)(&mut setup),
            alerts: setup.alerts,
            known: record.clone(),
            has_preset,
            effects: Effects::default(),
            send: context.link().callback(|action| action),
        }
    }

    fn update(&mut self, context: &Context<Self>, action: AnyAction) -> bool {
        self.activity.reduce(action, &mut self.effects);
        let record = if self.has_preset { self.report_under_preset() } else { self.report() };
        self.known.merge(&record);
        if outside::is_preview() {
            outside::played(&address::query_for(context.props().spec.id, &self.activity.preset()));
        }
        let answers = std::mem::take(&mut self.effects.answers);
        context.props().on_report.emit(Report { spec: context.props().spec, record, answers });
        true
    }

    fn changed(&mut self, context: &Context<Self>, _: &RunnerProps) -> bool {
        let mut merged = self.known.clone();
        merged.merge(&context.props().record);
        // Anything new here came from a reset or another tab.
        let must_restart = merged != self.known && !self.has_preset;
        if must_restart {
            *self = <Self as Component>::create(context);
        }
        self.known = merged;
        must_restart
    }

    fn view(&self, context: &Context<Self>) -> Html {
        context.props().slot.iter().for_each(loader::before_drawing);
        let alerts = self.alerts.iter().cloned().reduce(Text::then).map(alert);
        html! { <>{ alerts }{ self.activity.view(&self.send) }</> }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let Some(slot) = &context.props().slot else { return };
        loader::after_drawing(slot);
        let Effects { announcement, focus, jobs, .. } = std::mem::take(&mut self.effects);
        if let Some(selector) = focus {
            dom::focus(slot, &selector);
        }
        if !announcement.is_empty() {
            voice::say(&announcement.plain());
        }
        for job in jobs {
            job(self.send.clone());
        }
    }
}
