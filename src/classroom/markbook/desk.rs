//! What belongs to a teacher and to no one class: the work that they have set, and their marking keys.

use one_coin_core::classroom::{Key, Lock};
use serde::{Deserialize, Serialize};

use super::file::{self, Contents};
use crate::host::classes::{self, DESK_KEY};

/// Past this the oldest links are forgotten. Their marks stay.
const MAX_SET: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Desk {
    /// The key that this browser made, and locks new quizzes with. One that came in a file might be a pupil's.
    pub own_key: String,
    /// Every key, in the form in which a teacher keeps it.
    pub keys: Vec<String>,
    /// The oldest first.
    pub set: Vec<SetWork>,
    /// In seconds since 1970, or 0.
    pub backed_up_at: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SetWork {
    /// The assignment's fingerprint.
    pub work: u32,
    pub title: String,
    pub due: String,
    /// The link, from its `?` on.
    pub query: String,
    /// Whether its link is known to have left the builder. The next draft takes the place of one that has not.
    pub is_given: bool,
}

impl Desk {
    pub fn keys(&self) -> Vec<Key> {
        self.keys.iter().flat_map(|text| Key::find_all(text)).flatten().collect()
    }

    pub fn key_to(&self, lock: Lock) -> Option<Key> {
        self.keys().into_iter().find(|key| key.lock() == lock)
    }

    pub fn work(&self, work: u32) -> Option<&SetWork> {
        self.set.iter().find(|set| set.work == work)
    }

    pub fn note(&mut self, work: SetWork) {
        match self.set.iter_mut().find(|known| known.work == work.work) {
            Some(known) => *known = SetWork { is_given: known.is_given || work.is_given, ..work },
            None => {
                self.set.retain(|known| known.is_given);
                self.set.push(work);
            }
        }
        let excess = self.set.len().saturating_sub(MAX_SET);
        self.set.drain(..excess);
    }

    /// Takes in what it lacks.
    pub fn join(&mut self, other: &Self) {
        if self.own_key.is_empty() {
            self.own_key.clone_from(&other.own_key);
        }
        self.keys.extend(Vec::from_iter(other.keys.iter().filter(|key| !self.keys.contains(key)).cloned()));
        for work in &other.set {
            let has_room = self.set.len() < MAX_SET;
            match self.set.iter_mut().find(|known| known.work == work.work) {
                Some(known) => known.is_given |= work.is_given,
                None if work.is_given && has_room => self.set.push(work.clone()),
                None => {}
            }
        }
        self.backed_up_at = self.backed_up_at.max(other.backed_up_at);
    }
}

/// The stored desk, or `None` if it can't be read, and must be left as it is.
pub fn load() -> Option<Desk> {
    classes::read(DESK_KEY).map_or(Some(Desk::default()), |text| file::read(&text).ok().map(|contents| contents.desk))
}

/// Changes the stored desk, and gives it with whether it was saved.
pub fn update(change: impl FnOnce(&mut Desk)) -> (Desk, bool) {
    let stored = load();
    let mut desk = stored.clone().unwrap_or_default();
    change(&mut desk);
    let write = || classes::write(DESK_KEY, &file::write(&Contents { classes: Vec::new(), desk: desk.clone() }));
    let is_saved = stored.is_some_and(|stored| stored == desk || write());
    (desk, is_saved)
}
