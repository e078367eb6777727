//! Carries progress to another device, as a file.

use yew::prelude::*;

use super::watch::{Visit, Watch};
use crate::activity::{Activity, Effects, Sender, Setup};
use crate::catalogue::Catalogue;
use crate::host::file::{self, File, FileError};
use crate::host::{download, storage};
use crate::progress::{MAX_BYTES, Progress, Unusable};
use crate::text::Text;
use crate::widgets::controls::{Tone, alert, button, note};
use crate::widgets::copy_field::CopyField;

#[derive(Clone)]
pub enum Action {
    Seen(Visit),
    Save,
    Chosen(Vec<File>),
    Read(String, Result<Vec<u8>, FileError>),
    Stored { gained: u32, is_lasting: bool },
}

pub struct Moving {
    visit: Visit,
    outcome: Option<Result<Text, Text>>,
}

/// UTF-8, or the UTF-16 in which some editors and shells save a file again.
fn decode(bytes: &[u8]) -> Option<String> {
    let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&rest.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>()).ok()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        _ => String::from_utf8(bytes.into()).ok(),
    }
}

/// `ours` with the file's work added.
fn joined(ours: &Progress, name: &str, contents: Result<Vec<u8>, FileError>) -> Result<Progress, Text> {
    let too_large = || t!("teach.move.too-large", name, limit = MAX_BYTES / 1024);
    let bytes = contents.map_err(|cause| match cause {
        FileError::TooLarge => too_large(),
        FileError::Unreadable => t!("teach.move.unreadable", name),
    })?;
    let theirs = Progress::from_json(&decode(&bytes).unwrap_or_default()).map_err(|cause| match cause {
        Unusable::TooLarge => too_large(),
        Unusable::Newer => t!("teach.move.newer", name),
        Unusable::Corrupt if bytes.is_empty() => t!("teach.move.empty", name),
        Unusable::Corrupt => t!("teach.move.corrupt", name),
    })?;
    let mut both = ours.clone();
    both.absorb(&theirs);
    // The store is read under the same limit, and must have room for the work still to come.
    if both.to_json().len() > MAX_BYTES / 2 { Err(t!("teach.move.corrupt", name)) } else { Ok(both) }
}

impl Moving {
    fn take_in(&mut self, name: &str, contents: Result<Vec<u8>, FileError>, effects: &mut Effects) {
        match joined(&self.visit.progress, name, contents) {
            Ok(mut both) => {
                let earned = |progress| Catalogue::installed().score(progress).earned;
                let gained = earned(&both) - earned(&self.visit.progress);
                effects.run(move |send| {
                    let is_lasting =
                        storage::save(&mut both).is_none_or(|trouble| trouble == storage::Trouble::Corrupt);
                    send.send(Action::Stored { gained, is_lasting });
                });
            }
            Err(why) => self.outcome = Some(Err(why.then(t!("teach.move.unchanged")))),
        }
    }

    fn view_controls(&self, send: &Sender<Action>) -> Html {
        let onchange = send.with(Action::Chosen).reform(|event: Event| file::take_chosen(&event));
        html! {
            <>
                if self.visit.surroundings.is_sandboxed {
                    <CopyField label={t!("teach.move.in-sandbox")} text={self.visit.progress.to_json()} />
                } else {
                    <div class="controls">{ button(t!("teach.move.save"), send.just(Action::Save)) }</div>
                }
                <label class="field"><span>{ t!("teach.move.open") }</span><input type="file" {onchange} /></label>
            </>
        }
    }
}

impl Activity for Moving {
    const ID: &str = "teach-move";
    type Action = Action;

    fn start(_: &mut Setup) -> Self {
        Self { visit: Visit::default(), outcome: None }
    }

    fn reduce(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Seen(visit) => self.visit = visit,
            Action::Save => {
                let text = self.visit.progress.to_json();
                effects.run(move |_: Sender<Action>| {
                    download::save_text("one-coin-progress.json", "application/json", &text);
                });
            }
            Action::Chosen(files) => {
                let Some(chosen) = files.into_iter().next() else { return };
                self.outcome = None;
                effects.run(move |send: Sender<Action>| {
                    let name = chosen.name().chars().take(60).collect();
                    file::read(&chosen, MAX_BYTES, Box::new(move |contents| send.send(Action::Read(name, contents))));
                });
            }
            Action::Read(name, contents) => self.take_in(&name, contents, effects),
            Action::Stored { gained, is_lasting } => {
                let caveat = if is_lasting { Text::default() } else { t!("teach.move.fleeting") };
                let words = t!("teach.move.done", gained).then(caveat);
                effects.announce(words.clone());
                self.outcome = Some(Ok(words));
            }
        }
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let outcome = self.outcome.clone().map(|outcome| outcome.map_or_else(alert, |words| note(Tone::Good, words)));
        html! {
            <>
                <Watch on_visit={send.with(Action::Seen)} />
                if self.visit.surroundings.has_course {
                    { note(Tone::Plain, t!("teach.move.in-course")) }
                } else {
                    { self.view_controls(send) }
                }
                <>{ outcome }</>
            </>
        }
    }
}
