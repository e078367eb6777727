//! The teachers' tool that takes hand-ins and shows who misunderstood what.

pub mod class_file;
pub mod csv;
mod forms;
mod inbox;
pub mod intake;
pub mod markbook;
mod report;
mod table;

use std::collections::BTreeMap;
use std::rc::Rc;

use class_file::Class;
use inbox::{Inbox, Post};
use intake::{Intake, MAX_BYTES, MAX_CLASSES, too_many_classes};
use markbook::{Markbook, Marked};
use one_coin_core::classroom::{Assignment, MAX_NAME_CHARS, find_codes, sample_hand_in};

use crate::assignment::outline::title;
use crate::host::file::{self, File, Named};
use crate::host::preview::News;
use crate::host::{classes, download, page};
use crate::outline::Outline;
use crate::prelude::*;
use crate::progress::Unusable;

pub fn spec() -> Spec {
    Spec::new("class-view", |setup, _| ClassView {
        classes: vec![Class::default()],
        last_id: setup.chance,
        ..ClassView::default()
    })
}

const SAMPLE: &str =
    "activity=parity-checks,parity-quiz-erasure,parity-quiz-flip,parity-quiz-two&1.count=1&2.count=1&3.count=1";
const SAMPLE_PUPILS: usize = 24;
const MAX_ROSTER_CHARS: usize = 40_000;
const LOOK_HEIGHTS: (u32, u32) = (480, 2400);
/// Orca says nothing of what takes the focus in the moment when the table and a pupil's work change places.
const FOCUS_DELAY_MILLISECONDS: u32 = 200;

#[derive(Clone, Copy)]
enum Look {
    /// A row and a column.
    Cell(usize, usize),
    /// The place of a slip.
    Example(usize),
}

#[derive(Clone)]
enum Action {
    Post(Post),
    Paste(String),
    Add,
    Chosen(Vec<File>),
    Read(Vec<Named>),
    Assignment(usize),
    Look(Look),
    Focus(String),
    Heard(News),
    Back,
    Remove(usize),
    DownloadCsv,
    PrintSlips,
    /// It follows once the slips are drawn.
    Print,
    ToggleSample,
    OpenClass(usize),
    NewClass,
    Rename(String),
    Roster(String),
    SaveFile,
    ToggleErasing,
    Erase,
    BringBack(usize),
    /// A failure has the text that is still stored.
    Written(Result<(), Option<String>>),
}

#[derive(Default)]
struct ClassView {
    /// Never empty. The one that was last changed is stored first.
    classes: Vec<Class>,
    open: usize,
    last_id: u32,
    /// They can be brought back until the page closes.
    erased: Vec<Class>,
    sample: Option<Class>,
    /// The stored text as it was last read or written.
    stored: Option<String>,
    /// Stored text that can't be read is never written over.
    is_read_only: bool,
    is_unsaved: bool,
    trouble: Option<Text>,
    /// The open class's assignments, each with its number of hand-ins.
    assignments: Vec<(Assignment, usize)>,
    book: Option<Rc<Markbook>>,
    pasted: String,
    news: Option<Text>,
    complaints: Vec<Text>,
    look: Option<Look>,
    look_height: u32,
    is_erasing: bool,
    is_printing: bool,
}

impl ClassView {
    fn is_sample(&self) -> bool {
        self.sample.is_some()
    }

    fn class(&self) -> &Class {
        self.sample.as_ref().unwrap_or(&self.classes[self.open])
    }

    fn class_name(&self, place: usize) -> String {
        name_of(&self.classes[place])
    }

    /// Marks the assignment with this fingerprint, or else the one on show, or else the latest.
    fn mark(&mut self, wanted: Option<u32>) {
        let mut sets: Vec<(u32, Vec<_>)> = Vec::new();
        for code in &self.class().codes {
            let Some(hand_in) = find_codes(code).pop().and_then(|found| found.hand_in.ok()) else { continue };
            let fingerprint = hand_in.assignment.fingerprint();
            match sets.iter_mut().find(|set| set.0 == fingerprint) {
                Some(set) => set.1.push((code.clone(), hand_in)),
                None => sets.push((fingerprint, vec![(code.clone(), hand_in)])),
            }
        }
        self.assignments = sets.iter().map(|(_, all)| (all[0].1.assignment.clone(), all.len())).collect();
        let old = self.book.take();
        let wanted = wanted.or(old.as_ref().map(|book| book.assignment.fingerprint()));
        let known =
            BTreeMap::from_iter(old.iter().flat_map(|book| &book.rows).map(|row| (&row.marked.code, &row.marked)));
        let chosen = sets.iter().position(|set| Some(set.0) == wanted).or(sets.len().checked_sub(1));
        self.look = None;
        self.book = chosen.map(|place| {
            let marked = |(code, hand_in)| {
                known.get(&code).map_or_else(|| Rc::new(Marked::new(code, hand_in)), |&known| known.clone())
            };
            let hand_ins = sets.swap_remove(place).1.into_iter().map(marked).collect();
            Rc::new(Markbook::new(self.assignments[place].0.clone(), hand_ins, Outline::installed()))
        });
    }

    /// Takes in what another tab stored, and keeps this tab's class open, with whatever it could not save.
    fn load(&mut self, stored: Option<String>, last_open: Option<u32>, effects: &mut Effects<Action>) {
        if stored == self.stored {
            return;
        }
        let read = |text: &Option<String>| text.as_deref().map_or(Ok(Vec::new()), class_file::read);
        let (base, theirs, open) =
            (read(&self.stored).unwrap_or_default(), read(&stored), self.classes[self.open].clone());
        self.stored = stored;
        match theirs {
            Ok(theirs) => self.classes = class_file::merge(&base, &self.classes, theirs),
            Err(cause) => {
                self.is_read_only = true;
                self.trouble =
                    Some(if cause == Unusable::Newer { t!("class.stored-newer") } else { t!("class.stored-damaged") });
                return;
            }
        }
        let wanted = if open.id == 0 { last_open } else { Some(open.id) };
        let place = self.classes.iter().position(|class| Some(class.id) == wanted);
        let is_gone = place.is_none() && open.id != 0;
        if is_gone || self.classes.is_empty() {
            let id = self.new_id();
            self.classes.insert(0, Class { id, ..Class::default() });
        }
        if is_gone && !open.is_blank() {
            self.news = Some(t!("class.erased-elsewhere"));
            self.erased.push(open.clone());
        }
        self.open = place.unwrap_or(0);
        let id = self.classes[self.open].id;
        effects.run(move |_| classes::keep_open(id));
        if self.classes[self.open] != open {
            self.is_erasing = false;
            self.mark(None);
        }
        if self.is_unsaved {
            self.store(effects);
        }
    }

    fn new_id(&mut self) -> u32 {
        self.last_id = self.last_id.wrapping_add(1).max(1);
        self.last_id
    }

    fn store(&mut self, effects: &mut Effects<Action>) {
        while let Some(place) = self.classes.iter().position(|class| class.id == 0) {
            self.classes[place].id = self.new_id();
        }
        let id = self.classes[self.open].id;
        effects.run(move |_| classes::keep_open(id));
        if !self.is_read_only {
            let mut classes = self.classes.clone();
            classes[..=self.open].rotate_right(1);
            let text = class_file::write(&classes);
            let before = self.stored.replace(text.clone());
            effects.run(move |send| send.send(Action::Written(classes::write(&text).then_some(()).ok_or(before))));
        }
    }

    /// Returns whether all of it was read.
    fn take_in(
        &mut self,
        effects: &mut Effects<Action>,
        take: impl FnOnce(&mut Intake, &mut Vec<Class>, &mut usize),
    ) -> bool {
        let mut intake = Intake::default();
        take(&mut intake, &mut self.classes, &mut self.open);
        self.is_erasing = false;
        (self.sample, self.complaints) = (None, intake.complaints());
        self.news = Some(intake.news());
        effects.announce(intake.news());
        self.mark(intake.assignment);
        self.store(effects);
        intake.faults.is_empty()
    }

    fn open_class(&mut self, place: usize, effects: &mut Effects<Action>) {
        (self.open, self.news, self.is_erasing) = (place, None, false);
        self.complaints.clear();
        self.mark(None);
        self.store(effects);
    }
}

fn name_of(class: &Class) -> String {
    if class.name.trim().is_empty() { t!("class.unnamed").plain() } else { class.name.trim().into() }
}

fn sample_class() -> Class {
    let assignment = Assignment { title: t!("class.sample.title").plain(), ..Outline::installed().read_link(SAMPLE).0 };
    let name = |number: usize| t!("class.sample.pupil", number = format!("{number:02}")).plain();
    let codes = (1..=SAMPLE_PUPILS).map(|number| sample_hand_in(&assignment, name(number)).code()).collect();
    Class { id: 0, name: String::new(), roster: Vec::from_iter((1..=SAMPLE_PUPILS + 2).map(name)).join("\n"), codes }
}

impl Activity for ClassView {
    type Action = Action;
    type Saved = ();

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        self.is_printing = matches!(action, Action::PrintSlips)
            || self.is_printing && matches!(action, Action::Post(_) | Action::Print);
        match action {
            Action::Post(Post { stored, open, scanned }) => {
                self.load(stored, open, effects);
                if let Some(code) = scanned {
                    self.take_in(effects, |intake, classes, open| intake.take_text(&mut classes[*open], &code, None));
                }
            }
            Action::Paste(text) => self.pasted = text,
            Action::Add => {
                let pasted = std::mem::take(&mut self.pasted);
                if !self.take_in(effects, |intake, classes, open| intake.take_text(&mut classes[*open], &pasted, None))
                {
                    self.pasted = pasted;
                }
            }
            Action::Chosen(files) if files.is_empty() => {}
            Action::Chosen(files) => {
                effects.run(|send| {
                    file::texts(files, MAX_BYTES as u64, Box::new(move |texts| send.send(Action::Read(texts))))
                });
            }
            Action::Read(texts) => {
                _ = self.take_in(effects, |intake, classes, open| intake.take_files(classes, open, texts))
            }
            Action::Assignment(place) => self.mark(self.assignments.get(place).map(|known| known.0.fingerprint())),
            Action::Look(look) => {
                (self.look, self.look_height) = (Some(look), LOOK_HEIGHTS.0);
                effects.after(FOCUS_DELAY_MILLISECONDS, Action::Focus(".look h4".into()));
            }
            Action::Focus(selector) => effects.focus(&selector),
            Action::Heard(News::Height(height)) => self.look_height = height.clamp(LOOK_HEIGHTS.0, LOOK_HEIGHTS.1),
            Action::Heard(_) => {}
            Action::Back => {
                let opener = match self.look.take() {
                    Some(Look::Cell(row, column)) => format!("[data-row='{row}'] [data-column='{column}']"),
                    Some(Look::Example(place)) => format!("#class-slip-{place} ~ p button"),
                    None => return,
                };
                effects.after(FOCUS_DELAY_MILLISECONDS, Action::Focus(opener));
            }
            Action::Remove(row) => {
                let Some(removed) = self.book.as_ref().map(|book| book.rows[row].marked.clone()) else { return };
                self.classes[self.open].codes.retain(|code| *code != removed.code);
                self.open_class(self.open, effects);
                // It can be added again from there.
                self.pasted = format!("{}\n{}", self.pasted, removed.code).trim().into();
                self.news = Some(t!("class.removed", name = removed.hand_in.name));
                effects.focus("textarea");
            }
            Action::DownloadCsv => {
                let Some(book) = &self.book else { return };
                let name = download::file_name(&format!("{} {}", self.class().name, title(&book.assignment)), "csv");
                let text = csv::write(book, &book.missing(&self.class().roster));
                effects.run(move |_| _ = download::save(&name, "text/csv;charset=utf-8", text.as_str()));
            }
            Action::PrintSlips => effects.after(0, Action::Print),
            Action::Print => effects.run(|_| page::print()),
            Action::ToggleSample => {
                self.sample = (!self.is_sample()).then(sample_class);
                (self.news, self.complaints) = Default::default();
                self.mark(None);
                effects.focus(if self.is_sample() { "#class-report" } else { "textarea" });
            }
            Action::OpenClass(place) => self.open_class(place, effects),
            Action::NewClass if self.classes.len() >= MAX_CLASSES => self.complaints = vec![too_many_classes()],
            Action::NewClass => {
                self.classes.push(Class::default());
                self.open_class(self.classes.len() - 1, effects);
                effects.focus(".class-settings input");
            }
            Action::Rename(name) => {
                self.classes[self.open].name = name.chars().take(MAX_NAME_CHARS).collect();
                self.store(effects);
            }
            Action::Roster(roster) if roster.len() > MAX_ROSTER_CHARS => {
                self.complaints = vec![t!("class.long-roster", limit = MAX_ROSTER_CHARS)]
            }
            Action::Roster(roster) => {
                self.classes[self.open].roster = roster;
                self.store(effects);
            }
            Action::SaveFile => {
                let (name, text) = (
                    download::file_name(&self.class_name(self.open), "json"),
                    class_file::write(&self.classes[self.open..=self.open]),
                );
                effects.run(move |_| _ = download::save(&name, "application/json", text.as_str()));
            }
            Action::ToggleErasing => self.is_erasing = !self.is_erasing,
            Action::Erase => {
                if !self.is_erasing {
                    return;
                }
                self.erased.push(self.classes.remove(self.open));
                self.classes.extend(self.classes.is_empty().then(Class::default));
                self.open_class(0, effects);
                self.news = Some(t!("class.erased"));
                effects.announce(t!("class.erased"));
                effects.focus("textarea");
            }
            Action::BringBack(place) if place < self.erased.len() => {
                let class = self.erased.remove(place);
                self.classes.retain(|other| !other.is_blank());
                let is_back = self.classes.iter().any(|other| other.id == class.id);
                self.classes.push(Class { id: if is_back { 0 } else { class.id }, ..class });
                self.open_class(self.classes.len() - 1, effects);
                effects.focus("textarea");
            }
            Action::BringBack(_) => {}
            Action::Written(Ok(())) => (self.trouble, self.is_unsaved) = (None, false),
            Action::Written(Err(still_stored)) => {
                (self.stored, self.trouble, self.is_unsaved) = (still_stored, Some(t!("class.unsaved")), true)
            }
        }
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let ondrop = send.with(|event: DragEvent| Action::Chosen(file::take_dropped(&event)));
        let slips = self.book.as_deref().filter(|_| self.is_printing).map(report::feedback_slips);
        html! {
            <>
                <Inbox on_post={send.with(Action::Post)} />
                <div class="stack" hidden={self.look.is_some()} {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
                    { self.view_intake(send) }
                    { self.view_classes(send) }
                    { self.view_report(send) }
                </div>
                { self.view_look(send) }
                { slips }
            </>
        }
    }

    fn saved(&self) {}
}
