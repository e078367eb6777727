//! The classes in this browser, as one tab knows them. It keeps each change until that is stored, and makes it
//! again on whatever another tab stores meanwhile.

use std::rc::Rc;

use super::class::{Class, Edit};
use super::file;
use crate::host::classes::{self, CLASSES_KEY};
use crate::progress::Unusable;

/// Each is for the class with an id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// A class that isn't there is begun.
    Edit(u32, Edit),
    Erase(u32),
}

#[derive(Clone, Default)]
pub struct Shelf {
    pub classes: Vec<Class>,
    /// Stored text that can't be read is never written over.
    pub unusable: Option<Unusable>,
    /// Whether the browser has refused a change.
    pub is_unsaved: bool,
    /// As it was last read or written.
    stored: Option<Rc<str>>,
    waiting: Vec<Change>,
    is_writing: bool,
    is_untried: bool,
}

/// A write, for the host to carry out.
pub struct Writing {
    before: Option<Rc<str>>,
    text: Rc<str>,
    changes: usize,
}

#[derive(Clone)]
pub enum Written {
    /// With the number of changes in it.
    Done(Rc<str>, usize),
    Refused,
    /// Another tab has stored this first.
    Overtaken(Option<String>),
}

impl Writing {
    pub fn carry_out(self) -> Written {
        match classes::read(CLASSES_KEY) {
            stored if stored.as_deref() != self.before.as_deref() => Written::Overtaken(stored),
            _ if classes::write(CLASSES_KEY, &self.text) => Written::Done(self.text, self.changes),
            _ => Written::Refused,
        }
    }
}

fn apply(classes: &mut Vec<Class>, change: &Change) {
    match *change {
        Change::Erase(id) => classes.retain(|class| class.id != id),
        Change::Edit(id, ref edit) => {
            if classes.iter().all(|class| class.id != id) {
                classes.push(Class { id, ..Class::default() });
            }
            classes.iter_mut().filter(|class| class.id == id).for_each(|class| class.apply(edit));
        }
    }
}

impl Shelf {
    pub fn class(&self, id: u32) -> Option<&Class> {
        self.classes.iter().find(|class| class.id == id)
    }

    pub fn change(&mut self, change: Change) {
        apply(&mut self.classes, &change);
        self.waiting.push(change);
        self.is_untried = true;
    }

    /// Whether there is a change that the browser has not yet been asked to store as things stand.
    pub fn has_untried(&self) -> bool {
        self.is_untried
    }

    /// Takes in what is stored, and says whether that is news.
    pub fn load(&mut self, stored: Option<String>) -> bool {
        if stored.as_deref() == self.stored.as_deref() {
            return false;
        }
        let read = stored.as_deref().map_or(Ok(Vec::new()), |text| file::read(text).map(|contents| contents.classes));
        (self.stored, self.unusable) = (stored.map(Rc::from), read.as_ref().err().copied());
        if let Ok(mut classes) = read {
            self.waiting.iter().for_each(|change| apply(&mut classes, change));
            // One that is the same keeps all that has been worked out about it.
            for class in &mut classes {
                if let Some(old) = self.classes.iter_mut().find(|old| *old == class) {
                    std::mem::swap(old, class);
                }
            }
            (self.classes, self.is_untried) = (classes, !self.waiting.is_empty());
        }
        true
    }

    /// Takes up what the browser refused on an earlier page, as changes that still wait. Returns a class that changed.
    pub fn take_up(&mut self, refused: Option<String>) -> Option<u32> {
        let refused = refused.filter(|_| self.waiting.is_empty())?;
        let mut changed = file::read(&refused).ok()?.classes;
        changed.retain(|class| self.class(class.id) != Some(class));
        let first = changed.first().map(|class| class.id);
        for class in changed {
            let id = class.id;
            class.into_edits().into_iter().for_each(|edit| self.change(Change::Edit(id, edit)));
        }
        first
    }

    /// There is one write at a time.
    pub fn write(&mut self) -> Option<Writing> {
        let can_write = self.unusable.is_none() && !self.is_writing;
        self.is_writing |= can_write;
        self.is_untried &= !can_write;
        let text = || file::write_classes(&self.classes).into();
        can_write.then(|| Writing { before: self.stored.clone(), text: text(), changes: self.waiting.len() })
    }

    /// Gives what another tab has stored, if that must be loaded before trying again.
    pub fn hear(&mut self, written: Written) -> Option<Option<String>> {
        self.is_writing = false;
        match written {
            Written::Done(text, changes) => {
                self.waiting.drain(..changes);
                (self.stored, self.is_unsaved) = (Some(text), false);
            }
            Written::Refused => self.is_unsaved = !self.waiting.is_empty(),
            Written::Overtaken(stored) => {
                self.is_untried = !self.waiting.is_empty();
                return Some(stored);
            }
        }
        None
    }
}
