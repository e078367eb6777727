//! The one list of activities as plain data, for the bundles that must not link any lesson.

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::progress::{Progress, Score};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Catalogue(pub Vec<Listing>);

/// A lesson, or the teachers' page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub name: String,
    /// The short name, as on its tab.
    pub tab: String,
    pub title: String,
    /// In the order in which a learner meets them.
    pub activities: Vec<Item>,
    /// What an assignment can set: the activities, and between them the steps that are only read.
    pub steps: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub id: String,
    pub title: String,
    /// The heading that it stands under.
    pub section: String,
    pub points: u8,
    /// The parameters that a link can set it up with.
    pub params: Vec<String>,
    pub is_activity: bool,
    /// Whether it lies off the lesson's core path.
    pub is_further: bool,
    /// The ids of its questions in a course site's report.
    pub columns: Vec<String>,
}

thread_local! {
    static INSTALLED: RefCell<Rc<Catalogue>> = RefCell::default();
}

impl Catalogue {
    pub fn from_json(text: &str) -> Self {
        serde_json_wasm::from_str(text).unwrap_or_default()
    }

    pub fn install(self) {
        INSTALLED.set(Rc::new(self));
    }

    pub fn installed() -> Rc<Self> {
        INSTALLED.with_borrow(Rc::clone)
    }

    pub fn lessons(&self) -> impl Iterator<Item = &Listing> {
        self.0.iter().filter(|page| page.is_lesson())
    }

    /// Each step that an assignment can set, with its lesson.
    pub fn steps(&self) -> impl Iterator<Item = (&Listing, &Item)> {
        self.lessons().flat_map(|lesson| lesson.steps.iter().map(move |item| (lesson, item)))
    }

    pub fn score(&self, progress: &Progress) -> Score {
        progress.score(&mut self.0.iter().flat_map(|page| &page.activities).map(Item::stake))
    }
}

impl Listing {
    /// A lesson is a page with something to score.
    pub fn is_lesson(&self) -> bool {
        self.activities.iter().any(|item| item.points > 0)
    }

    pub fn score(&self, progress: &Progress) -> Score {
        progress.score(&mut self.activities.iter().map(Item::stake))
    }
}

impl Item {
    fn stake(&self) -> (&str, u8) {
        (&self.id, self.points)
    }

    pub fn score(&self, progress: &Progress) -> Score {
        progress.score(&mut std::iter::once(self.stake()))
    }
}

pub const OFFLINE_FILE: &str = "one-coin-offline.html";

/// The file name of one lesson's SCORM package, or of the one with every lesson.
pub fn package_name(lesson: Option<&str>) -> String {
    lesson.map_or("one-coin-scorm.zip".into(), |lesson| format!("one-coin-scorm-{lesson}.zip"))
}
