//! Where this copy of the site is running, which decides what it can offer.

use js_sys::Array;
use wasm_bindgen::JsCast;

use super::dom::{self, field};
use super::{address, clock, course, parent, storage};
use crate::outline::{Edition, Outline};
use crate::text::Text;

/// The teachers' page gives its previews this name, so that their addresses can be the ones that it shares.
pub const PREVIEW_WINDOW: &str = "one-coin-preview";
/// An assignment's key opens only in a window of this name, and never from a pupil's link.
pub const KEY_WINDOW: &str = "one-coin-key";
/// In a frame's storage, whether it was opened on the whole site.
const TABS_KEY: &str = "one-coin-tabs";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Surroundings {
    pub edition: Edition,
    /// This page's address, if other people can open it.
    pub public_address: Option<String>,
    /// The site that this copy was built for, if the build was told.
    pub home: Option<String>,
    /// What the page was opened with.
    pub query: String,
    pub is_framed: bool,
    pub is_preview: bool,
    pub is_key_window: bool,
    /// A sandbox with no origin, where downloads and printing are all but certain to be blocked.
    pub is_sandboxed: bool,
    /// Whether a course site keeps the progress.
    pub has_course: bool,
    /// A frame that names a lesson shows that one alone.
    pub has_tabs: bool,
    /// Whether another page of the site led here.
    pub is_continued: bool,
    /// The build is drawing the page for a reader who has no wasm.
    pub is_static: bool,
    pub is_safari: bool,
    /// The first of the site's languages that the browser asks for.
    pub preferred_language: String,
    /// The learner's date, as 2031-01-31.
    pub date: String,
    /// The same, in days since 1970.
    pub day: u32,
}

impl Surroundings {
    /// Where other people can open the site, if anywhere.
    pub fn site(&self) -> Option<String> {
        self.public_address.clone().or_else(|| self.home.clone())
    }

    pub fn is_package(&self) -> bool {
        self.edition == Edition::Package
    }

    /// What to add wherever the page says that something is kept in the browser.
    pub fn storage_warning(&self) -> Text {
        if self.is_safari { t!("saving.safari") } else { Text::default() }
    }

    pub fn find(query: &str, names_page: bool) -> Self {
        let (site, window, page) = (&Outline::installed().site, dom::window(), address::page());
        let (name, navigator) = (window.name().unwrap_or_default(), field(&window, "navigator"));
        let (is_served, is_framed, is_package) =
            (page.starts_with("http"), parent::is_present(), site.edition == Edition::Package);
        if !names_page {
            storage::hold(TABS_KEY, "");
        }
        let asked = field(&navigator, "languages")
            .unchecked_into::<Array>()
            .iter()
            .filter_map(|tag| tag.as_string())
            .collect::<Vec<_>>();
        let known = |tag: &String| {
            site.languages.iter().find(|language| [tag, crate::outline::page_name(tag)].contains(&&*language.tag))
        };
        Self {
            edition: site.edition,
            public_address: (is_served && !is_package).then_some(page),
            home: Some(site.home.clone()).filter(|home| !home.is_empty()),
            query: query.into(),
            is_framed,
            is_preview: is_framed && name == PREVIEW_WINDOW,
            is_key_window: name == KEY_WINDOW,
            is_sandboxed: is_served && window.origin() == "null",
            has_course: course::is_present(),
            has_tabs: !is_framed || is_package || storage::refused(TABS_KEY).is_some(),
            is_continued: storage::is_handed_over(),
            is_static: false,
            // Every browser on an iPhone or iPad is Safari underneath.
            is_safari: field(&navigator, "vendor").as_string().is_some_and(|vendor| vendor.starts_with("Apple")),
            preferred_language: asked.iter().find_map(known).map(|language| language.tag.clone()).unwrap_or_default(),
            date: clock::today(),
            day: clock::day(),
        }
    }
}
