//! A page's activities and the progress that they write to. It touches no browser, so native tests can run it.

use std::rc::Rc;

use yew::{Callback, Html, html};

use crate::activity::{Answered, Assigned, Common, Cues, Running, Setup, Spec};
use crate::link::Preset;
use crate::progress::encoding::seal;
use crate::progress::{Entry, OWN_SLOT, Progress, Record, slot_of};
use crate::text::Text;
use crate::widgets::controls::alert;

/// How an activity is opened.
#[derive(Clone, Default)]
pub struct Opening {
    pub link: Preset,
    pub assigned: Option<Assigned>,
    /// A number that differs on each visit.
    pub chance: u32,
    /// It is called for each action, and must lead to a [`Session::step`].
    pub on_action: Callback<()>,
}

pub struct Open {
    pub spec: Spec,
    pub running: Box<dyn Running>,
    /// Rises whenever the view may have changed.
    pub version: u32,
    /// What is still to be done about its last actions.
    pub cues: Cues,
    opening: Opening,
    alerts: Vec<Text>,
    /// Where its state is kept. A link's figure is not, since it must open as the link says.
    slot: Option<u32>,
    /// Its state when last saved or started, so that an action that changes nothing saves nothing.
    state: Vec<u8>,
    /// Its record when it last heard.
    record: Record,
}

impl Open {
    fn start(spec: Spec, opening: Opening, record: Record) -> Self {
        let mut setup = Setup::new(opening.link.clone(), opening.chance);
        let mut link = if spec.is_seeded { Preset::seeded(setup.seed) } else { Preset::default() };
        link.0.extend(opening.link.0.iter().filter(|pair| pair.0 != "seed").cloned());
        setup.assigned.clone_from(&opening.assigned);
        link.0.extend(opening.assigned.iter().map(|assigned| ("assigned", seal(assigned))));
        let slot = (spec.resumes_presets || !setup.has_preset()).then(|| slot_of(&link));
        let saved = slot.and_then(|slot| record.figures.get(slot)).filter(|state| !state.is_empty());
        let running = (spec.start)(&mut setup, saved, opening.on_action.clone());
        Self {
            spec,
            state: running.saved(),
            running,
            version: 0,
            cues: Cues::default(),
            opening,
            alerts: setup.alerts,
            slot,
            record,
        }
    }

    /// Whether a reset or another tab has replaced its state.
    fn is_outdated_by(&self, record: &Record) -> bool {
        self.slot.is_some_and(|slot| {
            let stored = record.figures.get(slot);
            let is_foreign = stored != self.record.figures.get(slot) && stored != Some(&self.state);
            record.era() != self.record.era() || is_foreign && !self.running.is_being_typed_in()
        })
    }

    pub fn view(&self) -> Html {
        html! { <>{ self.alerts.iter().cloned().reduce(Text::then).map(alert) }{ self.running.view() }</> }
    }
}

pub struct Session {
    /// The page's name, which is also the id of the record of what its activities share.
    lesson: &'static str,
    pub progress: Progress,
    pub activities: Vec<Open>,
    shared: Rc<[u8]>,
    /// The lesson's own record when it was last looked at.
    record: Record,
    pub asset: Option<Rc<[u8]>>,
}

impl Session {
    pub fn new(lesson: &'static str, progress: Progress) -> Self {
        let mut session = Self {
            lesson,
            progress,
            activities: Vec::new(),
            shared: Rc::default(),
            record: Record::default(),
            asset: None,
        };
        session.catch_up();
        session
    }

    fn record_of(&self, id: &str) -> Record {
        self.progress.record(id).cloned().unwrap_or_default()
    }

    /// Adds an activity to [`Session::activities`].
    pub fn open(&mut self, spec: Spec, opening: Opening) {
        let record = self.record_of(spec.id);
        self.activities.push(Open::start(spec, opening, record));
        self.inform(self.activities.len() - 1);
    }

    fn inform(&mut self, index: usize) {
        let open = &mut self.activities[index];
        let common = Common { record: &open.record, shared: &self.shared, asset: self.asset.as_ref() };
        open.running.follow(&common, &mut open.cues);
        open.version = open.version.wrapping_add(1);
    }

    /// Brings every activity up to date with the progress, after a reset or another tab's save.
    pub fn catch_up(&mut self) {
        let record = self.record_of(self.lesson);
        let has_news = record != self.record;
        if has_news {
            (self.shared, self.record) = (record.figures.get(OWN_SLOT).unwrap_or_default().into(), record);
        }
        for index in 0..self.activities.len() {
            let (blank, open) = (Record::default(), &mut self.activities[index]);
            let record = self.progress.record(open.spec.id).unwrap_or(&blank);
            if open.is_outdated_by(record) {
                *open = Open {
                    version: open.version,
                    ..Open::start(open.spec.clone(), open.opening.clone(), record.clone())
                };
            } else if *record != open.record {
                open.record = record.clone();
            } else if !has_news {
                continue;
            }
            self.inform(index);
        }
    }

    /// Applies one of an activity's waiting actions. If that changes the progress, it gives what was answered.
    pub fn step(&mut self, index: usize) -> Option<Vec<Answered>> {
        let open = &mut self.activities[index];
        open.running.step(&mut open.cues);
        open.version = open.version.wrapping_add(1);
        let (id, state) = (open.spec.id, open.running.saved());
        let mut answers = std::mem::take(&mut open.cues.answers);
        for entry in std::mem::take(&mut open.cues.entries) {
            answers.extend(answered(&entry, self.progress.record_mut(id)));
            self.progress.apply(id, &entry);
        }
        if let Some(slot) = open.slot.filter(|_| state != open.state) {
            self.progress.record_mut(id).figures.set(slot, &state);
        }
        open.state = state;
        let (shared, asset) = (open.cues.shared.take(), open.cues.asset.take());
        let mut has_changed = shared.is_some();
        if let Some(record) = self.progress.record(id).filter(|&record| *record != open.record) {
            (open.record, has_changed) = (record.clone(), true);
            self.inform(index);
        }
        if shared.is_some() || asset.is_some() {
            self.asset = asset.or(self.asset.take());
            shared.into_iter().for_each(|shared| self.share(shared));
            (0..self.activities.len()).for_each(|index| self.inform(index));
        }
        has_changed.then_some(answers)
    }

    /// A value that is too large to save is still shared while the page is open.
    fn share(&mut self, shared: Rc<[u8]>) {
        self.progress.record_mut(self.lesson).figures.set(OWN_SLOT, &shared);
        (self.shared, self.record) = (shared, self.record_of(self.lesson));
    }

    /// Clears the lesson, of which `specs` are all the activities.
    pub fn reset(&mut self, specs: &[Spec]) {
        specs.iter().map(|spec| spec.id).chain([self.lesson]).for_each(|id| self.progress.reset(id));
        self.catch_up();
    }
}

/// What a game's entry tells the outside, given the record that it is about to join.
fn answered(entry: &Entry, record: &Record) -> Option<Answered> {
    let (part, words, is_correct) = match *entry {
        Entry::Won(point) => (point, None, true),
        Entry::Forfeited(point) => (point, Some(Default::default()), false),
        _ => return None,
    };
    (!record.mark(part).is_finished()).then_some(Answered { part, words, is_correct, ..Answered::default() })
}
