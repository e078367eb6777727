//! The records that pupils' assignments leave in a browser.

use one_coin_core::classroom::{Assignment, Sitting};

use crate::host::{IS_BROWSER, storage};
use crate::progress::file;

const PREFIX: &str = "one-coin-assignment-";

#[derive(Clone, Copy, Default)]
pub struct Records {
    pub sent: usize,
    pub unsent: usize,
}

/// The key of a pupil's record. Names were once folded less well, and work under such a key keeps it.
pub fn key(assignment: &Assignment, name: &str) -> String {
    let key = |sitting| {
        [
            PREFIX,
            &assignment.fingerprint().to_string(),
            "-",
            &Assignment { sitting, ..assignment.clone() }.seed_for(name).to_string(),
        ]
        .concat()
    };
    Some(key(None))
        .filter(|old| IS_BROWSER && storage::get(old).is_some())
        .unwrap_or_else(|| key(Some(Sitting::default())))
}

/// Counts them, after clearing those that were sent if `clears`.
pub fn tidy(clears: bool) -> Records {
    let mut records = Records::default();
    for key in storage::keys().into_iter().filter(|key| key.starts_with(PREFIX)) {
        match storage::get(&key).and_then(|text| file::read(&text).ok()).is_some_and(|progress| progress.is_sent()) {
            true if clears => storage::remove(&key),
            true => records.sent += 1,
            false => records.unsent += 1,
        }
    }
    records
}
