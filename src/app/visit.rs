//! All that a run is planned from, besides the learner's work.

use super::address::Address;
use super::run::View;
use crate::host::surroundings::Surroundings;
use crate::host::{address, clock, course, learner};
use crate::outline::{Edition, Outline, Page};
use crate::store::Places;

#[derive(Clone, Default)]
pub struct Visit {
    pub address: Address,
    pub surroundings: Surroundings,
    /// The name that was given for an assignment.
    pub learner: Option<String>,
    /// A number that differs on each visit.
    pub chance: u32,
}

impl Visit {
    pub(super) fn now() -> Self {
        let mut address = Address::parse(&address::tail());
        address::replace(&address.tail());
        // A package's link is its own, so no address can turn it into an answer key.
        if Outline::installed().site.edition == Edition::Package {
            let seed = Address::parse(&address.in_lesson("", "")).query;
            address = Address::parse(&format!("{}#{}", course::assigned().unwrap_or(seed), address.fragment));
        }
        let surroundings =
            Surroundings::find(&address.query, Outline::installed().page_of(&address.fragment).is_some());
        Self { address, surroundings, learner: learner::current(), chance: clock::chance().max(1) }
    }

    /// The activity that is asked for alone, or nothing.
    pub fn lone_activity(&self) -> String {
        if self.address.is_assignment() { String::new() } else { self.address.word("activity") }
    }

    pub fn page(&self, places: &Places) -> &'static Page {
        let outline = Outline::installed();
        let named = outline.page_of(&self.address.fragment);
        // The teachers' pages take an assignment's link to edit it.
        let is_assigned =
            self.address.is_assignment() && named.is_none_or(|page| !["teach", "class"].contains(&&*page.name));
        let asked = if is_assigned { "assignment".into() } else { self.lone_activity() };
        let resumed = places.latest().filter(|_| self.surroundings.has_course).and_then(|id| outline.page_of(id));
        outline.page_of(&asked).or(named).or(resumed).unwrap_or(&outline.pages[0])
    }

    pub fn view(&self) -> View {
        let views = [View::All, View::Projector, View::Handout, View::Key];
        views.into_iter().find(|view| view.name() == self.address.word("view")).unwrap_or_default()
    }
}
