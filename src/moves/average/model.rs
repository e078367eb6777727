//! The model's view of a position: its chances on the board, its reasons, and its code tree.

mod line;
mod opinion;

use line::Line;
use one_coin_core::moves::sample;
use one_coin_core::moves::shakmaty::Move;
use opinion::Opinion;
use yew::prelude::*;

use super::shared::shelf::{Shelf, ShelfAction};
use crate::activity::{Activity, Effects, Preset, Sender, Setup};
use crate::moves::shared::mover::{Mover, MoverAction};
use crate::moves::shared::stepper::stepper;
use crate::widgets::controls::button_if;

pub enum Action {
    Shelf(ShelfAction),
    Board(MoverAction),
    Choose(Move),
    /// Shows the position before the move with this number, counting both sides' moves from 1.
    Go(usize),
    Play,
    Restore,
}

pub struct Explorer {
    shelf: Shelf,
    /// The game or link that `line` began as.
    source: Line,
    line: Line,
    mover: Mover,
    opinion: Option<Opinion>,
}

impl Explorer {
    fn show_position(&mut self) {
        let history = self.line.history();
        self.opinion = self.shelf.model().map(|model| Opinion::new(model, history));
        self.mover.set(history.position().clone(), None);
        self.choose(self.line.next_move().or(self.opinion.as_ref().and_then(Opinion::favourite)));
    }

    fn choose(&mut self, chosen: Option<Move>) {
        self.mover.choose(chosen);
        if let (Some(opinion), Some(model)) = (&mut self.opinion, self.shelf.model()) {
            opinion.consider(model, self.line.history(), chosen);
        }
    }

    fn restock(&mut self, action: ShelfAction, effects: &mut Effects) {
        let news = self.shelf.reduce(action, Action::Shelf, effects);
        if news.has_game {
            self.source = self.shelf.game().map_or_else(|| Line::of(&sample::game()), |own| Line::of(&own.game));
            self.line = self.source.clone();
        }
        if news.has_game || news.has_model {
            self.show_position();
        }
    }
}

impl Activity for Explorer {
    const ID: &str = "moves-model";
    const PARAMS: &[&str] = &["fen", "moves", "at"];
    type Action = Action;

    fn start(setup: &mut Setup) -> Self {
        let line = Line::from_link(setup);
        let mover = Mover::new(line.history().position().clone(), line.next_move());
        Self { shelf: Shelf::default(), source: line.clone(), line, mover, opinion: None }
    }

    fn reduce(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Shelf(action) => return self.restock(action, effects),
            Action::Board(action) => match self.mover.reduce(action, effects) {
                Some(chess_move) => self.choose(Some(chess_move)),
                None => return,
            },
            Action::Choose(chess_move) => self.choose(Some(chess_move)),
            Action::Go(number) => {
                self.line.go(number.saturating_sub(1));
                self.show_position();
            }
            Action::Play => {
                self.mover.chosen.into_iter().for_each(|chosen| self.line.play(chosen));
                self.show_position();
            }
            Action::Restore => {
                self.line.rejoin(&self.source);
                self.show_position();
            }
        }
        effects.announce(self.opinion.as_ref().map_or_else(|| t!("average.model.asleep"), Opinion::summary));
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let mut board = self.mover.board();
        board.marks = self.opinion.as_ref().map(|opinion| opinion.marks(self.mover.selected)).unwrap_or_default();
        let (number, count) = (self.line.ply() + 1, self.line.len() + 1);
        html! {
            <>
                <div class="pair">
                    <div class="stack">
                        { self.mover.view(board, &send.with(Action::Board)) }
                        { stepper(t!("average.model.slider", number, count), number, count, &send.with(Action::Go)) }
                        <div class="controls">
                            { button_if(self.mover.chosen.is_some(), t!("average.model.play"), send.with(|()| Action::Play)) }
                            { button_if(self.line.differs_from(&self.source), t!("average.model.restore"), send.with(|()| Action::Restore)) }
                        </div>
                    </div>
                    { self.shelf.view(true, &send.with(Action::Shelf)) }
                    if let Some(opinion) = &self.opinion { { opinion.view(&send.with(Action::Choose)) } }
                </div>
                if let Some(opinion) = &self.opinion { { opinion.code_view() } }
            </>
        }
    }

    fn preset(&self) -> Preset {
        self.line.preset()
    }
}
