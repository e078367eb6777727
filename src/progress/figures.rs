//! An activity's own state, kept apart for each link that it was opened by.

use one_coin_core::fingerprint::fingerprint;
use serde::{Deserialize, Serialize};

use crate::link::Preset;

/// The slot of an activity that no link has set up. It is never dropped.
pub const OWN_SLOT: u32 = 0;
/// A larger state is not kept.
pub const MAX_STATE_BYTES: usize = 5000;
const MAX_SLOTS: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Figure {
    slot: u32,
    /// Higher for a later change.
    stamp: u32,
    state: Vec<u8>,
}

/// In order of slot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures(Vec<Figure>);

impl Figures {
    pub fn get(&self, slot: u32) -> Option<&[u8]> {
        self.0.iter().find(|figure| figure.slot == slot).map(|figure| &figure.state[..])
    }

    pub fn set(&mut self, slot: u32, state: &[u8]) {
        let latest = self.0.iter().map(|figure| figure.stamp).max().unwrap_or(0);
        self.0.retain(|figure| figure.slot != slot);
        self.restore(slot, latest.saturating_add(1), state);
    }

    /// Takes in a state, unless the slot has a later one.
    pub(super) fn restore(&mut self, slot: u32, stamp: u32, state: &[u8]) {
        let figure =
            Figure { slot, stamp, state: if state.len() <= MAX_STATE_BYTES { state.into() } else { Vec::new() } };
        match self.0.binary_search_by_key(&slot, |figure| figure.slot) {
            Ok(place) if figure > self.0[place] => self.0[place] = figure,
            Ok(_) => {}
            Err(place) => self.0.insert(place, figure),
        }
        if self.0.len() > MAX_SLOTS {
            let oldest = (0..self.0.len()).min_by_key(|&place| (self.0[place].slot == OWN_SLOT, self.0[place].stamp));
            self.0.remove(oldest.unwrap_or_default());
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|figure| self.restore(figure.slot, figure.stamp, &figure.state));
    }

    pub(super) fn forget_larger_than(&mut self, bytes: usize) {
        self.0.retain(|figure| figure.state.len() <= bytes);
    }

    pub(super) fn forget_linked(&mut self) {
        self.0.retain(|figure| figure.slot == OWN_SLOT);
    }
}

/// The slot for an activity opened with these parameters.
pub fn slot_of(link: &Preset) -> u32 {
    if *link == Preset::default() { OWN_SLOT } else { fingerprint(link.query().as_bytes()) }
}
