//! The opening scene: Fox and Owl do the trick on the learner's own board.

use one_coin_core::coins::{Board, Size};
use one_coin_core::rng::Rng;

use super::link::{board_preset, read_link};
use crate::prelude::*;
use crate::widgets::coin_board::CoinBoard;
use crate::widgets::coin_board::art::{DOOR, FOX, OWL, art};

pub fn spec() -> Spec {
    Spec::new("coins-demo", Demo::start).params(&["squares", "heads", "target"]).points(1)
}

#[derive(Clone)]
enum Action {
    Pick(u8),
    Tool(usize),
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
            Self { board, target, rounds: 0, is_picking_target: false, stage: Stage::Laying, rng: Rng::default() }
        });
        Self { target: demo.target & demo.board.size().last(), rng: Rng::new(setup.chance.into(), 1), ..demo }
    }

    fn story(&self) -> Text {
        let target = self.target;
        match self.stage {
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
            (Action::Tool(tool), _) => return self.is_picking_target = tool == 1,
            (Action::Pick(square), _) if self.is_picking_target => {
                self.target = square;
                Stage::Laying
            }
            (Action::Pick(square), _) => {
                (self.board, self.stage) = (self.board.flipped(square), Stage::Laying);
                let is_heads = self.board.is_heads(square);
                return effects.announce(if is_heads {
                    t!("coins.demo.heads", square)
                } else {
                    t!("coins.demo.tails", square)
                });
            }
            (Action::Scramble, _) | (Action::Advance, Stage::Named { .. }) => {
                self.board = Board::random(self.board.size(), &mut self.rng).without_shortcut(self.target);
                effects.announce(t!("coins.scrambled", count = self.board.head_count()));
                Stage::Laying
            }
            (Action::Advance, Stage::Laying) => {
                let coin = self.board.flip_for(self.target);
                self.board = self.board.flipped(coin);
                Stage::Flipped { coin }
            }
            (Action::Advance, Stage::Flipped { coin }) => {
                self.rounds = self.rounds.saturating_add(1);
                effects.record(Entry::Won(1));
                Stage::Named { coin, square: second_partner(&self.board) }
            }
        };
        effects.announce(self.story());
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let (scene, flipped, named, line, next) = match self.stage {
            Stage::Laying => ("scene laying", None, None, t!("coins.demo.dare"), t!("coins.demo.flip")),
            Stage::Flipped { coin } => {
                ("scene leaving", Some(coin), None, t!("coins.demo.knock"), t!("coins.demo.name"))
            }
            Stage::Named { coin, square } => {
                ("scene finding", Some(coin), Some(square), t!("coins.demo.found", square), t!("coins.demo.again"))
            }
        };
        let board = CoinBoard { target: Some(self.target), flipped, named, ..CoinBoard::new(self.board) };
        let figure = html! {
            <div class={scene}>
                <div class="room" aria-hidden="true">{ for [FOX, OWL, DOOR].map(art) }<p class="speech">{ line }</p></div>
                { board.view(Some(send.with(Action::Pick)), None) }
            </div>
        };
        let tools = vec![t!("coins.tool.flip"), t!("coins.tool.key")];
        let tone = if named.is_some() { Tone::Good } else { Tone::Plain };
        let rest = html! {
            <>
                <div class="controls">
                    { main_button(next, send.just(Action::Advance)) }
                    { button(t!("coins.scramble"), send.just(Action::Scramble)) }
                </div>
                { options("coins-demo-tool", t!("coins.tool.legend"), tools, self.is_picking_target.into(), send.with(Action::Tool)) }
                { on_screen_if(self.stage == Stage::Laying, note(tone, self.story())) }
            </>
        };
        beside(figure, rest)
    }

    fn saved(&self) -> Self {
        self.clone()
    }

    fn preset(&self) -> Preset {
        board_preset(&self.board).with("target", &self.target)
    }
}
