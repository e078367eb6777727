//! Where this copy of the site is running, which decides what it can offer.

use super::{address, dom};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edition {
    #[default]
    Site,
    Offline,
    Package,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Surroundings {
    pub edition: Edition,
    /// This page's address, if other people can open it.
    pub public_address: Option<String>,
    /// The site that this copy was built for, if the build was told.
    pub home: Option<String>,
    pub is_framed: bool,
    /// A sandbox with no origin, where downloads and printing are all but certain to be blocked.
    pub is_sandboxed: bool,
    /// Whether a course system keeps the progress.
    pub has_course: bool,
}

impl Surroundings {
    /// Where other people can open the site, if anywhere.
    pub fn site(&self) -> Option<String> {
        self.public_address.clone().or_else(|| self.home.clone())
    }

    pub fn find() -> Self {
        let attribute = |name| dom::find("html").and_then(|root| root.get_attribute(name));
        let edition = match attribute("data-copy").as_deref() {
            Some("offline") => Edition::Offline,
            Some("package") => Edition::Package,
            _ => Edition::Site,
        };
        let page = address::page();
        let is_served = page.starts_with("http");
        Self {
            edition,
            public_address: (is_served && edition != Edition::Package).then_some(page),
            home: attribute("data-home").filter(|home| !home.is_empty()),
            is_framed: attribute("data-framed").is_some(),
            is_sandboxed: is_served && dom::window().origin() == "null",
            has_course: attribute("data-course").is_some(),
        }
    }
}
