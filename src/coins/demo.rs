//! The opening scene: Fox and Owl do the trick on the learner's own board.

use one_coin_core::coins::{Board, Size};
use one_coin_core::rng::Rng;

use super::figures::partner::speech;
use super::link::{board_preset, read_link};
use crate::prelude::*;
use crate::widgets::coin_board::art::{DOOR, FOX, OWL, art};
use crate::widgets::coin_board::{BOARD_STOP, CoinBoard};

pub fn spec() -> Spec {
    Spec::new("coins-demo", Demo::start).params(&["squares", "heads", "target"]).points(1)
}

#[derive(Clone)]
enum Action {
    Pick(u8),
    LiftKey,
    Scramble,
    Advance,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Stage {
    Laying,
    Flipped { coin: u8 },
    Named { coin: u8, square: u8 },
}

#[derive(Clone, Serialize, Deserialize)]
struct Demo {
    board: Board,
    target: u8,
    rounds: u32,
    /// The key is in the learner's hand, and the next tap hides it.
    is_picking_target: bool,
    stage: Stage,
    #[serde(skip)]
    rng: Rng,
}

/// All that the second partner does. It is given the final board and nothing else.
fn second_partner(board: &Board) -> u8 {
    board.value()
}

impl Demo {
    fn start(setup: &mut Setup, saved: Option<Self>) -> Self {
        let demo = saved.unwrap_or_else(|| {
            let linked = read_link(setup);
            let size = linked.size.unwrap_or(Size::CHESSBOARD);
            let target = linked.target.unwrap_or(42 & size.last());
            let dealt = Board::random(size, &mut Rng::new(setup.seed.into(), 0)).without_shortcut(target);
            let board = linked.board.unwrap_or(dealt);
            let is_picking_target = linked.target.is_none();
            Self { board, target, rounds: 0, is_picking_target, stage: Stage::Laying, rng: Rng::default() }
        });
        Self { target: demo.target & demo.board.size().last(), rng: Rng::new(setup.chance.into(), 1), ..demo }
    }

    fn is_hiding(&self) -> bool {
        self.is_picking_target && self.stage == Stage::Laying
    }

    fn story(&self) -> Text {
        let target = self.target;
        match self.stage {
            _ if self.is_hiding() => t!("coins.demo.hiding"),
            Stage::Laying => t!("coins.demo.laying", target),
            Stage::Flipped { coin } => t!("coins.demo.flipped", coin),
            Stage::Named { square, .. } => t!("coins.demo.named", square, rounds = self.rounds),
        }
    }
}

impl Activity for Demo {
    type Action = Action;
    type Saved = Self;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        self.stage = match (action, self.stage) {
            (Action::Pick(square), _) if self.is_hiding() => {
                (self.target, self.is_picking_target) = (square, false);
                Stage::Laying
            }
            (Action::Pick(square), _) => return (self.board, self.stage) = (self.board.flipped(square), Stage::Laying),
            (Action::LiftKey, _) => {
                self.is_picking_target = true;
                effects.focus(BOARD_STOP);
                Stage::Laying
            }
            (Action::Scramble, _) => {
                self.board = Board::random(self.board.size(), &mut self.rng).without_shortcut(self.target);
                effects.announce(t!("coins.scrambled", count = self.board.head_count()));
                Stage::Laying
            }
            (Action::Advance, Stage::Laying) => {
                let coin = self.board.flip_for(self.target);
                self.board = self.board.flipped(coin);
                Stage::Flipped { coin }
            }
            (Action::Advance, Stage::Flipped { coin } | Stage::Named { coin, .. }) => {
                self.rounds = self.rounds.saturating_add(1);
                effects.record(Entry::Won(1));
                Stage::Named { coin, square: second_partner(&self.board) }
            }
        };
        effects.announce(self.story());
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let (scene, flipped, named, line) = match self.stage {
            _ if self.is_hiding() => ("laying", None, None, t!("coins.demo.tap")),
            Stage::Laying => ("laying", None, None, t!("coins.demo.dare")),
            Stage::Flipped { coin } => ("leaving", Some(coin), None, t!("coins.demo.knock")),
            Stage::Named { coin, square } => ("finding", Some(coin), Some(square), t!("coins.demo.found", square)),
        };
        let target = (!self.is_hiding()).then_some(self.target);
        let figure = html! {
            <div class="opening"><div class={classes!("scene", scene)}>
                <div class="room" aria-hidden="true">{ for [FOX, OWL, DOOR].map(art) }{ speech(line) }</div>
                { CoinBoard { target, flipped, named, ..CoinBoard::new(self.board) }.view(Some(send.with(Action::Pick)), None) }
            </div></div>
        };
        let (call, lift) = (send.just(Action::Advance), send.just(Action::LiftKey));
        let onward = match self.stage {
            _ if self.is_hiding() => Html::default(),
            Stage::Laying => main_button(t!("coins.demo.flip"), call),
            Stage::Flipped { .. } => main_button(t!("coins.demo.name"), call),
            Stage::Named { .. } => button(t!("coins.play-again"), lift.clone()),
        };
        let tone = if named.is_some() { Tone::Good } else { Tone::Plain };
        let rest = html! {
            <>
                { on_screen_if(self.stage == Stage::Laying, note(tone, self.story())) }
                <div class="controls">
                    { onward }
                    { quiet_button(t!("coins.scramble"), send.just(Action::Scramble)) }
                    if target.is_some() && named.is_none() { { quiet_button(t!("coins.move-key"), lift) } }
                </div>
            </>
        };
        beside(figure, rest)
    }

    fn saved(&self) -> Self {
        self.clone()
    }

    fn preset(&self) -> Preset {
        let preset = board_preset(&self.board);
        if self.is_hiding() { preset } else { preset.with("target", &self.target) }
    }
}
