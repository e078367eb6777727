//! A class, and all that a teacher can do to one.

use std::collections::BTreeMap;

use one_coin_core::classroom::Pairing;
use one_coin_core::classroom::ordering::gather;
use serde::{Deserialize, Serialize};

use super::entry::Entry;

/// In one class, over all its assignments.
pub const MAX_HAND_INS: usize = 5000;
pub const MAX_CLASSES: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    /// Random, or in a class from version 1 its place, from 1.
    pub id: u32,
    pub name: String,
    /// The class list, as it was pasted.
    pub roster: String,
    /// In the order that they were added.
    pub hand_ins: Vec<Entry>,
    pub pairings: Vec<Pairing>,
}

/// Each can be made again, on whatever another tab has stored since.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Rename(String),
    Roster(String),
    /// Each is added, or replaces the one with its code.
    Put(Vec<Entry>),
    /// Takes codes.
    Remove(Vec<String>),
    Pair(Vec<Pairing>),
}

impl Class {
    pub fn title(&self) -> String {
        if self.name.trim().is_empty() { t!("class.unnamed").plain() } else { self.name.trim().into() }
    }

    pub fn is_blank(&self) -> bool {
        *self == Self { id: self.id, ..Self::default() }
    }

    pub fn apply(&mut self, edit: &Edit) {
        match edit {
            Edit::Rename(name) => self.name.clone_from(name),
            Edit::Roster(roster) => self.roster.clone_from(roster),
            Edit::Put(entries) => {
                let mut waiting: BTreeMap<_, _> = gather(entries.iter().map(|entry| (&entry.code, entry)));
                for known in &mut self.hand_ins {
                    waiting.remove(&known.code).into_iter().for_each(|entry| known.clone_from(entry));
                }
                self.hand_ins.extend(entries.iter().filter_map(|entry| waiting.remove(&entry.code)).cloned());
            }
            Edit::Remove(codes) => self.hand_ins.retain(|entry| !codes.contains(&entry.code)),
            Edit::Pair(pairings) => {
                self.pairings.retain(|known| pairings.iter().all(|pairing| pairing.claim != known.claim));
                self.pairings.extend_from_slice(pairings);
            }
        }
    }

    /// What makes it, from nothing.
    pub fn into_edits(self) -> [Edit; 4] {
        [Edit::Rename(self.name), Edit::Roster(self.roster), Edit::Put(self.hand_ins), Edit::Pair(self.pairings)]
    }
}
