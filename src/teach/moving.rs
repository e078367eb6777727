//! Carries progress to another device, as a file.

use super::watch::{Visit, Watch};
use crate::catalogue::Catalogue;
use crate::host::download;
use crate::host::file::{self, File, FileError};
use crate::prelude::*;
use crate::progress::file::{MAX_BYTES, read, write};
use crate::progress::store::{Store, Trouble};
use crate::progress::{MAX_ACTIVITIES, OWN_SLOT, Progress, Unusable};
use crate::widgets::copy_field::CopyField;

pub fn spec() -> Spec {
    Spec::new("teach-move", |_, _| Moving::default())
}

#[derive(Clone)]
enum Action {
    Seen(Visit),
    Save,
    Chosen(Option<File>),
    Read(String, Result<String, FileError>),
    Stored {
        gained: u32,
        is_lasting: bool,
    },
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
    visit: Visit,
    outcome: Option<Result<Text, Text>>,
    clashes: Vec<Clash>,
}

fn opened(name: &str, contents: Result<String, FileError>) -> Result<Progress, Text> {
    let too_large = || t!("teach.move.too-large", name, limit = MAX_BYTES / 1024);
    let text = contents.map_err(|cause| match cause {
        FileError::TooLarge => too_large(),
        FileError::Unreadable => t!("teach.move.unreadable", name),
    })?;
    read(&text).map_err(|cause| match cause {
        Unusable::TooLarge => too_large(),
        Unusable::Newer => t!("teach.move.newer", name),
        Unusable::Corrupt if text.is_empty() => t!("teach.move.empty", name),
        Unusable::Corrupt => t!("teach.move.corrupt", name),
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
    let catalogue = Catalogue::installed();
    let activities = catalogue.0.iter().flat_map(|page| &page.activities).map(|item| (&item.id, item.title.clone()));
    let games = catalogue.0.iter().map(|page| (&page.name, t!("teach.move.own-game").plain()));
    activities.chain(games).filter_map(clash).collect()
}

impl Moving {
    fn take_in(
        &mut self,
        name: &str,
        contents: Result<String, FileError>,
        effects: &mut Effects<Action>,
    ) -> Result<(), Text> {
        let (ours, theirs) = (&self.visit.progress, opened(name, contents)?);
        let mut both = ours.clone();
        both.absorb(&theirs);
        // The store is read under the same limits, and must have room for the work still to come.
        if write(&both).len() > MAX_BYTES / 2 || both.activities() > MAX_ACTIVITIES / 2 {
            return Err(t!("teach.move.corrupt", name));
        }
        self.clashes = clashes(ours, &theirs, &both);
        let earned = |progress| Catalogue::installed().score(progress).earned;
        let gained = earned(&both).saturating_sub(earned(ours));
        effects.run(move |send| {
            let is_lasting = Store::default().save(&mut both).is_none_or(|trouble| trouble == Trouble::Corrupt);
            send.send(Action::Stored { gained, is_lasting });
        });
        Ok(())
    }

    fn view_clashes(&self, send: &Sender<Action>) -> Html {
        let row = |(place, clash): (usize, &Clash)| {
            let label = if clash.shows_file { t!("teach.move.use-own") } else { t!("teach.move.use-file") };
            html! { <div class="controls" role="group" aria-label={clash.title.clone()}><span>{ clash.words() }</span>{ button(label, send.just(Action::Swap(place))) }</div> }
        };
        html! {
            if !self.clashes.is_empty() {
                <p>{ t!("teach.move.clashes") }</p>
                <div class="stack">{ for self.clashes.iter().enumerate().map(row) }</div>
            }
        }
    }
}

impl Clash {
    fn words(&self) -> Text {
        let title = &self.title;
        if self.shows_file { t!("teach.move.shows-file", title) } else { t!("teach.move.shows-own", title) }
    }
}

impl Activity for Moving {
    type Action = Action;
    type Saved = ();

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        match action {
            Action::Seen(visit) => self.visit = visit,
            Action::Save => {
                let text = write(&self.visit.progress);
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
                    self.take_in(&name, contents, effects).err().map(|why| Err(why.then(t!("teach.move.unchanged"))));
            }
            Action::Stored { gained, is_lasting } => {
                let caveat = if is_lasting { Text::default() } else { t!("teach.move.fleeting") };
                let words = t!("teach.move.done", gained).then(caveat);
                effects.announce(words.clone());
                if !self.clashes.is_empty() {
                    effects.announce(t!("teach.move.clashes"));
                }
                self.outcome = Some(Ok(words));
            }
            Action::Swap(place) => {
                let (mut progress, Some(clash)) = (self.visit.progress.clone(), self.clashes.get_mut(place)) else {
                    return;
                };
                let shown = figure(&progress, &clash.id).unwrap_or_default().into();
                progress.record_mut(&clash.id).figures.set(OWN_SLOT, &std::mem::replace(&mut clash.other, shown));
                clash.shows_file ^= true;
                effects.announce(clash.words());
                effects.run(move |_| _ = Store::default().save(&mut progress));
            }
        }
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let outcome = self.outcome.clone().map(|outcome| outcome.map_or_else(alert, |words| note(Tone::Good, words)));
        let onchange = send.with(Action::Chosen).reform(|event: Event| file::take_chosen(&event));
        html! {
            <>
                <Watch on_visit={send.with(Action::Seen)} />
                if self.visit.surroundings.has_course {
                    { note(Tone::Plain, t!("teach.move.in-course")) }
                } else {
                    if self.visit.surroundings.is_sandboxed {
                        <CopyField label={t!("teach.move.in-sandbox")} text={write(&self.visit.progress)} />
                    } else {
                        <div class="controls">{ button(t!("teach.move.save"), send.just(Action::Save)) }</div>
                    }
                    <label class="field"><span>{ t!("teach.move.open") }</span><input type="file" {onchange} /></label>
                }
                <>{ outcome }</>
                { self.view_clashes(send) }
            </>
        }
    }

    fn saved(&self) {}
}
