//! What stands beside a question, and how an answer is given on it.

use one_coin_core::exercise::{Part, Source};
use serde::Serialize;
use serde::de::DeserializeOwned;
use yew::prelude::*;

use super::sheet::Sheet;
use super::view::PartView;
use super::wording::{Worded, Wording};
use crate::activity::{Effects, Sender, Setup};
use crate::link::Preset;
use crate::text::Text;

/// A value of this type is what the learner has done to the figure. It is saved, and all else comes from the sheet.
pub trait Figure: Clone + Default + Serialize + DeserializeOwned + 'static {
    type Task: Worded + Clone;
    /// What the learner can do on it.
    type Gesture: 'static;

    /// Follows a gesture, which may fill in an answer or deal another problem.
    fn follow(&mut self, gesture: Self::Gesture, sheet: &mut Sheet<Self::Task>, effects: &mut Effects<Self::Gesture>);

    /// The figure and the question.
    fn view(&self, sheet: &Sheet<Self::Task>, controls: &Controls<Self::Gesture>) -> Html;

    /// Sets the first problem, as the link asks for it.
    fn open(_source: &mut Source, _setup: &mut Setup) {}

    /// The reverse of [`Figure::open`], for the problem on show.
    fn preset(_sheet: &Sheet<Self::Task>) -> Preset {
        Preset::default()
    }

    /// The figure as it begins, with the aids that a link's `aids` has switched.
    fn with_aids(_switched: &[&str]) -> Self {
        Self::default()
    }

    /// The reverse of [`Figure::with_aids`].
    fn switched_aids(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// Clears what belonged to the last problem, and tells of the new one.
    fn begin(&mut self, sheet: &Sheet<Self::Task>, effects: &mut Effects<Self::Gesture>) {
        effects.announce(t!("practice.dealt").then(sheet.question.prompt()));
    }

    /// Changes what a label can't.
    fn reword(_part: &Part<Self::Task>, _wording: &mut Wording) {}

    /// Whether the active part should say that a tap on the board answers it.
    fn takes_taps(_sheet: &Sheet<Self::Task>) -> bool {
        false
    }

    /// Why the answer of the part at this place may not be shown yet.
    fn lock(_sheet: &Sheet<Self::Task>, _index: usize) -> Option<Text> {
        None
    }
}

/// What a figure's view is given.
pub struct Controls<Gesture> {
    pub send: Sender<Gesture>,
    pub parts: PartView,
    /// Deals the next problem.
    pub on_next: Callback<()>,
    /// What follows the parts: in practice, the button for the next problem.
    pub footer: Html,
}

impl<Gesture: 'static> Controls<Gesture> {
    /// The controls for an inner figure, whose gestures `wrap` makes into this one's.
    pub fn within<Inner: 'static>(&self, wrap: fn(Inner) -> Gesture) -> Controls<Inner> {
        let (parts, on_next, footer) = (self.parts.clone(), self.on_next.clone(), self.footer.clone());
        Controls { send: self.send.within(wrap), parts, on_next, footer }
    }

    /// Every part, and the footer.
    pub fn question<T>(&self, sheet: &Sheet<T>) -> Html {
        html! { <>{ sheet.question.view(&self.parts) }{ self.footer.clone() }</> }
    }
}

/// The usual layout.
pub fn beside(figure: Html, question: Html) -> Html {
    html! { <div class="pair">{ figure }<div class="stack">{ question }</div></div> }
}
