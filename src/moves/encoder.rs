//! Any position, any move, all codes.

use one_coin_core::moves::code::{Code, Codebook};
use one_coin_core::moves::fen;
use one_coin_core::moves::notation::{MoveError, san, uci};
use one_coin_core::moves::shakmaty::{Chess, Move, Position};
use yew::prelude::*;

use super::shared::causes::{fen_error, move_error, notices};
use super::shared::mover::{Mover, MoverAction};
use super::shared::pattern::pattern;
use super::shared::saved::{POSITION_NUMBERS, pack_position, unpack_position};
use super::shared::words::{move_name, read_typed_move, standing};
use crate::activity::{Activity, Effects, Preset, Sender, Setup};
use crate::progress::Record;
use crate::text::Text;
use crate::widgets::controls::{Tone, alert, button, button_if, note, readout, text_field};
use crate::widgets::copy_field::share_link;

/// How many played moves can be taken back.
const UNDO_DEPTH: usize = 500;

#[derive(Clone)]
pub enum Action {
    Board(MoverAction),
    TypeFen(String),
    TypeMove(String),
    Play,
    TakeBack,
    Restart,
}

pub struct Encoder {
    mover: Mover,
    fen_text: String,
    move_text: String,
    fen_problem: Text,
    move_problem: Option<MoveError>,
    notices: Text,
    played: Vec<(Chess, Move)>,
}

impl Encoder {
    fn set(&mut self, position: Chess, chosen: Option<Move>) {
        self.fen_text = fen::write(&position);
        self.move_text = chosen.map(|chosen| san(&position, chosen)).unwrap_or_default();
        (self.fen_problem, self.move_problem, self.notices) = (Text::default(), None, Text::default());
        self.mover.set(position, chosen);
    }

    fn type_move(&mut self, text: String) {
        let read = (!text.trim().is_empty()).then(|| read_typed_move(self.mover.position(), &text.replace('_', " ")));
        self.mover.choose(read.and_then(Result::ok));
        (self.move_text, self.move_problem) = (text, read.and_then(Result::err));
    }

    fn summary(&self) -> Text {
        let book = self.mover.book();
        let count = book.moves().len();
        match self.mover.chosen.and_then(|chosen| Some((chosen, book.index(chosen)?))) {
            Some((chosen, index)) => t!("moves.encoder.chosen", name = move_name(chosen), number = index + 1, count),
            None => standing(self.mover.position()).then(t!("moves.legal-count", count)),
        }
    }
}

impl Activity for Encoder {
    const ID: &str = "moves-encoder";
    const PARAMS: &[&str] = &["fen", "move"];
    type Action = Action;

    fn start(setup: &mut Setup) -> Self {
        let mut encoder = Self {
            mover: Mover::new(Chess::default(), None),
            fen_text: fen::write(&Chess::default()),
            move_text: String::new(),
            fen_problem: Text::default(),
            move_problem: None,
            notices: Text::default(),
            played: Vec::new(),
        };
        if let Some(position) = unpack_position(&setup.record.state) {
            let index = setup.record.number(POSITION_NUMBERS).and_then(|number| number.checked_sub(1));
            let chosen = index.and_then(|index| Codebook::new(&position).moves().get(index as usize).copied());
            encoder.set(position, chosen);
            return encoder;
        }
        let linked = setup.param("fen").filter(|text| !text.is_empty()).map(|text| fen::read(&text));
        let move_text = setup.param("move").unwrap_or_else(|| if linked.is_none() { "e4" } else { "" }.into());
        match linked {
            Some(Err(error)) => {
                setup.alerts.push(t!("moves.encoder.bad-fen-link", cause = fen_error(&error)));
                return encoder;
            }
            Some(Ok(read)) => {
                encoder.set(read.position, None);
                encoder.notices = notices(&read.notices);
            }
            None => {}
        }
        encoder.type_move(move_text);
        if let Some(error) = encoder.move_problem {
            setup.alerts.push(t!("moves.encoder.bad-move-link", cause = move_error(error, &encoder.move_text)));
            encoder.type_move(String::new());
        }
        encoder
    }

    fn reduce(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Board(action) => {
                let Some(chosen) = self.mover.reduce(action, effects) else { return };
                (self.move_text, self.move_problem) = (san(self.mover.position(), chosen), None);
            }
            Action::TypeFen(text) => {
                match fen::read(&text) {
                    Ok(read) => {
                        self.set(read.position, None);
                        self.played.clear();
                        self.notices = notices(&read.notices);
                        effects.announce(self.summary().then(self.notices.clone()));
                    }
                    Err(fen::FenError::Empty) => self.fen_problem = Text::default(),
                    Err(error) => self.fen_problem = t!("moves.encoder.bad-fen", cause = fen_error(&error)),
                }
                self.fen_text = text;
                return;
            }
            Action::TypeMove(text) => {
                self.type_move(text);
                if self.mover.chosen.is_none() {
                    return;
                }
            }
            Action::Play => {
                let Some(chosen) = self.mover.chosen else { return };
                let mut position = self.mover.position().clone();
                if self.played.len() == UNDO_DEPTH {
                    self.played.remove(0);
                }
                self.played.push((position.clone(), chosen));
                position.play_unchecked(chosen);
                self.set(position, None);
            }
            Action::TakeBack => {
                let Some((position, chosen)) = self.played.pop() else { return };
                self.set(position, Some(chosen));
            }
            Action::Restart => {
                self.played.clear();
                self.set(Chess::default(), None);
            }
        }
        effects.announce(self.summary());
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let (book, chosen) = (self.mover.book(), self.mover.chosen);
        // Half a move is unreadable too, so that gets no alert.
        let move_note = match (self.move_problem, chosen) {
            (Some(MoveError::Unreadable), _) => {
                html! { <p class="aside">{ move_error(MoveError::Unreadable, &self.move_text) }</p> }
            }
            (Some(error), _) => alert(move_error(error, &self.move_text)),
            (None, Some(_)) => html! { <p class="aside">{ self.summary() }</p> },
            (None, None) => html! { <p class="aside">{ t!("moves.encoder.choose") }</p> },
        };
        html! {
            <>
                <div class="pair">
                    <div class="stack">
                        { self.mover.view(self.mover.board(), &send.with(Action::Board)) }
                        <div class="controls">
                            { button_if(chosen.is_some(), t!("moves.encoder.play"), send.just(Action::Play)) }
                            { button_if(!self.played.is_empty(), t!("moves.encoder.take-back"), send.just(Action::TakeBack)) }
                            { button(t!("moves.encoder.restart"), send.just(Action::Restart)) }
                        </div>
                    </div>
                    <div class="stack patterns">
                        <div class="move-entry">
                            { text_field(t!("moves.encoder.move"), &self.move_text, send.with(Action::TypeMove)) }
                            { readout("legal", t!("moves.legal"), Text::of(&book.moves().len()), Text::default()) }
                        </div>
                        { move_note }
                        { for Code::LESSON.map(|code| pattern(book, code, chosen)) }
                    </div>
                </div>
                <div class="fen">{ text_field(t!("moves.encoder.fen"), &self.fen_text, send.with(Action::TypeFen)) }</div>
                if !self.fen_problem.is_empty() {
                    { alert(self.fen_problem.clone()) }
                } else if !self.notices.is_empty() {
                    { note(Tone::Plain, self.notices.clone()) }
                }
                { share_link(t!("moves.encoder.link"), Self::ID, &self.preset()) }
            </>
        }
    }

    /// The position, and then the chosen move's number in the list, or 0.
    fn save(&self, record: &mut Record) {
        record.state = pack_position(self.mover.position());
        let index = self.mover.chosen.and_then(|chosen| self.mover.book().index(chosen));
        record.state.push(index.map_or(0, |index| index + 1));
    }

    fn preset(&self) -> Preset {
        let preset = Preset::default().with("fen", &fen::write(self.mover.position()));
        match self.mover.chosen {
            Some(chosen) => preset.with("move", &uci(chosen)),
            None => preset,
        }
    }
}
