//! The page on which a pupil does an assignment. It chooses the steps, and the lessons' bundles draw them.

mod door;
mod frame;
mod handing;
mod work;

use gloo_events::EventListener;
use one_coin_core::classroom::{Assignment, LinkFault, MAX_NAME_CHARS, Mode, find_codes, tidy_name};
use work::Work;
use yew::prelude::*;

use super::outline::title;
use crate::activities::ASSIGNMENT;
use crate::activity::{Assigned, Setting};
use crate::catalogue::Catalogue;
use crate::host::assignment::{self, Screen};
use crate::host::surroundings::Surroundings;
use crate::host::{address, clock, dom, download, loader, outside, printer, storage};
use crate::progress::encoding::seal;
use crate::progress::store::{Store, Trouble};
use crate::progress::{Progress, Score};
use crate::shell::slot::Slot;
use crate::text::Text;

/// The whole of the bundle's `main`.
pub fn start() {
    crate::text::install(loader::labels(ASSIGNMENT.name));
    if let Some(root) = dom::find(&format!("[data-root={}]", ASSIGNMENT.name)) {
        yew::Renderer::<Runner>::with_root(root).render();
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Working,
    /// Work with gaps is about to close.
    Confirming,
    HandedIn,
    /// Every step at once, to print.
    OnPaper,
    /// One step of someone's hand-in, in the class view.
    Inspected,
}

#[derive(Clone)]
enum Message {
    Type(String),
    /// Takes the typed name, or the pasted link.
    Enter,
    Go(usize),
    HandIn,
    Download,
    Print,
    Leave,
    Stored,
}

struct Runner {
    assignment: Assignment,
    faults: Vec<LinkFault>,
    surroundings: Surroundings,
    typed: String,
    complaint: Option<Text>,
    /// Absent until there is a name.
    work: Option<Work>,
    stage: Stage,
    store: Store,
    trouble: Option<Trouble>,
    /// What the loader and the outside were last told.
    shown: String,
    reported: Option<Score>,
    takes_focus: bool,
    version: u32,
    _watcher: EventListener,
}

impl Runner {
    fn arrive(&mut self) {
        let fragment = assignment::fragment();
        let inspected = find_codes(&fragment).pop().and_then(|found| found.hand_in.ok());
        if let Some(hand_in) = inspected.filter(|_| outside::is_preview()) {
            let (progress, seed) = (Progress::of_hand_in(&hand_in), hand_in.assignment.seed_for(&hand_in.name));
            self.work = Some(Work::new(hand_in.assignment, String::new(), progress, seed));
            self.stage = Stage::Inspected;
            return self.go(fragment.split('-').nth(1).and_then(|place| place.parse().ok()).unwrap_or(0));
        }
        if self.assignment.steps.is_empty() {
            return;
        }
        if dom::find("[data-handout], [data-key]").is_some() {
            self.stage = Stage::OnPaper;
        }
        if self.surroundings.has_course {
            self.begin(String::new(), clock::chance().max(1));
        } else if storage::is_unrecorded() {
            self.begin(String::new(), self.assignment.seed_for(""));
        } else if let Some(name) = assignment::learner() {
            self.begin_as(name);
        }
    }

    fn begin_as(&mut self, name: String) {
        let seed = self.assignment.seed_for(&name);
        assignment::begin(&name, &format!("{}-{seed}", self.assignment.fingerprint()));
        self.begin(name, seed);
    }

    fn begin(&mut self, name: String, seed: u32) {
        let mut progress = Progress::default();
        self.trouble = self.store.load(&mut progress);
        let work = self.work.insert(Work::new(self.assignment.clone(), name, progress, seed));
        outside::asked(work.columns());
        if work.is_closed() {
            self.stage = Stage::HandedIn;
        }
        self.save();
    }

    fn enter(&mut self) {
        let name = tidy_name(&self.typed);
        if self.assignment.steps.is_empty() {
            let catalogue = Catalogue::installed();
            match catalogue.read_link(&self.typed).0 {
                pasted if pasted.steps.is_empty() => self.complaint = Some(t!("assignment.door.no-assignment")),
                pasted => address::open(&catalogue.link_to(&pasted)),
            }
        } else if name.is_empty() {
            self.complaint = Some(t!("assignment.door.no-name"));
        } else if name.chars().count() > MAX_NAME_CHARS {
            self.complaint = Some(t!("assignment.door.long-name", limit = MAX_NAME_CHARS));
        } else {
            self.begin_as(name);
        }
    }

    fn save(&mut self) {
        let Some(work) = &mut self.work else { return };
        work.progress.set_standing(work.standing);
        self.trouble = Trouble::after(self.trouble, self.store.save(&mut work.progress));
    }

    /// Takes in the lessons' answers, another tab's hand-in, and the seed of a course site that was slow to answer.
    fn load(&mut self) {
        let Some(work) = &mut self.work else { return };
        self.trouble = Trouble::after(self.trouble, self.store.load(&mut work.progress));
        let stored = work.progress.standing().unwrap_or(work.standing);
        if stored.seed != work.standing.seed {
            *work = Work::new(work.assignment.clone(), work.name.clone(), work.progress.clone(), stored.seed);
        }
        (work.standing.hand_ins, work.standing.handed) = (stored.hand_ins, stored.handed);
        if work.is_closed() && work.assignment.mode == Mode::QuizWithoutMarks {
            self.stage = Stage::HandedIn;
        }
    }

    fn go(&mut self, place: usize) {
        if let Some(work) = self.work.as_mut().filter(|work| place < work.screens.len()) {
            work.standing.at = place as u8;
        }
        self.save();
    }

    fn hand_in(&mut self) {
        let Some(work) = &mut self.work else { return };
        // A course site may treat completed work as closed.
        let is_final = work.assignment.is_quiz() || self.surroundings.has_course;
        let has_gaps = is_final && !work.is_closed() && !work.unanswered().is_empty();
        if has_gaps && self.stage != Stage::Confirming {
            return self.stage = Stage::Confirming;
        }
        work.hand_in();
        self.stage = Stage::HandedIn;
        self.save();
    }

    fn screens(&self) -> Vec<Screen> {
        let (Some(work), catalogue) = (&self.work, Catalogue::installed()) else { return Vec::new() };
        let setting = match work.assignment.is_quiz() {
            _ if self.stage == Stage::Inspected || work.is_closed() => Setting::Review,
            true => Setting::Quiz,
            false => Setting::Homework,
        };
        let screen = |place: usize| {
            let problem = &work.screens[place].0;
            let step = &work.assignment.steps[problem.step];
            let (lesson, item) = catalogue.step_numbered(step.id)?;
            let assigned = Assigned { setting, source: problem.source.clone(), params: step.preset.clone() };
            Some(Screen {
                lesson: lesson.name.clone(),
                id: item.id.clone(),
                heading: t!("assignment.step", number = place + 1, title = item.title).plain(),
                assigned: if item.is_activity { seal(&assigned) } else { String::new() },
                has_aids: setting == Setting::Homework,
            })
        };
        match self.stage {
            Stage::Confirming | Stage::HandedIn => Vec::new(),
            Stage::OnPaper => (0..work.screens.len()).filter_map(screen).collect(),
            Stage::Working | Stage::Inspected => screen(work.at()).into_iter().collect(),
        }
    }
}

impl Component for Runner {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let (assignment, faults) = Catalogue::installed().read_link(&assignment::link());
        assignment::name(&title(&assignment));
        let mut runner = Self {
            assignment,
            faults,
            surroundings: Surroundings::find(),
            typed: String::new(),
            complaint: None,
            work: None,
            stage: Stage::Working,
            store: Store::default(),
            trouble: None,
            shown: String::new(),
            reported: None,
            takes_focus: false,
            version: 0,
            _watcher: storage::watch(context.link().callback(|()| Message::Stored)),
        };
        runner.arrive();
        runner
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.load();
        self.version = self.version.wrapping_add(1);
        self.takes_focus |= matches!(message, Message::Enter | Message::Go(_) | Message::HandIn);
        match message {
            Message::Type(text) => (self.typed, self.complaint) = (text, None),
            Message::Enter => self.enter(),
            Message::Go(place) => {
                self.stage = Stage::Working;
                self.go(place);
            }
            Message::HandIn => self.hand_in(),
            Message::Download => {
                let Some(work) = &self.work else { return false };
                let name =
                    t!("assignment.handing.file-name", name = work.name, title = title(&work.assignment)).plain();
                let text = format!("{name}\r\n\r\n{}\r\n", work.code());
                download::save(&download::file_name(&name, "txt"), "text/plain;charset=utf-8", text.as_str());
            }
            Message::Print => printer::print(),
            Message::Leave => assignment::leave(),
            Message::Stored => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = crate::activity::Sender(context.link().callback(std::convert::identity));
        let (head, foot) = match (&self.work, self.stage) {
            (None, _) => (self.view_door(&send), Html::default()),
            (Some(work), Stage::Working) => (self.view_rail(work, &send), self.view_turn(work, &send)),
            (Some(work), Stage::Confirming) => (handing::confirmation(work, &send), Html::default()),
            (Some(work), Stage::HandedIn) => (self.view_receipt(work, &send), Html::default()),
            (Some(work), Stage::OnPaper) => (frame::paper_head(work, &send), Html::default()),
            (Some(_), Stage::Inspected) => Default::default(),
        };
        let portal = |selector, content| {
            let element = dom::find(selector)?;
            Some(create_portal(html! { <Slot element={element.clone()} version={self.version} {content} /> }, element))
        };
        html! { <>{ portal("#assignment-head", head) }{ portal("#assignment-foot", foot) }</> }
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        let takes_focus = std::mem::take(&mut self.takes_focus);
        let screens = serde_json_wasm::to_string(&self.screens()).unwrap_or_default();
        if screens != self.shown || takes_focus {
            assignment::show(&screens, takes_focus);
            self.shown = screens;
        }
        if let Some(head) = dom::find("#assignment-head").filter(|_| takes_focus) {
            dom::focus(&head, "h3, input");
        }
        if let Some(score) = self.work.as_ref().map(Work::score).filter(|&score| Some(score) != self.reported) {
            outside::scored(ASSIGNMENT.name, score.earned, score.finished, score.possible);
            self.reported = Some(score);
        }
        if is_first {
            loader::drawn(ASSIGNMENT.name);
        }
    }
}
