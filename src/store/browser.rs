//! Work in `localStorage`, which other tabs write to as well.

use super::{Places, Report, Store, Trouble};
use crate::host::{json, storage};
use crate::progress::{Progress, Unusable, file};

pub const PROGRESS_KEY: &str = "one-coin-progress";
pub const TODAY_KEY: &str = "one-coin-today";
const PLACES_KEY: &str = "one-coin-places";
const LESSON_KEYS: [&str; 4] = [PROGRESS_KEY, TODAY_KEY, "one-coin-progress-unreadable", PLACES_KEY];

/// Assignments and classes are not the last learner's to lose.
pub fn erase_lessons() {
    LESSON_KEYS.into_iter().for_each(storage::remove);
}

/// Drops the lessons' work that storage refused.
pub fn forget_lessons() {
    LESSON_KEYS.into_iter().for_each(storage::drop_refused);
}

type Reader = fn(&str) -> Result<Progress, Unusable>;

pub struct BrowserStore {
    key: String,
    read: Reader,
    /// The texts last read or written, which need not be decoded again. There is no progress before the first look.
    progress: Option<String>,
    places: String,
    /// What was wrong with the stored text.
    fault: Option<Trouble>,
}

impl BrowserStore {
    pub fn new(key: String, read: Reader) -> Self {
        Self { key, read, progress: None, places: String::new(), fault: None }
    }

    fn load_places(&mut self, places: &mut Places) {
        let text = storage::refused(PLACES_KEY).or_else(|| storage::get(PLACES_KEY)).unwrap_or_default();
        if self.key == PROGRESS_KEY && text != self.places {
            let is_id = |id: &&String| id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
            let [seen, last] = ["seen", "at"].map(|field| json::strings_in(&text, 1, field));
            seen.iter().filter(is_id).for_each(|id| places.see(id));
            last.iter().filter(is_id).for_each(|id| places.visit(id));
            self.places = text;
        }
    }
}

impl Store for BrowserStore {
    fn load(&mut self, progress: &mut Progress, places: &mut Places) -> bool {
        self.load_places(places);
        let text = storage::get(&self.key).unwrap_or_default();
        if self.progress.as_ref() == Some(&text) {
            return false;
        }
        match Some(&text).filter(|text| !text.is_empty()).map(|text| (self.read)(text)) {
            Some(Ok(stored)) => progress.merge(&stored),
            Some(Err(Unusable::Foreign)) => self.fault = Some(Trouble::Foreign),
            Some(Err(Unusable::Newer)) => self.fault = Some(Trouble::Newer),
            Some(Err(Unusable::Corrupt | Unusable::TooLarge)) => {
                storage::rename(&self.key, &format!("{}-unreadable", self.key));
                self.fault = Some(Trouble::Corrupt);
            }
            None => {}
        }
        if self.progress.replace(text).is_none()
            && let Some(Ok(refused)) = storage::refused(&self.key).map(|text| (self.read)(&text))
        {
            progress.merge(&refused);
        }
        true
    }

    fn save(&mut self, progress: &Progress, places: &Places, _: &Report) {
        let text = file::write(progress);
        if matches!(self.fault, Some(Trouble::Newer | Trouble::Foreign)) {
            return storage::hold(&self.key, &text);
        }
        let is_news = self.is_behind() || self.progress.as_ref() != Some(&text);
        if is_news && progress.activities() > 0 && storage::set(&self.key, &text) {
            self.progress = Some(text);
        }
        let text = places.to_json();
        if self.key == PROGRESS_KEY && text != self.places && places.latest().is_some() {
            storage::set(PLACES_KEY, &text);
            self.places = text;
        }
    }

    fn trouble(&self) -> Option<Trouble> {
        self.is_behind().then_some(Trouble::Unsaved).or(self.fault.clone())
    }

    fn is_behind(&self) -> bool {
        matches!(self.fault, None | Some(Trouble::Corrupt)) && storage::refused(&self.key).is_some()
    }
}
