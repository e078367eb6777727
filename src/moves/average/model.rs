//! The model's view of a position: its chances on the board, its reasons, and its code tree.

mod line;
mod opinion;

use line::{Line, SavedLine};
use one_coin_core::moves::shakmaty::Move;
use opinion::Opinion;

use super::model_gate::{GateAction, ModelGate};
use crate::moves::figures::mover::{Hand, Mover, MoverAction};
use crate::moves::figures::stepper::stepper;
use crate::moves::games::ChosenGame;
use crate::prelude::*;

pub fn spec() -> Spec {
    Spec::new("moves-model", Explorer::start).params(&["fen", "moves", "at"])
}

enum Action {
    Gate(GateAction),
    Board(MoverAction),
    Choose(Move),
    /// Shows the position before the move with this number, counting both sides' moves from 1.
    Go(usize),
    Play,
    Restore,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    /// The fingerprint of the game that the line began as.
    game: u32,
    line: SavedLine,
    hand: Hand,
}

struct Explorer {
    gate: ModelGate,
    /// A link's moves take the place of the lesson's game.
    game: Option<ChosenGame>,
    /// The game or link that `line` began as.
    source: Line,
    line: Line,
    mover: Mover,
    opinion: Option<Opinion>,
    /// It waits until the lesson has said which game is chosen.
    unrestored: Option<Saved>,
}

impl Explorer {
    fn start(setup: &mut Setup, saved: Option<Saved>) -> Self {
        let line = Line::from_link(setup);
        let mover = Mover::new(line.history().position().clone(), line.next_move());
        let game = (!setup.has_preset()).then(ChosenGame::default);
        Self { gate: ModelGate::default(), game, source: line.clone(), line, mover, opinion: None, unrestored: saved }
    }

    fn show_position(&mut self) {
        self.mover.set(self.line.history().position().clone(), self.line.next_move());
        self.form_opinion();
    }

    fn form_opinion(&mut self) {
        self.opinion = self.gate.model().map(|model| Opinion::new(model, self.line.history()));
        self.mover.chosen = self.mover.chosen.or(self.opinion.as_ref().and_then(Opinion::favourite));
        self.consider();
    }

    fn consider(&mut self) {
        if let (Some(opinion), Some(model)) = (&mut self.opinion, self.gate.model()) {
            opinion.consider(model, self.line.history(), self.mover.chosen);
        }
    }
}

impl Activity for Explorer {
    type Action = Action;
    type Saved = Saved;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        match action {
            Action::Gate(action) => return self.gate.reduce(action, &mut effects.within(Action::Gate)),
            Action::Board(action) => match self.mover.reduce(action, effects) {
                Some(_) => self.consider(),
                None => return,
            },
            Action::Choose(chess_move) => {
                self.mover.choose(Some(chess_move));
                self.consider();
            }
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
                effects.focus(".stepper input");
                self.show_position();
            }
        }
        effects.announce(self.opinion.as_ref().map_or_else(|| t!("average.load.busy"), Opinion::summary));
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let mut board = self.mover.board();
        board.marks = self.opinion.as_ref().map(|opinion| opinion.marks(self.mover.selected)).unwrap_or_default();
        let (number, count) = (self.line.ply() + 1, self.line.len() + 1);
        let side = html! {
            <>
                { button_if(self.mover.chosen.is_some(), t!("moves.encoder.play"), send.with(|()| Action::Play)) }
                if self.line.differs_from(&self.source) { { quiet_button(t!("average.model.restore"), send.with(|()| Action::Restore)) } }
            </>
        };
        let rest = html! {
            <>
                { self.gate.view(&send.with(Action::Gate)) }
                if let Some(opinion) = &self.opinion { { opinion.codes() } }
                { stepper(t!("average.model.slider", number, count), number, count, &send.with(Action::Go)) }
                if let Some(opinion) = &self.opinion { { opinion.insides(&send.with(Action::Choose)) } }
            </>
        };
        beside(self.mover.view(board, side, &send.with(Action::Board)), rest)
    }

    fn saved(&self) -> Saved {
        Saved {
            game: self.game.as_ref().map_or(0, ChosenGame::fingerprint),
            line: self.line.saved(&self.source),
            hand: self.mover.hand(),
        }
    }

    fn follow(&mut self, common: &Common, effects: &mut Effects<Action>) {
        let mut has_news = self.gate.follow(common, &mut effects.within(Action::Gate));
        if let Some(game) = &mut self.game
            && game.follow(common)
        {
            self.source = Line::of(game);
            self.line = self.source.clone();
            self.show_position();
        }
        let fingerprint = self.game.as_ref().map(ChosenGame::fingerprint);
        if let Some(saved) = self.unrestored.take().filter(|saved| Some(saved.game) == fingerprint) {
            self.line = Line::restored(&self.source, &saved.line);
            self.mover = Mover::holding(self.line.history().position().clone(), saved.hand);
            has_news = true;
        }
        if has_news {
            self.form_opinion();
        }
    }

    fn preset(&self) -> Preset {
        self.line.preset()
    }
}
