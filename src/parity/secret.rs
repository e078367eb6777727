//! One flip in an even grid, and the search for it.

use one_coin_core::parity::{Grid, Place, Shape};
use one_coin_core::rng::Rng;

use super::figures::grid::{GridFigure, picked};
use super::figures::owl::{Mood, owl};
use super::wording::names::{claim, digit_news, place_name, reasoning};
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Finder {
    Owl,
    /// The flip's lines show at once.
    Nobody,
    Learner,
}

pub fn specs() -> [Spec; 3] {
    [("parity-secret", Finder::Owl), ("parity-lines", Finder::Nobody), ("parity-friend", Finder::Learner)]
        .map(|(id, finder)| Spec::new(id, move |setup, saved| Secret::start(finder, setup, saved)).seeded())
}

#[derive(Clone)]
enum Action {
    Pick(u16),
    Ask,
    NewGrid,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Saved {
    /// How many grids came before this one.
    renewals: u16,
    flip: Option<Place>,
    is_asked: bool,
    guess: Option<Place>,
}

struct Secret {
    finder: Finder,
    seed: u32,
    rng: Rng,
    sent: Grid,
    now: Saved,
    /// Renews the board, whose keyboard cursor would otherwise rest on a hidden flip.
    askings: usize,
}

impl Secret {
    fn start(finder: Finder, setup: &mut Setup, saved: Option<Saved>) -> Self {
        let (mut now, mut rng) = (saved.unwrap_or_default(), Rng::new(setup.seed.into(), 40 + finder as u64));
        let shape = if finder == Finder::Nobody { Shape::STARTER } else { Shape::nearest(5, 5) };
        let sent = (0..now.renewals).fold(Grid::random(shape, &mut rng), |_, _| Grid::random(shape, &mut rng));
        now.flip.take_if(|place| shape.number(*place).is_none());
        Self { finder, seed: setup.seed, sent, rng, now, askings: 0 }
    }

    fn received(&self) -> Grid {
        self.now.flip.map_or(self.sent, |place| self.sent.flipped(place))
    }

    fn is_found(&self) -> bool {
        match self.finder {
            Finder::Owl => self.now.is_asked,
            Finder::Nobody => true,
            Finder::Learner => self.now.is_asked && self.now.guess == self.now.flip,
        }
    }

    fn comment(&self) -> Text {
        match (self.finder, self.now.is_asked, self.now.flip, self.now.guess) {
            (Finder::Nobody, ..) => reasoning(&self.received()),
            (_, true, None, _) => t!("parity.secret.nothing"),
            (Finder::Owl, true, ..) => claim(&self.received()).then(t!("parity.secret.again")),
            (Finder::Owl, _, None, _) => t!("parity.secret.begin"),
            (Finder::Owl, ..) => t!("parity.secret.flipped"),
            (_, false, ..) => t!("parity.friend.begin"),
            (.., None) => t!("parity.friend.seek"),
            (.., Some(place)) if self.is_found() => t!("parity.friend.found", place = place_name(place)),
            _ => t!("parity.friend.missed"),
        }
    }
}

impl Activity for Secret {
    type Action = Action;
    type Saved = Saved;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        match action {
            Action::Ask => (self.now.is_asked, self.askings) = (true, self.askings + 1),
            Action::NewGrid => {
                self.sent = Grid::random(self.sent.shape(), &mut self.rng);
                self.now = Saved { renewals: self.now.renewals.wrapping_add(1), ..Saved::default() };
            }
            Action::Pick(number) => {
                let Some(place) = picked(&self.sent, number) else { return };
                if self.now.is_asked && !self.is_found() {
                    self.now.guess = Some(place);
                } else {
                    let flip = (self.now.flip != Some(place)).then_some(place);
                    self.now = Saved { flip, renewals: self.now.renewals, ..Saved::default() };
                    effects.announce(digit_news(&self.received(), place));
                }
            }
        }
        effects.announce(self.comment());
        if self.now.is_asked && self.is_found() {
            effects.announce(reasoning(&self.received()));
        }
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let (received, is_found, is_owls) = (self.received(), self.is_found(), self.finder == Finder::Owl);
        let figure = GridFigure {
            shows_odd: is_found,
            blamed: received.diagnose().culprit().filter(|_| is_found),
            chosen: self.now.guess.filter(|_| !is_found),
            before: (is_found || !self.now.is_asked).then_some(self.sent),
            ..GridFigure::new(received)
        };
        let ask = if is_owls { t!("parity.secret.ask") } else { t!("parity.friend.hide") };
        let press = if self.now.is_asked { button } else { main_button };
        let rest = html! {
            <>
                { owl(if is_owls && !is_found { Mood::Blindfolded } else { Mood::Sure }, self.comment().html()) }
                if self.finder != Finder::Nobody {
                    <div class="controls">
                        { press(ask, send.just(Action::Ask)) }
                        { quiet_button(t!("parity.new-grid"), send.just(Action::NewGrid)) }
                    </div>
                }
            </>
        };
        beside(html! { <div key={self.askings}>{ figure.view(Some(send.with(Action::Pick))) }</div> }, rest)
    }

    fn saved(&self) -> Saved {
        self.now.clone()
    }

    fn preset(&self) -> Preset {
        Preset::default().with("seed", &self.seed)
    }
}
