//! A board that is read as its coins are flipped: by the table of its heads' labels, or by its checks.

use one_coin_core::coins::{Board, Size, has_digit};
use one_coin_core::rng::Rng;

use super::figures::digits::digit_face;
use super::figures::label_table::{Working, heads_table};
use super::figures::partner::with_partner;
use super::link::{board_preset, board_to_explore};
use super::wording::phrases::{flip_news, label, worth, worths_in};
use crate::prelude::*;
use crate::widgets::coin_board::CoinBoard;
use crate::widgets::coin_board::art::OWL;

pub fn specs() -> Vec<Spec> {
    let spec = |id, has_checks| Spec::new(id, move |setup, saved| Reading::start(has_checks, setup, saved));
    [spec("coins-table", false), spec("coins-checks", true)].map(|spec| spec.params(&["squares", "heads"])).into()
}

#[derive(Clone)]
enum Action {
    Flip(u8),
    Watch(u8),
    Point(Option<u16>),
    Lay(fn(Size, &mut Rng) -> Board),
}

#[derive(Clone, Serialize, Deserialize)]
struct Reading {
    board: Board,
    /// The place of the check that is watched, or the coin whose row of the table is marked.
    marked: Option<u16>,
    flipped: Option<u8>,
    #[serde(skip)]
    has_checks: bool,
    #[serde(skip)]
    pointed: Option<u16>,
    #[serde(skip)]
    rng: Rng,
}

impl Reading {
    fn start(has_checks: bool, setup: &mut Setup, saved: Option<Self>) -> Self {
        let saved = saved.filter(|saved| !has_checks || saved.marked < Some(saved.board.size().width().into()));
        let (board, marked, flipped) =
            saved.map(|saved| (saved.board, saved.marked, saved.flipped)).unwrap_or_else(|| {
                let board = board_to_explore(setup);
                (board, has_checks.then_some(u16::from(board.size().width()) - 1), None)
            });
        Self { board, marked, flipped, has_checks, pointed: marked, rng: Rng::new(setup.chance.into(), 2) }
    }

    fn watched(&self) -> Option<u8> {
        self.marked.map(|place| place as u8)
    }

    fn about_check(&self) -> Text {
        let Some(place) = self.watched() else { return t!("coins.checks.choose") };
        let (half, count) = (self.board.size().squares() / 2, self.board.heads_watched(place));
        let verdict =
            if has_digit(self.board.value(), place) { t!("coins.checks.odd") } else { t!("coins.checks.even") };
        t!("coins.checks.watches", worth = worth(place), half, count).then(verdict)
    }

    /// What the last flip switched, or else what the chosen check sees.
    fn remark(&self) -> Text {
        let Some(coin) = self.flipped else { return self.about_check() };
        let (label, worths) = (label(self.board.size(), coin), worths_in(coin));
        match worths.len() {
            0 => t!("coins.checks.switched-none"),
            count => t!("coins.checks.switched", coin, label, count, worths = Text::list(&worths)),
        }
    }

    fn stands_for(&self) -> Html {
        readout("stands-for", t!("coins.stands-for"), Text::of(&self.board.value()), Text::default())
    }

    fn view_checks(&self, send: &Sender<Action>) -> Html {
        let figure = CoinBoard {
            watched: self.watched(),
            flipped: self.flipped,
            has_edge_labels: true,
            ..CoinBoard::new(self.board)
        };
        let (value, on_watch) = (self.board.value(), send.with(Action::Watch));
        let check = |place: u8| {
            let digit = u8::from(has_digit(value, place));
            let name = t!("coins.checks.check", worth = worth(place), digit);
            html! {
                <button type="button" class={(digit == 1).then_some("on")} aria-pressed={aria(self.watched() == Some(place))}
                    onclick={on_press(&name, on_watch.reform(move |()| place))} aria-label={name.plain()}>{ digit_face(value, place) }</button>
            }
        };
        html! {
            <div class="pair">
                { figure.view(Some(send.with(Action::Flip)), None) }
                <div class="stack checks result-marks">
                    <div class="places" role="group" aria-label={t!("coins.checks.name")}>{ for (0..self.board.size().width()).rev().map(check) }</div>
                    { result(note(Tone::Plain, self.remark())) }
                    { self.stands_for() }
                </div>
            </div>
        }
    }

    fn view_table(&self, send: &Sender<Action>) -> Html {
        let board = CoinBoard { pointed: self.pointed, ..CoinBoard::new(self.board) };
        let board = board.view(Some(send.with(Action::Flip)), Some(send.with(Action::Point)));
        let table = heads_table(&self.board, Working::Everything, self.pointed, send.with(Action::Point));
        let lay = |label, board| quiet_button(label, send.just(Action::Lay(board)));
        let rest = html! {
            <>
                { self.stands_for() }
                <div class="controls">
                    { lay(t!("coins.scramble"), Board::random) }
                    { lay(t!("coins.all-heads"), |size, _| Board::with_heads(size, 0..=size.last())) }
                    { lay(t!("coins.clear"), |size, _| Board::tails(size)) }
                </div>
            </>
        };
        beside(with_partner(board, OWL, false, table), rest)
    }
}

impl Activity for Reading {
    type Action = Action;
    type Saved = Self;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        match action {
            Action::Flip(square) => {
                (self.board, self.flipped) = (self.board.flipped(square), Some(square));
                if self.has_checks {
                    effects.announce(self.remark());
                } else {
                    (self.marked, self.pointed) = (Some(square.into()), Some(square.into()));
                }
                effects.announce(flip_news(&self.board, square));
            }
            Action::Watch(place) => {
                (self.marked, self.flipped) = ((self.watched() != Some(place)).then_some(place.into()), None);
                effects.announce(self.about_check());
            }
            Action::Point(square) => self.pointed = square,
            Action::Lay(board) => {
                (self.board, effects.is_new_problem) = (board(self.board.size(), &mut self.rng), true);
                effects.announce(t!("coins.new-board", count = self.board.head_count(), value = self.board.value()));
            }
        }
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        if self.has_checks { self.view_checks(send) } else { self.view_table(send) }
    }

    fn saved(&self) -> Self {
        self.clone()
    }

    fn preset(&self) -> Preset {
        board_preset(&self.board)
    }
}
