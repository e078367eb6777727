//! Takes pasted text and files into a class.

use std::collections::BTreeSet;

use one_coin_core::classroom::{Damage, find_codes};

use super::class_file::{self, Class};
use crate::host::file::{FileError, Named};
use crate::progress::Unusable;
use crate::text::Text;

/// In one class, over all its assignments.
pub const MAX_HAND_INS: usize = 1000;
/// Of one paste, or of the files of one drop.
pub const MAX_BYTES: usize = 8 << 20;
pub const MAX_CLASSES: usize = 30;
/// More damaged codes than this are counted, and not listed.
const MAX_LISTED: usize = 10;

/// What became of some text or files.
#[derive(Default)]
pub struct Intake {
    pub added: usize,
    pub repeated: usize,
    pub faults: Vec<Text>,
    /// The fingerprint of the last assignment that was met.
    pub assignment: Option<u32>,
}

impl Intake {
    /// `source` is the name of the file, if the text came from one.
    pub fn take_text(&mut self, class: &mut Class, text: &str, source: Option<&str>) {
        let place = source.map_or_else(|| t!("class.intake.pasted"), |name| t!("class.intake.file", name));
        if text.len() > MAX_BYTES {
            return self.faults.push(t!("class.intake.too-large", place, limit = MAX_BYTES >> 20));
        }
        let found = find_codes(text);
        if found.is_empty() {
            return self.faults.push(t!("class.intake.no-code", place));
        }
        let (mut known, mut fresh) = (BTreeSet::from_iter(class.codes.iter().cloned()), Vec::new());
        for (found, number) in found.iter().zip(1_usize..) {
            let cause = match &found.hand_in {
                Ok(hand_in) => {
                    let code = hand_in.code();
                    self.assignment = Some(hand_in.assignment.fingerprint());
                    if known.insert(code.clone()) {
                        fresh.push(code)
                    } else {
                        self.repeated += 1
                    }
                    if known.len() > MAX_HAND_INS {
                        return self.faults.push(t!("class.intake.too-many", place, limit = MAX_HAND_INS));
                    }
                    continue;
                }
                Err(Damage::CutShort) => t!("class.intake.cut-short"),
                Err(Damage::Changed) => t!("class.intake.changed"),
                Err(Damage::Newer) => t!("class.intake.newer"),
            };
            self.faults.push(t!("class.intake.damaged", number, line = found.line, place, cause));
        }
        self.added += fresh.len();
        class.codes.extend(fresh);
    }

    /// A saved class joins the one of its name, and `open` then points to it.
    pub fn take_files(&mut self, classes: &mut Vec<Class>, open: &mut usize, files: Vec<Named>) {
        let (saved, others): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|file| file.1.as_deref().is_ok_and(class_file::is_class_file));
        for (name, text) in saved.into_iter().chain(others) {
            let place = t!("class.intake.file", name);
            match text.as_deref() {
                Err(FileError::TooLarge) => {
                    self.faults.push(t!("class.intake.too-large", place, limit = MAX_BYTES >> 20))
                }
                Err(FileError::Unreadable) => self.faults.push(t!("work.move.unreadable", name)),
                Ok(text) if !class_file::is_class_file(text) => self.take_text(&mut classes[*open], text, Some(&name)),
                Ok(text) => match class_file::read(text) {
                    Ok(saved) => self.take_saved(classes, open, saved, &name),
                    Err(Unusable::Newer) => self.faults.push(t!("work.move.newer", name)),
                    Err(_) => self.faults.push(t!("class.intake.damaged-file", name)),
                },
            }
        }
    }

    /// Takes all of a file, or none of it.
    fn take_saved(&mut self, classes: &mut Vec<Class>, open: &mut usize, saved: Vec<Class>, name: &str) {
        let is_whole = |code: &String| matches!(&find_codes(code)[..], [found] if found.hand_in.is_ok());
        if !saved.iter().flat_map(|class| &class.codes).all(is_whole) {
            return self.faults.push(t!("class.intake.damaged-file", name));
        }
        let (mut trial, mut joined, mut last) = (Self::default(), classes.clone(), *open);
        saved.into_iter().for_each(|class| trial.take_class(&mut joined, &mut last, class, name));
        if trial.faults.is_empty() {
            (*classes, *open, self.assignment) = (joined, last, trial.assignment);
            self.added += trial.added;
            self.repeated += trial.repeated;
        }
        self.faults.extend(trial.faults.pop());
    }

    fn take_class(&mut self, classes: &mut Vec<Class>, open: &mut usize, saved: Class, source: &str) {
        let home = classes.iter().position(|class| class.name == saved.name);
        let Some(home) = home.or(classes.iter().position(Class::is_blank)).or_else(|| {
            (classes.len() < MAX_CLASSES).then(|| classes.push(Class::default())).map(|()| classes.len() - 1)
        }) else {
            return self.faults.push(too_many_classes());
        };
        *open = home;
        let class = &mut classes[home];
        class.name = saved.name;
        let mut unmatched = Vec::from_iter(class.roster.lines().map(str::trim));
        let is_new = |line: &&str| {
            unmatched.iter().position(|known| *known == line.trim()).map(|place| unmatched.remove(place)).is_none()
        };
        let added = Vec::from_iter(saved.roster.lines().filter(is_new));
        class.roster = Vec::from_iter(class.roster.lines().chain(added)).join("\n");
        if !saved.codes.is_empty() {
            self.take_text(class, &saved.codes.join("\n"), Some(source));
        }
    }

    pub fn news(&self) -> Text {
        let repeated =
            if self.repeated > 0 { t!("class.intake.repeated", count = self.repeated) } else { Text::default() };
        t!("class.intake.added", count = self.added).then(repeated)
    }

    pub fn complaints(&self) -> Vec<Text> {
        let unlisted =
            self.faults.len().checked_sub(MAX_LISTED + 1).map(|count| t!("class.intake.more", count = count + 1));
        self.faults.iter().take(MAX_LISTED).cloned().chain(unlisted).collect()
    }
}

pub fn too_many_classes() -> Text {
    t!("class.too-many-classes", limit = MAX_CLASSES)
}
