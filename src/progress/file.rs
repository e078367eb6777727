//! Progress as the text in `localStorage` and in a learner's file.

use serde::Deserialize;

use super::encoding::{Unusable, seal, unseal};
use super::learner::Progress;
use super::v1;

const VERSION: u32 = 2;
const OPENING: &str = r#"{"version":2,"work":""#;
const CLOSING: &str = r#""}"#;

/// Longer text is refused unread.
pub const MAX_BYTES: usize = 2 * 1024 * 1024;

/// Every version is JSON with a `version`, so that an older release knows to leave it alone.
#[derive(Deserialize)]
struct Envelope {
    version: u32,
}

#[derive(Deserialize)]
struct Contents {
    work: String,
}

pub fn write(progress: &Progress) -> String {
    [OPENING, &seal(progress), CLOSING].concat()
}

/// Reads only the very text that [`write`] gives, which spares a lesson's bundle a JSON parser and the migrations.
pub fn read_as_written(text: &str) -> Result<Progress, Unusable> {
    let work =
        text.strip_prefix(OPENING).and_then(|rest| rest.strip_suffix(CLOSING)).filter(|_| text.len() <= MAX_BYTES);
    work.and_then(unseal).and_then(Progress::checked).ok_or(Unusable::Foreign)
}

/// Reads any released version, however it is laid out.
pub fn read(text: &str) -> Result<Progress, Unusable> {
    if text.len() > MAX_BYTES {
        return Err(Unusable::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    let progress = match serde_json_wasm::from_str(text).map_or(0, |Envelope { version }| version) {
        0 => None,
        1 => v1::from_json(text),
        VERSION => serde_json_wasm::from_str(text).ok().and_then(|Contents { work }| unseal(&work)),
        _ => return Err(Unusable::Newer),
    };
    progress.and_then(Progress::checked).ok_or(Unusable::Corrupt)
}
