//! Guesses a real game's moves, and pays for each surprise.

use one_coin_core::moves::doubling::buzzes_needed;

use one_coin_core::moves::learned::History;
use one_coin_core::moves::shakmaty::Move;

use super::guessing::{GuessAction, Guessing, Score};
use crate::prelude::*;

pub fn spec() -> Spec {
    Spec::new("moves-surprise", Surprise::start).points(1)
}

/// The game begins just before an exchange, which even a newcomer can see coming.
const FIRST_PLY: u32 = 11;

fn list_price(_: &History, _: Move, legal: u32) -> (u32, Text) {
    (buzzes_needed(legal), t!("average.guess.list-price", price = buzzes_needed(legal)))
}

struct Surprise(Guessing);

impl Surprise {
    fn start(_: &mut Setup, saved: Option<Score>) -> Self {
        Self(Guessing::new(FIRST_PLY, saved))
    }
}

impl Activity for Surprise {
    type Action = GuessAction;
    type Saved = Score;

    fn reduce(&mut self, action: GuessAction, effects: &mut Effects<GuessAction>) {
        self.0.reduce(action, &list_price, effects);
    }

    fn view(&self, send: &Sender<GuessAction>) -> Html {
        let send = send.with(std::convert::identity);
        beside(self.0.board(t!("average.guess.list"), &send), self.0.panel(&list_price, &send))
    }

    fn saved(&self) -> Score {
        self.0.saved()
    }
}
