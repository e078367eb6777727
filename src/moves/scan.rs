//! The scan numbers every legal move, one at a time.

use one_coin_core::moves::code::Codebook;
use one_coin_core::moves::scan::{self, destination, origin};
use one_coin_core::moves::shakmaty::{Chess, Move, Position};

use super::figures::marks::move_mark;
use super::figures::mover::{captioned, fold, turned};
use super::figures::stepper::stepper;
use super::scenes::{scene, scene_names};
use super::wording::names::move_name;
use crate::prelude::*;
use crate::widgets::chess_board::ChessBoard;

pub fn spec() -> Spec {
    Spec::new("moves-scan", Scan::start)
}

const STEP_MILLISECONDS: u32 = 700;

#[derive(Clone)]
enum Action {
    Go(usize),
    Scene(usize),
    PlayOrPause,
    /// Carries its run's number, since a paused one may still have a timer going.
    Tick(u32),
    Turn,
}

#[derive(Default, Serialize, Deserialize)]
struct Saved {
    scene: usize,
    number: usize,
    is_turned: bool,
}

struct Scan {
    scene: usize,
    position: Chess,
    book: Codebook,
    /// How many moves have their numbers.
    number: usize,
    runs: u32,
    is_running: bool,
    is_turned: bool,
}

impl Scan {
    fn start(_: &mut Setup, saved: Option<Saved>) -> Self {
        let Saved { scene: place, number, is_turned } = saved.unwrap_or_default();
        let position = scene(place).0;
        let book = Codebook::new(&position);
        Self {
            scene: place,
            position,
            number: number.clamp(1, book.moves().len()),
            book,
            runs: 0,
            is_running: false,
            is_turned,
        }
    }

    fn listed(&self) -> &[Move] {
        &self.book.moves()[..self.number]
    }

    fn is_finished(&self) -> bool {
        self.number == self.book.moves().len()
    }

    fn description(&self) -> Text {
        let newest = t!("moves.scan.newest", number = self.number, name = move_name(self.listed()[self.number - 1]));
        if self.is_finished() { newest.then(t!("moves.scan.finished")) } else { newest }
    }

    fn board(&self) -> ChessBoard {
        let newest = self.listed()[self.number - 1];
        let from = origin(newest);
        // Backwards, so that of a square's four promotions the newest is found first.
        let own = self.listed().iter().enumerate().rev().take_while(|(_, listed)| origin(**listed) == from);
        ChessBoard {
            is_turned: self.is_turned,
            faded: scan::squares().take_while(|&square| square != from).collect(),
            arrow: Some((from, destination(newest))),
            targets: own.clone().map(|(_, &listed)| destination(listed)).collect(),
            marks: own.map(|(index, &listed)| move_mark(destination(listed), Text::of(&(index + 1)))).collect(),
            ..ChessBoard::new(self.position.board())
        }
    }

    fn pause(&mut self, effects: &mut Effects<Action>) {
        self.is_running = false;
        self.runs += 1;
        effects.announce(self.description());
    }
}

impl Activity for Scan {
    type Action = Action;
    type Saved = Saved;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        match action {
            Action::Go(number) => {
                self.number = number.clamp(1, self.book.moves().len());
                self.pause(effects);
            }
            Action::Scene(index) => {
                (self.scene, self.position, self.number) = (index, scene(index).0, 1);
                self.book = Codebook::new(&self.position);
                self.pause(effects);
            }
            Action::PlayOrPause if self.is_running => self.pause(effects),
            Action::PlayOrPause => {
                if self.is_finished() {
                    self.number = 1;
                }
                self.is_running = true;
                effects.after(STEP_MILLISECONDS, Action::Tick(self.runs));
            }
            Action::Tick(run) if run != self.runs || !self.is_running => {}
            Action::Tick(run) => {
                self.number += 1;
                if self.is_finished() {
                    self.pause(effects)
                } else {
                    effects.after(STEP_MILLISECONDS, Action::Tick(run))
                }
            }
            Action::Turn => {
                self.is_turned ^= true;
                effects.announce(turned(self.is_turned));
            }
        }
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let item = |(index, &listed): (usize, &Move)| {
            let (from, to) = (origin(listed), destination(listed));
            let name = match listed.promotion() {
                Some(role) => t!("moves.scan.promotion", from, to, letter = role.upper_char().to_string()),
                None => t!("moves.scan.item", from, to),
            };
            html! { <li><b>{ index + 1 }</b>{ " " }{ name }</li> }
        };
        let label = if self.is_running { t!("moves.scan.pause") } else { t!("moves.scan.play") };
        html! {
            <div class="pair">
                { captioned(self.board().view(None), main_button(label, send.just(Action::PlayOrPause)), self.description(), send.just(Action::Turn)) }
                <div class="stack">
                    { stepper(t!("moves.scan.slider"), self.number, self.book.moves().len(), &send.with(Action::Go)) }
                    <ul class="move-list" aria-label={t!("moves.scan.list")}>{ for self.listed().iter().enumerate().map(item) }</ul>
                    { fold(t!("moves.round.options"), menu(t!("moves.scene.label"), scene_names(), self.scene, send.with(Action::Scene))) }
                </div>
            </div>
        }
    }

    fn saved(&self) -> Saved {
        Saved { scene: self.scene, number: self.number, is_turned: self.is_turned }
    }
}
