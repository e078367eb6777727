//! A game's main line, played out in every language that still fits its piece letters.

use super::game::{Cause, GameError};
use crate::moves::notation::MoveError;
use crate::moves::notation::language::Language;
use crate::moves::notation::spelling::Spelling;
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use shakmaty::{Chess, Move, Position};

/// The moves so far, as one language reads them.
#[derive(Clone)]
struct Reading {
    language: Language,
    position: Chess,
    moves: Vec<Move>,
}

impl Reading {
    #[inline]
    fn play(&mut self, chess_move: Move) {
        self.position.play_unchecked(chess_move);
        self.moves.push(chess_move);
    }
}

pub struct Line {
    /// English for as long as English fits.
    main: Reading,
    /// The other languages that fit, once a letter has been seen.
    others: Option<Vec<Reading>>,
    /// Why English stopped fitting. It stands unless some letter proves another language:
    /// a rook's illegal `Re2` must not pass as a French king's move.
    not_english: Option<(usize, Box<GameError>)>,
    /// The first move that the readings disagree on.
    disputed: Option<(usize, Box<GameError>)>,
    foreign_letter: bool,
    caseless: bool,
}

impl Line {
    pub fn new(position: Chess) -> Self {
        let main = Reading { language: Language::ENGLISH, position, moves: Vec::new() };
        Self { main, others: None, not_english: None, disputed: None, foreign_letter: false, caseless: false }
    }

    pub fn position(&self) -> &Chess {
        &self.main.position
    }

    pub fn plies(&self) -> usize {
        self.main.moves.len()
    }

    /// An error at the move that comes next.
    pub fn error(&self, text: String, cause: Cause) -> Box<GameError> {
        let position = self.position();
        Box::new(GameError { game: 0, number: position.fullmoves().get(), side: position.turn(), text, cause })
    }

    /// Whether English, or the language that has replaced it, can play `spelling`.
    pub fn fits(&self, spelling: Spelling) -> bool {
        spelling.resolve(self.position(), self.main.language, self.caseless).is_ok()
    }

    /// Whether the game has shown itself to be in ordinary English notation.
    pub fn is_standard(&self) -> bool {
        self.main.language == Language::ENGLISH && !self.caseless && self.others.as_ref().is_some_and(Vec::is_empty)
    }

    /// Plays a legal move of a [standard](Self::is_standard) game.
    #[inline]
    pub fn play_standard(&mut self, chess_move: Move) {
        self.main.play(chess_move);
    }

    /// Plays a move. `text` gives it as written, for an error.
    #[inline]
    pub fn play(&mut self, spelling: Spelling, text: &dyn Fn() -> String) -> Result<(), MoveError> {
        self.caseless |= spelling.has_lower_case_piece();
        let found = spelling.resolve(self.position(), self.main.language, self.caseless);
        let alone = self.others.as_ref().map_or(!spelling.has_letter(), Vec::is_empty);
        if alone && self.not_english.is_none() {
            self.main.play(found?);
            return Ok(());
        }
        self.play_in_all(spelling, found, text)
    }

    fn play_in_all(
        &mut self,
        spelling: Spelling,
        mut found: Result<Move, MoveError>,
        text: &dyn Fn() -> String,
    ) -> Result<(), MoveError> {
        let caseless = self.caseless;
        let mut others = self.others.take().unwrap_or_else(|| {
            let fits = |&language: &Language| {
                spelling.resolve(self.position(), language, caseless) != Err(MoveError::Unreadable)
            };
            Language::all().skip(1).filter(fits).map(|language| Reading { language, ..self.main.clone() }).collect()
        });
        let mut disagree = false;
        others.retain_mut(|other| {
            let own = spelling.resolve(&other.position, other.language, caseless);
            match own {
                Ok(chess_move) => other.play(chess_move),
                Err(_) if found == Err(MoveError::Unreadable) && self.foreign_letter => found = own,
                Err(_) => {}
            }
            disagree |= own.is_ok() && found.is_ok() && own != found;
            own.is_ok()
        });
        if disagree && self.disputed.is_none() {
            self.disputed = Some((self.plies(), self.error(text(), Cause::Move(MoveError::Ambiguous))));
        }
        match found {
            Ok(chess_move) => self.main.play(chess_move),
            Err(cause) => {
                let next = others.pop().ok_or(cause)?;
                if self.main.language == Language::ENGLISH {
                    self.not_english = Some((self.plies(), self.error(text(), Cause::Move(cause))));
                }
                self.main = next;
            }
        }
        self.foreign_letter |= spelling.has_foreign_letter();
        self.others = Some(others);
        Ok(())
    }

    /// The moves, and the error if the game's language never became clear.
    pub fn finish(self) -> (Vec<Move>, Option<Box<GameError>>) {
        let mut moves = self.main.moves;
        let doubt = if self.foreign_letter {
            self.disputed.filter(|_| self.others.iter().flatten().any(|other| other.moves != moves))
        } else {
            self.not_english
        };
        moves.truncate(doubt.as_ref().map_or(usize::MAX, |doubt| doubt.0));
        moves.shrink_to_fit();
        (moves, doubt.map(|doubt| doubt.1))
    }
}
