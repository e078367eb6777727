//! The guessing game against the model, at the same prices for both.

use one_coin_core::moves::average::{GUESSES, ranked_price};
use one_coin_core::moves::learned::{CERTAIN, Guess, History, Model};
use one_coin_core::moves::shakmaty::Move;

use super::guessing::{GuessAction, Guessing, Score};
use super::model_gate::{GateAction, ModelGate};
use super::wording::names::percent;
use crate::moves::wording::names::move_name;
use crate::prelude::*;

pub fn spec() -> Spec {
    Spec::new("moves-duel", Duel::start).points(1)
}

/// A run of captures, past the moves that the learner has probably seen in the other activities.
const FIRST_PLY: u32 = 26;

enum Action {
    Gate(GateAction),
    Guess(GuessAction),
}

struct Duel {
    gate: ModelGate,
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

impl Duel {
    fn start(_: &mut Setup, saved: Option<Score>) -> Self {
        Self { gate: ModelGate::default(), guessing: Guessing::new(FIRST_PLY, saved) }
    }
}

impl Activity for Duel {
    type Action = Action;
    type Saved = Score;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        match (action, self.gate.model()) {
            (Action::Gate(action), _) => self.gate.reduce(action, &mut effects.within(Action::Gate)),
            (Action::Guess(action), Some(model)) => {
                self.guessing.reduce(action, &|history, real, legal| models_turn(model, history, real, legal), effects);
            }
            (Action::Guess(_), None) => effects.announce(t!("average.load.busy")),
        }
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let on_guess = send.with(Action::Guess);
        html! {
            <div class="pair">
                { self.guessing.board(t!("average.duel.model"), &on_guess) }
                <div class="stack">
                    { self.gate.view(&send.with(Action::Gate)) }
                    if let Some(model) = self.gate.model() {
                        { self.guessing.panel(&|history, real, legal| models_turn(model, history, real, legal), &on_guess) }
                    }
                </div>
            </div>
        }
    }

    fn saved(&self) -> Score {
        self.guessing.saved()
    }

    fn follow(&mut self, common: &Common, effects: &mut Effects<Action>) {
        self.gate.follow(common, &mut effects.within(Action::Gate));
    }
}
