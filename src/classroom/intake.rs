//! Takes in pasted text and files, a slice at a time: codes, class lists, marking keys and saved classes.

mod filing;
mod restoring;
pub mod senders;

use std::collections::VecDeque;

use one_coin_core::classroom::{Damage, HandIn, Key, find_codes};

pub use self::filing::Filed;
use self::senders::Senders;
use super::markbook::class::{Class, MAX_HAND_INS};
use super::markbook::desk::Desk;
use super::markbook::entry::Entry;
use super::markbook::{file, list};
use crate::host::file::{MAX_BYTES, MAX_FILES, Named, Refusal};
use crate::progress::Unusable;
use crate::text::Text;

/// How much text is searched in one slice. Opening a sealed code counts as the second figure.
const SLICE_BYTES: usize = 100_000;
const UNSEALING_BYTES: usize = 10_000;

#[derive(Default)]
pub struct Intake {
    /// A text with no name was pasted.
    unread: VecDeque<Named>,
    sealed: Vec<Entry>,
    size: usize,
    /// The desk as it was, with what has come in.
    pub desk: Desk,
    pub new_keys: usize,
    entries: Vec<Entry>,
    saved: Vec<(String, Vec<Class>)>,
    pub list: Option<String>,
    pub faults: Vec<Text>,
}

fn place_of(name: &str) -> Text {
    if name.is_empty() { t!("class.intake.pasted") } else { t!("class.intake.file", name) }
}

impl Intake {
    pub fn new(texts: Vec<Named>, desk: Desk) -> Self {
        let mut intake = Self { unread: texts.into(), desk, ..Self::default() };
        intake.size = intake.left();
        intake
    }

    fn left(&self) -> usize {
        self.unread.iter().map(|named| named.1.as_ref().map_or(0, String::len)).sum::<usize>()
            + UNSEALING_BYTES * self.sealed.len()
    }

    /// Whether it is so little that no progress bar need be drawn first.
    pub fn is_brief(&self) -> bool {
        self.size <= SLICE_BYTES / 4
    }

    /// From 0 to 100.
    pub fn progress(&self) -> usize {
        100 - self.left().div_ceil(self.size / 100 + 1).min(100)
    }

    /// Does a slice of the work, and says whether that was the last.
    pub fn advance(&mut self) -> bool {
        let mut done = 0;
        while let Some((name, text)) = self.unread.pop_front_if(|_| done < SLICE_BYTES) {
            done += text.as_ref().map_or(0, String::len);
            self.take(&name, text);
            self.size = self.size.max(self.left());
        }
        // Keys may come after the codes that they open.
        let keys = if self.unread.is_empty() && !self.sealed.is_empty() { self.desk.keys() } else { Vec::new() };
        while let Some(entry) = self.sealed.pop_if(|_| self.unread.is_empty() && done < SLICE_BYTES) {
            done += UNSEALING_BYTES * keys.len();
            self.entries.push(match HandIn::from_code(&entry.code, &keys) {
                Ok(hand_in) => Entry { sender: entry.sender, address: entry.address, ..Entry::of(hand_in) },
                Err(_) => entry,
            });
        }
        self.unread.is_empty() && self.sealed.is_empty()
    }

    fn take(&mut self, name: &str, text: Result<String, Refusal>) {
        // What lies in a zip or a folder may be a pupil's, so only codes are taken from it.
        let (place, is_own) = (place_of(name), !name.contains('/'));
        match text.and_then(|text| if text.len() > MAX_BYTES { Err(Refusal::TooLarge) } else { Ok(text) }) {
            Err(Refusal::TooLarge) => self.faults.push(t!("class.intake.too-large", place, limit = MAX_BYTES >> 20)),
            Err(Refusal::TooMany) => self.faults.push(t!("class.intake.too-many-files", limit = MAX_FILES)),
            Err(Refusal::NoReader) => self.faults.push(t!("class.intake.no-reader", place)),
            Err(Refusal::Unreadable) => self.faults.push(t!("class.intake.unreadable", place)),
            Ok(text) if is_own && file::is_class_file(&text) => self.take_saved(name, &text),
            Ok(text) => {
                let has_keys = is_own && self.take_keys(name, &text);
                match self.take_codes(name, &text) || has_keys {
                    true => {}
                    false if is_own && list::is_list(&text) => _ = self.list.get_or_insert(text),
                    false => self.faults.push(t!("class.intake.no-code", place)),
                }
            }
        }
    }

    fn take_keys(&mut self, name: &str, text: &str) -> bool {
        let keys = Key::find_all(text);
        if keys.contains(&None) {
            self.faults.push(t!("class.intake.damaged-key", place = place_of(name)));
        }
        for key in keys.iter().flatten() {
            self.desk.join(&Desk { keys: vec![key.text()], ..Desk::default() });
            self.new_keys += 1;
        }
        !keys.is_empty()
    }

    fn take_codes(&mut self, name: &str, text: &str) -> bool {
        let (found, place) = (find_codes(text), place_of(name));
        if found.len() + self.entries.len() + self.sealed.len() > 2 * MAX_HAND_INS {
            self.faults.push(t!("class.intake.too-many", place, limit = MAX_HAND_INS));
            return true;
        }
        let (senders, has_any) = (Senders::new(name, text, &found), !found.is_empty());
        for (found, number) in found.into_iter().zip(1_usize..) {
            let (sender, address) = senders.on(found.line);
            let cause = match found.hand_in {
                Ok(hand_in) => {
                    self.entries.push(Entry { sender, address, ..Entry::of(hand_in) });
                    continue;
                }
                Err(Damage::Sealed) => {
                    self.sealed.push(Entry { code: found.code, sender, address, ..Entry::default() });
                    continue;
                }
                Err(Damage::CutShort) => t!("class.intake.cut-short"),
                Err(Damage::Changed) => t!("class.intake.changed"),
                Err(Damage::Newer) => t!("class.intake.newer"),
                Err(Damage::NoStart) => t!("class.intake.no-start"),
            };
            let fault = t!("class.intake.damaged", number, line = found.line, place, cause);
            let whose = [sender, found.name, address].into_iter().find(|name| !name.is_empty());
            self.faults.push(fault.then(whose.map(|name| t!("class.intake.whose", name)).unwrap_or_default()));
        }
        has_any
    }

    /// Takes all of a file, or none of it.
    fn take_saved(&mut self, name: &str, text: &str) {
        let is_whole =
            |entry: &Entry| entry.read().is_some() || HandIn::from_code(&entry.code, &[]) == Err(Damage::Sealed);
        match file::read(text).map(file::Contents::without_marks) {
            Ok(saved) if saved.classes.iter().flat_map(|class| &class.hand_ins).all(is_whole) => {
                self.new_keys += saved.desk.keys.iter().filter(|key| !self.desk.keys.contains(key)).count();
                self.desk.join(&Desk { own_key: String::new(), ..saved.desk });
                self.saved.push((name.into(), saved.classes));
            }
            Err(Unusable::Newer) => self.faults.push(t!("class.intake.newer-file", place = place_of(name))),
            _ => self.faults.push(t!("class.intake.damaged-file", place = place_of(name))),
        }
    }
}
