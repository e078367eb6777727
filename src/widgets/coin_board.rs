//! A board of coins, with numbers, marks and a legend.

pub mod art;
mod squares;

use one_coin_core::coins::Board as Coins;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use self::squares::Squares;

/// Selects the square that takes the focus.
pub const BOARD_STOP: &str = ".board [tabindex='0']";

/// What is written on the squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Numbering {
    Decimal,
    Binary,
    Hidden,
}

#[derive(Clone, Copy, PartialEq)]
pub struct CoinBoard {
    pub coins: Coins,
    pub has_coins: bool,
    pub numbering: Numbering,
    /// Whether the edges show each row's and column's part of a label.
    pub has_edge_labels: bool,
    pub target: Option<u8>,
    pub flipped: Option<u8>,
    /// The coin that should be flipped.
    pub advised: Option<u8>,
    /// The square that Owl names.
    pub named: Option<u8>,
    /// The learner's choice.
    pub chosen: Option<u8>,
    pub pointed: Option<u16>,
    /// The place whose check is on show.
    pub watched: Option<u8>,
}

impl CoinBoard {
    pub fn new(coins: Coins) -> Self {
        Self {
            coins,
            has_coins: true,
            numbering: Numbering::Decimal,
            has_edge_labels: false,
            target: None,
            flipped: None,
            advised: None,
            named: None,
            chosen: None,
            pointed: None,
            watched: None,
        }
    }

    /// Without `on_pick` the board can be explored but not changed.
    pub fn view(&self, on_pick: Option<Callback<u8>>, on_point: Option<Callback<Option<u16>>>) -> Html {
        let on_pick = on_pick.map(|on_pick| on_pick.reform(|square: u16| square as u8));
        html! {
            <div class={if self.advised.or(self.named).is_some() { "figure result-marks" } else { "figure" }}>
                <Squares figure={*self} {on_pick} {on_point} />
                if self.has_coins { { self.legend() } }
            </div>
        }
    }

    fn legend(&self) -> Html {
        let entry = |class: &'static str, words| html! { <span><i {class} />{ words }</span> };
        html! {
            <p class="legend" aria-hidden="true">
                { entry("coin heads", t!("coin-board.heads")) }
                { entry("coin", t!("coin-board.tails")) }
                { self.flipped.map(|_| entry("flipped", t!("coin-board.flipped"))) }
                { self.advised.map(|_| entry("flipped", t!("coin-board.advised"))) }
                { (self.coins.size().columns() > 8).then(|| html! { <span class="scroll-cue">{ t!("coin-board.scroll") }</span> }) }
                { self.named.map(|_| entry("named", t!("coin-board.named"))) }
            </p>
        }
    }
}
