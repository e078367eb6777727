//! The label table, live beside its board.

use one_coin_core::coins::Board;
use one_coin_core::rng::Rng;

use super::figures::label_table::{Working, heads_table};
use super::link::{board_preset, board_to_explore};
use super::wording::phrases::{flip_news, label};
use crate::prelude::*;
use crate::widgets::coin_board::CoinBoard;

pub fn spec() -> Spec {
    Spec::new("coins-table", Table::start).params(&["squares", "heads"])
}

#[derive(Clone)]
enum Action {
    Flip(u8),
    Point(Option<u16>),
    Scramble,
    Fill,
    Clear,
}

#[derive(Clone, Serialize, Deserialize)]
struct Table {
    board: Board,
    /// The last coin flipped, whose row is marked until another is pointed at.
    flipped: Option<u16>,
    #[serde(skip)]
    pointed: Option<u16>,
    #[serde(skip)]
    rng: Rng,
}

impl Table {
    fn start(setup: &mut Setup, saved: Option<Self>) -> Self {
        let (board, pointed) =
            saved.map_or_else(|| (board_to_explore(setup), None), |saved| (saved.board, saved.flipped));
        Self { board, flipped: pointed, pointed, rng: Rng::new(setup.chance.into(), 2) }
    }
}

impl Activity for Table {
    type Action = Action;
    type Saved = Self;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        let size = self.board.size();
        self.board = match action {
            Action::Point(square) => return self.pointed = square,
            Action::Flip(square) => {
                (self.board, self.pointed) = (self.board.flipped(square), Some(square.into()));
                self.flipped = self.pointed;
                return effects.announce(flip_news(&self.board, square));
            }
            Action::Scramble => Board::random(size, &mut self.rng),
            Action::Fill => Board::with_heads(size, 0..=size.last()),
            Action::Clear => Board::tails(size),
        };
        effects.is_new_problem = true;
        effects.announce(t!("coins.new-board", count = self.board.head_count(), value = self.board.value()));
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let figure = CoinBoard { pointed: self.pointed, ..CoinBoard::new(self.board) };
        let value = self.board.value();
        html! {
            <div class="pair">
                { figure.view(Some(send.with(Action::Flip)), Some(send.with(Action::Point))) }
                <div class="stack">
                    { heads_table(&self.board, Working::Everything, self.pointed, send.with(Action::Point)) }
                    { readout("stands-for", t!("coins.stands-for"), Text::of(&value), label(self.board.size(), value)) }
                    <div class="controls">
                        { button(t!("coins.scramble"), send.just(Action::Scramble)) }
                        { button(t!("coins.all-heads"), send.just(Action::Fill)) }
                        { button(t!("coins.clear"), send.just(Action::Clear)) }
                    </div>
                </div>
            </div>
        }
    }

    fn saved(&self) -> Self {
        self.clone()
    }

    fn preset(&self) -> Preset {
        board_preset(&self.board)
    }
}
