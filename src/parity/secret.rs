//! The page finds the learner's secret flip, from the damaged grid alone.

use one_coin_core::parity::{Grid, Place, Shape};
use one_coin_core::rng::Rng;

use super::figures::grid::{GridFigure, picked};
use super::figures::owl::{Mood, owl};
use super::wording::names::{digit_news, place_name, reasoning};
use crate::prelude::*;

pub fn spec() -> Spec {
    Spec::new("parity-secret", Secret::start).seeded()
}

const SHAPE: Shape = Shape::nearest(5, 5);

#[derive(Clone)]
enum Action {
    Pick(u16),
    Ask,
    NewGrid,
}

#[derive(Default, Serialize, Deserialize)]
struct Saved {
    renewals: u16,
    flip: Option<Place>,
    is_asked: bool,
}

struct Secret {
    seed: u32,
    rng: Rng,
    sent: Grid,
    /// How many grids came before this one.
    renewals: u16,
    flip: Option<Place>,
    is_asked: bool,
}

impl Secret {
    fn start(setup: &mut Setup, saved: Option<Saved>) -> Self {
        let Saved { renewals, flip, is_asked } = saved.unwrap_or_default();
        let mut rng = Rng::new(setup.seed.into(), 40);
        let sent = (0..renewals).fold(Grid::random(SHAPE, &mut rng), |_, _| Grid::random(SHAPE, &mut rng));
        let flip = flip.filter(|&place| SHAPE.number(place).is_some());
        Self { seed: setup.seed, sent, rng, renewals, flip, is_asked }
    }

    fn received(&self) -> Grid {
        self.flip.map_or(self.sent, |place| self.sent.flipped(place))
    }

    fn comment(&self) -> Text {
        match (self.is_asked, self.received().diagnose().culprit()) {
            (true, Some(place)) => t!("parity.secret.found", place = place_name(place)),
            (true, None) => t!("parity.secret.nothing"),
            (false, Some(_)) => t!("parity.secret.flipped"),
            (false, None) => t!("parity.secret.begin"),
        }
    }
}

impl Activity for Secret {
    type Action = Action;
    type Saved = Saved;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        self.is_asked = matches!(action, Action::Ask);
        match action {
            Action::Ask => {}
            Action::NewGrid => {
                (self.sent, self.flip) = (Grid::random(SHAPE, &mut self.rng), None);
                self.renewals = self.renewals.wrapping_add(1);
            }
            Action::Pick(number) => {
                let Some(place) = picked(&self.sent, number) else { return };
                self.flip = (self.flip != Some(place)).then_some(place);
                effects.announce(digit_news(&self.received(), place));
            }
        }
        effects.announce(self.comment());
        if self.is_asked {
            effects.announce(reasoning(&self.received()));
        }
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let received = self.received();
        let figure = GridFigure {
            shows_odd: self.is_asked,
            blamed: received.diagnose().culprit().filter(|_| self.is_asked),
            before: Some(self.sent),
            ..GridFigure::new(received)
        };
        let mood = if self.is_asked { Mood::Sure } else { Mood::Blindfolded };
        let rest = html! {
            <>
                <div class="controls">
                    { main_button(t!("parity.secret.ask"), send.just(Action::Ask)) }
                    { button(t!("parity.new-grid"), send.just(Action::NewGrid)) }
                </div>
                { owl(mood, self.comment().html()) }
            </>
        };
        beside(figure.view(Some(send.with(Action::Pick))), rest)
    }

    fn saved(&self) -> Saved {
        Saved { renewals: self.renewals, flip: self.flip, is_asked: self.is_asked }
    }

    fn preset(&self) -> Preset {
        Preset::default().with("seed", &self.seed)
    }
}
