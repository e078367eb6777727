//! Each check's half of the board, and the checks that a flip switches.

use one_coin_core::coins::{Board, has_digit};

use super::figures::digits::digit_face;
use super::link::{board_preset, board_to_explore};
use super::wording::phrases::{flip_news, label, worth, worths_in};
use crate::prelude::*;
use crate::widgets::coin_board::CoinBoard;

pub fn spec() -> Spec {
    Spec::new("coins-checks", Checks::start).params(&["squares", "heads"])
}

enum Action {
    Flip(u8),
    Watch(u8),
}

#[derive(Clone, Serialize, Deserialize)]
struct Checks {
    board: Board,
    watched: Option<u8>,
    flipped: Option<u8>,
}

impl Checks {
    fn start(setup: &mut Setup, saved: Option<Self>) -> Self {
        saved.filter(|saved| saved.watched < Some(saved.board.size().width())).unwrap_or_else(|| {
            let board = board_to_explore(setup);
            Self { board, watched: Some(board.size().width() - 1), flipped: None }
        })
    }

    fn about_check(&self) -> Text {
        let Some(place) = self.watched else { return t!("coins.checks.choose") };
        let (half, count) = (self.board.size().squares() / 2, self.board.heads_watched(place));
        let verdict =
            if has_digit(self.board.value(), place) { t!("coins.checks.odd") } else { t!("coins.checks.even") };
        t!("coins.checks.watches", worth = worth(place), half, count).then(verdict)
    }

    fn about_flip(&self) -> Text {
        match self.flipped {
            None => t!("coins.checks.try-flip"),
            Some(0) => t!("coins.checks.switched-none"),
            Some(coin) => {
                let worths = worths_in(coin);
                t!(
                    "coins.checks.switched",
                    coin,
                    label = label(self.board.size(), coin),
                    count = worths.len(),
                    worths = Text::list(&worths)
                )
            }
        }
    }
}

impl Activity for Checks {
    type Action = Action;
    type Saved = Self;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        match action {
            Action::Flip(square) => {
                (self.board, self.flipped) = (self.board.flipped(square), Some(square));
                effects.announce(self.about_flip().then(flip_news(&self.board, square)));
            }
            Action::Watch(place) => {
                self.watched = (self.watched != Some(place)).then_some(place);
                effects.announce(self.about_check());
            }
        }
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let figure = CoinBoard {
            watched: self.watched,
            flipped: self.flipped,
            has_edge_labels: true,
            ..CoinBoard::new(self.board)
        };
        let (value, on_watch) = (self.board.value(), send.with(Action::Watch));
        let check = |place: u8| {
            let digit = u8::from(has_digit(value, place));
            let name = t!("coins.checks.check", worth = worth(place), digit);
            html! {
                <button type="button" class={(digit == 1).then_some("on")} aria-pressed={aria(self.watched == Some(place))}
                    onclick={on_press(&name, on_watch.reform(move |()| place))} aria-label={name.plain()}>{ digit_face(value, place) }</button>
            }
        };
        html! {
            <div class="pair">
                { figure.view(Some(send.with(Action::Flip)), None) }
                <div class="stack checks result-marks">
                    <div class="places" role="group" aria-label={t!("coins.checks.name")}>{ for (0..self.board.size().width()).rev().map(check) }</div>
                    { result(note(Tone::Plain, self.about_check())) }
                    <div class={if self.flipped.is_some() { "result" } else { "on-screen" }}>{ note(Tone::Plain, self.about_flip()) }</div>
                    { readout("stands-for", t!("coins.stands-for"), Text::of(&value), Text::default()) }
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
