//! Carries progress to another device, as a file.

use crate::host::download;
use crate::host::file::{self, File, FileError};
use crate::host::surroundings::Surroundings;
use crate::outline::{Outline, Page};
use crate::prelude::*;
use crate::progress::file::{MAX_BYTES, read, write};
use crate::progress::{MAX_ACTIVITIES, OWN_SLOT, Progress, Unusable};
use crate::widgets::copy_field::CopyField;

pub fn spec() -> Spec {
    Spec::new("teach-move", |_, _| Moving::default())
}

#[derive(Clone)]
enum Action {
    Save,
    Chosen(Option<File>),
    Read(String, Result<String, FileError>),
    /// Changes the clash at this place to its other figure.
    Swap(usize),
}

/// A figure that the file and this device have each changed in their own way. Only one can be on show.
struct Clash {
    id: String,
    title: String,
    /// The one that is not.
    other: Vec<u8>,
    shows_file: bool,
}

#[derive(Default)]
struct Moving {
    progress: Progress,
    surroundings: Surroundings,
    outcome: Option<Result<Text, Text>>,
    clashes: Vec<Clash>,
}

fn opened(name: &str, contents: Result<String, FileError>) -> Result<Progress, Text> {
    let too_large = || t!("work.move.too-large", name, limit = MAX_BYTES / 1024);
    let text = contents.map_err(|cause| match cause {
        FileError::TooLarge => too_large(),
        FileError::Unreadable => t!("work.move.unreadable", name),
    })?;
    read(&text).map_err(|cause| match cause {
        Unusable::TooLarge => too_large(),
        Unusable::Newer => t!("work.move.newer", name),
        Unusable::Corrupt if text.is_empty() => t!("work.move.empty", name),
        Unusable::Corrupt | Unusable::Foreign => t!("work.move.corrupt", name),
    })
}

fn figure<'a>(progress: &'a Progress, id: &str) -> Option<&'a [u8]> {
    progress.record(id)?.figures.get(OWN_SLOT)
}

fn clashes(ours: &Progress, theirs: &Progress, both: &Progress) -> Vec<Clash> {
    let clash = |(id, title): (&String, String)| {
        let (ours, theirs) = (figure(ours, id)?, figure(theirs, id)?);
        let shows_file = figure(both, id)? == theirs;
        (ours != theirs).then(|| Clash {
            id: id.clone(),
            title,
            other: if shows_file { ours } else { theirs }.into(),
            shows_file,
        })
    };
    let outline = Outline::installed();
    let activities = outline.lessons().flat_map(Page::activities).map(|item| (&item.activity, item.title.clone()));
    let games = outline.lessons().map(|page| (&page.name, t!("work.move.own-game").plain()));
    activities.chain(games).filter_map(clash).collect()
}

impl Moving {
    fn take_in(
        &mut self,
        name: &str,
        contents: Result<String, FileError>,
        effects: &mut Effects<Action>,
    ) -> Result<Text, Text> {
        let (ours, theirs) = (&self.progress, opened(name, contents)?);
        let mut both = ours.clone();
        both.absorb(&theirs);
        // The store is read under the same limits, and must have room for the work still to come.
        if write(&both).len() > MAX_BYTES / 2 || both.activities() > MAX_ACTIVITIES / 2 {
            return Err(t!("work.move.corrupt", name));
        }
        self.clashes = clashes(ours, &theirs, &both);
        let earned = |progress| {
            Outline::installed()
                .lessons()
                .flat_map(Page::activities)
                .map(|step| step.score(progress).earned)
                .sum::<u32>()
        };
        let news = t!("work.move.done", gained = earned(&both).saturating_sub(earned(ours)));
        effects.announce(news.clone());
        if !self.clashes.is_empty() {
            effects.announce(t!("work.move.clashes"));
        }
        effects.change = Some(Box::new(move |progress| progress.absorb(&theirs)));
        Ok(news)
    }

    fn view_clashes(&self, send: &Sender<Action>) -> Html {
        let row = |(place, clash): (usize, &Clash)| {
            let label = if clash.shows_file { t!("work.move.use-own") } else { t!("work.move.use-file") };
            html! { <div class="controls" role="group" aria-label={clash.title.clone()}><span>{ clash.words() }</span>{ button(label, send.just(Action::Swap(place))) }</div> }
        };
        html! {
            if !self.clashes.is_empty() {
                <p>{ t!("work.move.clashes") }</p>
                <div class="stack">{ for self.clashes.iter().enumerate().map(row) }</div>
            }
        }
    }
}

impl Clash {
    fn words(&self) -> Text {
        let title = &self.title;
        if self.shows_file { t!("work.move.shows-file", title) } else { t!("work.move.shows-own", title) }
    }
}

impl Activity for Moving {
    type Action = Action;
    type Saved = ();

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        match action {
            Action::Save => {
                let text = write(&self.progress);
                effects.run(move |_| _ = download::save("one-coin-progress.json", "application/json", text.as_str()));
            }
            Action::Chosen(None) => {}
            Action::Chosen(Some(chosen)) => {
                (self.outcome, self.clashes) = (None, Vec::new());
                effects.run(move |send| {
                    let name = chosen.name().chars().take(60).collect();
                    file::text(&chosen, MAX_BYTES, Box::new(move |contents| send.send(Action::Read(name, contents))));
                });
            }
            Action::Read(name, contents) => {
                self.outcome =
                    Some(self.take_in(&name, contents, effects).map_err(|why| why.then(t!("work.move.unchanged"))));
            }
            Action::Swap(place) => {
                let Some(clash) = self.clashes.get_mut(place) else { return };
                let shown = figure(&self.progress, &clash.id).unwrap_or_default().into();
                let (id, wanted) = (clash.id.clone(), std::mem::replace(&mut clash.other, shown));
                clash.shows_file ^= true;
                effects.announce(clash.words());
                effects.change =
                    Some(Box::new(move |progress| progress.record_mut(&id).figures.set(OWN_SLOT, &wanted)));
            }
        }
    }

    fn follow(&mut self, common: &Common, _: &mut Effects<Action>) {
        (self.progress, self.surroundings) = (common.progress.clone(), common.surroundings.clone());
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let outcome = self.outcome.clone().map(|outcome| outcome.map_or_else(alert, |words| note(Tone::Good, words)));
        let onchange = send.with(Action::Chosen).reform(|event: Event| file::take_chosen(&event));
        html! {
            <>
                if self.surroundings.is_sandboxed {
                    <CopyField label={t!("work.move.in-sandbox")} text={write(&self.progress)} />
                } else {
                    <div class="controls">{ button(t!("work.move.save"), send.just(Action::Save)) }</div>
                }
                <label class="field"><span>{ t!("work.move.open") }</span><input type="file" {onchange} /></label>
                <>{ outcome }</>
                { self.view_clashes(send) }
            </>
        }
    }

    fn saved(&self) {}
}
