//! Keeps progress in the page's store, which other tabs write to as well.

use super::encoding::Unusable;
use super::file;
use super::learner::Progress;
use crate::host::storage;

/// Why progress may not be as the learner left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Newer,
    Corrupt,
    /// A preview, the projector and a course's review mode save nothing.
    Unrecorded,
}

impl Trouble {
    /// What is to be said `now`. Saving may resume, but what became of the stored text stays so.
    pub fn after(earlier: Option<Self>, now: Option<Self>) -> Option<Self> {
        earlier.filter(|&trouble| trouble != Self::Blocked).or(now)
    }
}

fn why_unsaved() -> Trouble {
    if storage::is_unrecorded() { Trouble::Unrecorded } else { Trouble::Blocked }
}

#[derive(Default)]
pub struct Store {
    /// The text last read or written, which need not be decoded again.
    known: Option<String>,
}

impl Store {
    /// Merges what is stored into `progress`.
    pub fn load(&mut self, progress: &mut Progress) -> Option<Trouble> {
        let text = storage::read();
        match text.as_deref().filter(|_| text != self.known).map(file::read_current) {
            Some(Ok(stored)) => progress.merge(&stored),
            Some(Err(Unusable::Newer)) => {
                storage::detach();
                return Some(Trouble::Newer);
            }
            Some(Err(Unusable::Corrupt | Unusable::TooLarge)) => {
                storage::set_aside();
                return Some(Trouble::Corrupt);
            }
            None => {}
        }
        self.known = text;
        (!storage::is_lasting()).then(why_unsaved)
    }

    /// Stores `progress`, after taking in whatever another tab has stored.
    pub fn save(&mut self, progress: &mut Progress) -> Option<Trouble> {
        let trouble = self.load(progress);
        let is_saved = storage::write(self.known.insert(file::write(progress)));
        trouble.or((!is_saved).then(why_unsaved))
    }
}

/// What is stored. Any trouble is left for a lesson to report.
pub fn peek() -> Progress {
    storage::read().and_then(|text| file::read_current(&text).ok()).unwrap_or_default()
}
