//! The boxes that bring hand-ins and a class list in, and what the page says of them.

use one_coin_core::classroom::{ClassList, Origin};

use super::{Action, ClassView, new_id};
use crate::classroom::intake::{Filed, Intake};
use crate::classroom::markbook::list;
use crate::host::file::{Chosen, Named};
use crate::prelude::*;
use crate::progress::Unusable;
use crate::widgets::input::on_typing;

/// More faults than this are folded away.
const MAX_LISTED: usize = 10;
const MAX_FOLDED: usize = 300;
const SHOWN_NAMES: usize = 3;

/// How a class list was read.
fn reading(list: &ClassList) -> Text {
    let names = Text::join(list.pupils.iter().take(SHOWN_NAMES).map(|pupil| &pupil.name), " · ");
    let names = if list.pupils.len() > SHOWN_NAMES { Text::join([names, Text::of(&"…")], " · ") } else { names };
    let addresses = list.pupils.iter().filter(|pupil| !pupil.address.is_empty()).count();
    let headings =
        list.name_columns.iter().filter_map(|&column| list.header.get(column)).map(|heading| Text::code(heading));
    let sentences = [
        Some(t!("class.list.read", count = list.pupils.len(), names)),
        (list.origin == Origin::Canvas).then(|| t!("class.list.canvas")),
        (list.origin == Origin::Moodle).then(|| t!("class.list.moodle")),
        (!list.header.is_empty()).then(|| t!("class.list.header", headings = Text::list(headings))),
        (addresses > 0).then(|| t!("class.list.addresses", count = addresses)),
        (!list.skipped.is_empty()).then(|| t!("class.list.skipped", count = list.skipped.len())),
    ];
    Text::join(sentences.into_iter().flatten(), " ")
}

impl ClassView {
    pub(super) fn take_in(&mut self, texts: Vec<Named>) {
        self.queued.extend(texts);
        if self.intake.is_none() {
            self.intake = Some(Box::new(Intake::new(std::mem::take(&mut self.queued), self.desk.clone())));
        }
    }

    fn tell(&self, filed: &Filed, keys: usize) -> Text {
        let added = |(&id, &count): (&u32, &usize)| match self.shelf.class(id).filter(|_| self.shelf.classes.len() > 1)
        {
            Some(class) => t!("class.intake.added-to", count, name = class.title()),
            None => t!("class.intake.added", count),
        };
        let is_other_news = filed.took_list || keys > 0 || !filed.lists.is_empty();
        let sentences = [
            (filed.added.is_empty() && !is_other_news).then(|| t!("class.intake.added", count = 0_usize)),
            (filed.repeated > 0).then(|| t!("class.intake.repeated", count = filed.repeated)),
            filed.took_list.then(|| t!("class.intake.took-list")),
            (keys > 0).then(|| t!("class.intake.took-key")),
        ];
        Text::join(filed.added.iter().map(added).chain(sentences.into_iter().flatten()), " ")
    }

    /// Gives the progress, while there is more to do.
    pub(super) fn advance_intake(&mut self, is_paced: bool, effects: &mut Effects<Action>) -> Option<usize> {
        let intake = self.intake.as_mut()?;
        let can_begin = is_paced || intake.is_brief() && self.book.locked.is_empty();
        if !can_begin || !intake.advance() {
            return Some(intake.progress());
        }
        let mut intake = self.intake.take()?;
        let mut filed = intake.file(&mut self.shelf, self.open, &mut || new_id(&mut self.rng));
        self.open_class(filed.open.or(Some(self.open)), effects);
        self.work = filed.work.or(self.work);
        if intake.desk != self.desk {
            self.desk.join(&intake.desk);
            self.keep_desk(effects);
        }
        let submitted = std::mem::take(&mut self.submitted);
        if !filed.faults.is_empty() {
            self.pasted.insert_str(0, &submitted);
        }
        let news = self.tell(&filed, intake.new_keys);
        effects.announce(news.clone());
        self.offered_lists.append(&mut filed.lists);
        (self.news, self.complaints) = (Some(news).filter(|news| !news.is_empty()), filed.faults);
        if !self.queued.is_empty() {
            self.take_in(Vec::new());
            return Some(0);
        }
        None
    }

    fn trouble(&self) -> Option<Text> {
        match self.shelf.unusable {
            Some(Unusable::Newer) => Some(t!("class.stored-newer")),
            Some(_) => Some(t!("class.stored-damaged")),
            None => (self.shelf.is_unsaved || self.is_desk_unsaved).then(|| t!("class.unsaved")),
        }
    }

    fn view_complaints(&self) -> Html {
        let lines = |from, to| {
            Html::from_iter(self.complaints.iter().take(to).skip(from).map(|complaint| html! { <p>{ complaint }</p> }))
        };
        html! {
            if !self.complaints.is_empty() {
                <div class="alert" role="alert">
                    { lines(0, MAX_LISTED) }
                    if self.complaints.len() > MAX_LISTED {
                        <details><summary>{ t!("class.intake.more", count = self.complaints.len() - MAX_LISTED) }</summary>{ lines(MAX_LISTED, MAX_FOLDED) }</details>
                    }
                </div>
            }
        }
    }

    fn view_offer(&self, send: &Sender<Action>) -> Option<Html> {
        let (id, text) = self.offered_lists.last()?;
        let (name, list) = (self.shelf.class(*id)?.title(), list::read(text).ok()?);
        Some(html! {
            <div class="alert stack" role="alert">
                <p>{ t!("class.list.offer", name).then(reading(&list)) }</p>
                <div class="controls">
                    { button(t!("class.list.use"), send.just(Action::SettleList(true))) }
                    { button(t!("class.list.keep"), send.just(Action::SettleList(false))) }
                </div>
            </div>
        })
    }

    pub(super) fn view_intake(&self, send: &Sender<Action>) -> Html {
        let bring_back = |(place, class): (usize, &super::Class)| {
            button(t!("class.bring-back", name = class.title()), send.just(Action::BringBack(place)))
        };
        let (list, locked) = (&self.book.list, &self.book.locked);
        html! {
            <>
                <div class="intake">
                    <div class="stack">
                        <label class="field">
                            <span>{ t!("class.paste") }</span>
                            <textarea name="hand-ins" rows="3" spellcheck="false" value={self.pasted.clone()} oninput={on_typing(send.with(Action::Paste))} />
                        </label>
                        <div class="controls">
                            { main_button(t!("class.add"), send.just(Action::Add)) }
                            <label class="button chooser">
                                { t!("class.files") }
                                <input type="file" name="hand-in-files" multiple=true onchange={send.with(|event: Event| Action::Chosen(Chosen::of(&event)))} />
                            </label>
                            { button(t!("class.folder"), send.just(Action::ChooseFolder)) }
                            if self.class().hand_ins.is_empty() { { quiet_button(t!("class.sample.show"), send.just(Action::ToggleSample)) } }
                        </div>
                    </div>
                    <div class="stack">
                        <label class="field">
                            <span>{ t!("class.roster") }</span>
                            <textarea name="roster" rows="3" spellcheck="false" wrap="off" aria-describedby="class-reading"
                                value={self.class().roster.clone()} oninput={on_typing(send.with(Action::Roster))} />
                        </label>
                        <p id="class-reading" class="aside">{ if list.pupils.is_empty() { t!("class.list.about") } else { reading(list) } }</p>
                    </div>
                </div>
                if let Some(progress) = self.progress { <progress max="100" value={progress.to_string()} aria-label={t!("class.working")} /> }
                if let Some(news) = &self.news { { note(Tone::Plain, news.clone()) } }
                if !self.erased.is_empty() { <div class="controls">{ for self.erased.iter().enumerate().map(bring_back) }</div> }
                { self.view_complaints() }
                if let Some(offer) = self.view_offer(send) { { offer } }
                if !locked.is_empty() { { alert(t!("class.locked", count = locked.len(), names = Text::list(locked.iter().take(40)))) } }
                if let Some(trouble) = self.trouble() { { alert(trouble) } }
            </>
        }
    }
}
