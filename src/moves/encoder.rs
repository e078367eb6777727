//! Any position, any move, all codes.

use one_coin_core::grammar::{self, Unclear};
use one_coin_core::moves::code::Code;
use one_coin_core::moves::fen;
use one_coin_core::moves::notation::{MoveError, uci};
use one_coin_core::moves::shakmaty::{Chess, Move, Position};

use super::figures::mover::{Hand, Mover, MoverAction};
use super::figures::pattern::pattern;
use super::packed::PackedPosition;
use super::wording::causes::{fen_error, move_error, notices};
use super::wording::names::{move_name, standing};
use crate::moves::wording::names::san;
use crate::prelude::*;
use crate::widgets::copy_field::share_link;

const ID: &str = "moves-encoder";

pub fn spec() -> Spec {
    Spec::new(ID, Encoder::start).params(&["fen", "move"])
}

#[derive(Clone)]
enum Action {
    Board(MoverAction),
    TypeFen(String),
    TypeMove(String),
    Play,
    TakeBack,
    Restart,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    position: PackedPosition,
    hand: Hand,
    /// The fields for the position and the move, whose text may be bad.
    typed: Option<(String, String)>,
    played: Undo<(PackedPosition, Hand)>,
}

struct Encoder {
    mover: Mover,
    fen_text: String,
    move_text: String,
    fen_problem: Text,
    move_problem: Option<MoveError>,
    notices: Text,
    played: Undo<(PackedPosition, Hand)>,
}

fn fault(cause: Unclear) -> MoveError {
    if let Unclear::Move(error) = cause { error } else { MoveError::Unreadable }
}

impl Encoder {
    fn start(setup: &mut Setup, saved: Option<Saved>) -> Self {
        let mut encoder = Self {
            mover: Mover::new(Chess::default(), None),
            fen_text: fen::write(&Chess::default()),
            move_text: String::new(),
            fen_problem: Text::default(),
            move_problem: None,
            notices: Text::default(),
            played: Undo::default(),
        };
        if let Some((position, saved)) = saved.and_then(|saved| Some((saved.position.position()?, saved))) {
            let mover = Mover::holding(position.clone(), saved.hand);
            encoder.set(position, mover.chosen);
            if let Some((fen_text, move_text)) = saved.typed {
                encoder.type_fen(fen_text);
                // The text may be in another language's letters.
                if mover.chosen.is_none()
                    || grammar::chess_move(&move_text, mover.position(), lexicon()).ok() == mover.chosen
                {
                    encoder.type_move(move_text);
                }
            }
            return Self { mover, played: saved.played, ..encoder };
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
        match grammar::linked_move(&move_text.replace('_', " "), encoder.mover.position(), lexicon()) {
            Ok(chosen) => encoder.type_move(san(encoder.mover.position(), chosen)),
            Err(_) if move_text.is_empty() => {}
            Err(cause) => {
                setup.alerts.push(t!("moves.encoder.bad-move-link", cause = move_error(fault(cause), &move_text)))
            }
        }
        encoder
    }

    fn set(&mut self, position: Chess, chosen: Option<Move>) {
        self.fen_text = fen::write(&position);
        self.move_text = chosen.map(|chosen| san(&position, chosen)).unwrap_or_default();
        (self.fen_problem, self.move_problem, self.notices) = (Text::default(), None, Text::default());
        self.mover.set(position, chosen);
    }

    /// Gives the position, if the text has one.
    fn type_fen(&mut self, text: String) -> Option<Chess> {
        let read = fen::read(&text);
        (self.fen_text, self.notices) = (text, read.as_ref().map(|read| notices(&read.notices)).unwrap_or_default());
        self.fen_problem = match &read {
            Ok(_) | Err(fen::FenError::Empty) => Text::default(),
            Err(error) => t!("moves.encoder.bad-fen", cause = fen_error(error)),
        };
        read.ok().map(|read| read.position)
    }

    fn type_move(&mut self, text: String) {
        let read = (!text.trim().is_empty())
            .then(|| grammar::chess_move(&text.replace('_', " "), self.mover.position(), lexicon()).map_err(fault));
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
    type Action = Action;
    type Saved = Saved;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        match action {
            Action::Board(action) => {
                let Some(chosen) = self.mover.reduce(action, effects) else { return };
                (self.move_text, self.move_problem) = (san(self.mover.position(), chosen), None);
            }
            Action::TypeFen(text) => {
                if let Some(position) = self.type_fen(text) {
                    (self.move_text, self.move_problem, self.played) = (String::new(), None, Undo::default());
                    self.mover.set(position, None);
                    effects.announce(self.summary().then(self.notices.clone()));
                }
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
                self.played.push((PackedPosition::of(&position), self.mover.hand()));
                position.play_unchecked(chosen);
                self.set(position, None);
            }
            Action::TakeBack => {
                let Some((Some(position), hand)) =
                    self.played.pop().map(|(position, hand)| (position.position(), hand))
                else {
                    return;
                };
                self.set(position.clone(), Mover::holding(position, hand).chosen);
            }
            Action::Restart => {
                self.played = Undo::default();
                self.set(Chess::default(), None);
            }
        }
        effects.is_new_problem = true;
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
            (None, Some(_)) => html! { <p class="aside result">{ self.summary() }</p> },
            (None, None) => html! { <p class="aside">{ t!("moves.encoder.choose") }</p> },
        };
        html! {
            <>
                <div class="pair">
                    { self.mover.view(self.mover.board(), Html::default(), &send.with(Action::Board)) }
                    <div class="stack patterns">
                        <div class="controls">
                            { button_if(chosen.is_some(), t!("moves.encoder.play"), send.just(Action::Play)) }
                            { button_if(!self.played.is_empty(), t!("moves.encoder.take-back"), send.just(Action::TakeBack)) }
                            { button(t!("moves.encoder.restart"), send.just(Action::Restart)) }
                        </div>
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
                { share_link(t!("moves.encoder.link"), ID, &self.preset()) }
            </>
        }
    }

    fn saved(&self) -> Saved {
        let (position, typed) =
            (PackedPosition::of(self.mover.position()), Some((self.fen_text.clone(), self.move_text.clone())));
        Saved { position, hand: self.mover.hand(), typed, played: self.played.latest() }
    }

    fn preset(&self) -> Preset {
        let preset = Preset::default().with("fen", &fen::write(self.mover.position()));
        match self.mover.chosen {
            Some(chosen) => preset.with("move", &uci(chosen)),
            None => preset,
        }
    }
}
