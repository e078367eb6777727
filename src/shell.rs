//! Runs a page's activities: one Yew tree, with a portal into each prerendered slot.

mod contents;
mod lesson;
pub mod session;
pub mod slot;
mod tally;

pub use lesson::Page;
use lesson::{Lesson, LessonProps};
use session::{Opening, Session};
use tally::Tally;
use yew::{Html, html};

use crate::activity::Spec;
use crate::host::{dom, loader};
use crate::progress::Progress;

/// The whole of a bundle's `main`.
pub fn start(page: &'static Page) {
    crate::text::install(loader::labels(page.name));
    if let Some(root) = dom::find(&format!("[data-root={}]", page.name)) {
        yew::Renderer::<Lesson>::with_root_and_props(root, LessonProps { page }).render();
    }
}

/// An activity as a new learner first sees it, for prerendering.
pub fn first_view(spec: &Spec) -> Html {
    let mut session = Session::new("", Progress::default());
    session.open(spec.clone(), Opening::default());
    session.activities[0].view()
}

/// A page's score as a new learner first sees it, for prerendering.
pub fn first_tally(specs: &[Spec]) -> Html {
    html! { <Tally score={Progress::default().score(&mut specs.iter().map(Spec::stake))} /> }
}
