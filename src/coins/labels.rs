//! A square and its binary label, each following the other.

use one_coin_core::coins::{Board, Size};

use super::figures::digits::switches;
use super::wording::phrases::{expansion, label};
use crate::prelude::*;
use crate::widgets::coin_board::CoinBoard;

pub fn spec() -> Spec {
    Spec::new("coins-labels", Labels::start).params(&["square"])
}

const SIZE: Size = Size::CHESSBOARD;

enum Action {
    Pick(u8),
    Toggle(u8),
}

#[derive(Clone, Serialize, Deserialize)]
struct Labels {
    square: u8,
    /// Whether the square was set on the board, which makes its digits the result.
    is_picked: bool,
}

impl Labels {
    fn start(setup: &mut Setup, saved: Option<Self>) -> Self {
        let linked = setup.number("square", 0, SIZE.last().into()).map(|square| square as u8);
        let is_picked = saved.as_ref().is_some_and(|saved| saved.is_picked);
        Self { square: linked.or(saved.map(|saved| saved.square & SIZE.last())).unwrap_or(42), is_picked }
    }
}

impl Activity for Labels {
    type Action = Action;
    type Saved = Self;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        (self.is_picked, effects.is_new_problem) = (matches!(action, Action::Pick(_)), true);
        self.square = match action {
            Action::Pick(square) => square,
            Action::Toggle(worth) => self.square ^ worth,
        };
        let (row, column) = SIZE.place_of(self.square);
        effects.announce(t!("coins.labels.news", square = self.square, label = label(SIZE, self.square), row, column));
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let figure = CoinBoard {
            has_coins: false,
            has_edge_labels: true,
            chosen: Some(self.square),
            ..CoinBoard::new(Board::tails(SIZE))
        };
        let (row, column) = SIZE.place_of(self.square);
        html! {
            <div class="pair">
                <div class={(!self.is_picked).then_some("result-marks")}>{ figure.view(Some(send.with(Action::Pick)), None) }</div>
                <div class={if self.is_picked { "stack result-marks" } else { "stack" }}>
                    { switches(t!("coins.labels.digits"), self.square, &send.with(Action::Toggle)) }
                    <div class="readouts">
                        { readout("square", t!("coins.labels.square"), Text::of(&self.square), Text::default()) }
                        { readout("row", t!("coins.labels.row"), Text::of(&row), Text::default()) }
                        { readout("column", t!("coins.labels.column"), Text::of(&column), Text::default()) }
                    </div>
                    <p class="result">{ expansion(self.square) }</p>
                </div>
            </div>
        }
    }

    fn saved(&self) -> Self {
        self.clone()
    }

    fn preset(&self) -> Preset {
        Preset::default().with("square", &self.square)
    }
}
