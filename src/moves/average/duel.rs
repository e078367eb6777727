//! The guessing game against the model, at the same prices for both.

use one_coin_core::moves::average::{GUESSES, ranked_price};
use one_coin_core::moves::learned::{CERTAIN, Guess, History, Model};
use one_coin_core::moves::shakmaty::Move;
use yew::prelude::*;

use super::shared::guessing::{GuessAction, Guessing};
use super::shared::shelf::{Shelf, ShelfAction};
use super::shared::words::percent;
use crate::activity::{Activity, Effects, Sender, Setup};
use crate::moves::shared::words::move_name;
use crate::progress::Record;
use crate::text::Text;

/// A run of captures, past the moves that the learner has probably seen in the other activities.
const FIRST_PLY: u32 = 26;

pub enum Action {
    Shelf(ShelfAction),
    Guess(GuessAction),
}

pub struct Duel {
    shelf: Shelf,
    guessing: Guessing,
}

fn models_turn(model: &Model, history: &History, real: Move, legal: u32) -> (u32, Text) {
    let forecast = model.forecast(history);
    let rank = forecast.guess(real).map_or(legal, |guess| guess.rank);
    let price = ranked_price(rank, legal);
    let named = |guess: &Guess| {
        t!("average.duel.try", name = move_name(guess.chess_move), chance = percent(guess.chance, CERTAIN))
    };
    let tries = Text::list(forecast.guesses().iter().take(GUESSES.min(rank + 1) as usize).map(named));
    let story = if rank < GUESSES {
        t!("average.duel.hit", tries, number = rank + 1, price)
    } else {
        t!("average.duel.miss", tries, price)
    };
    (price, story)
}

impl Activity for Duel {
    const ID: &str = "moves-duel";
    const POINTS: u8 = 1;
    type Action = Action;

    fn start(setup: &mut Setup) -> Self {
        Self { shelf: Shelf::default(), guessing: Guessing::new(FIRST_PLY, &setup.record) }
    }

    fn reduce(&mut self, action: Action, effects: &mut Effects) {
        match (action, self.shelf.model()) {
            (Action::Shelf(action), _) => {
                self.shelf.reduce(action, Action::Shelf, effects);
            }
            (Action::Guess(action), Some(model)) => {
                self.guessing.reduce(action, &|history, real, legal| models_turn(model, history, real, legal), effects);
            }
            // A click on the board is a wish to play, which takes an opponent.
            (Action::Guess(_), None) => {
                self.shelf.reduce(ShelfAction::Load, Action::Shelf, effects);
            }
        }
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let on_guess = send.with(Action::Guess);
        html! {
            <div class="pair">
                { self.guessing.board(&on_guess) }
                <div class="stack">
                    { self.shelf.view(true, &send.with(Action::Shelf)) }
                    if self.shelf.model().is_some() {
                        { self.guessing.panel(t!("average.duel.model"), &on_guess) }
                    } else if self.guessing.has_begun() {
                        { self.guessing.scores(t!("average.duel.model")) }
                    }
                </div>
            </div>
        }
    }

    fn save(&self, record: &mut Record) {
        self.guessing.save(record);
    }
}
