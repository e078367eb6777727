//! Picks a game: the sample, or one of the learner's own, pasted or opened from a file.

mod chosen;
mod list;
mod view;

pub use chosen::ChosenGame;
use list::{GameList, title};
use one_coin_core::moves::fen;
use one_coin_core::moves::pgn::{Game, MAX_FILE_BYTES, Reader, is_binary};

use super::wording::causes::{game_error, left_out};
use crate::host::file::{self, File, FileError};
use crate::prelude::*;

/// The bytes read between two frames.
const SLICE_BYTES: usize = 64 * 1024;

pub enum GameAction {
    Sample,
    Type(String),
    ReadText,
    Open(Option<File>),
    /// This and `Slice` carry their reading's number, since a newer reading replaces an older one.
    Opened(u32, Result<Vec<u8>, FileError>),
    Slice(u32),
    Stop,
    Search(String),
    Page(usize),
    Choose(usize),
}

struct Reading {
    reader: Reader<Vec<u8>>,
    bytes: usize,
}

#[derive(Default)]
pub struct GamePicker {
    list: GameList,
    /// The place in `list` of the game that was last chosen here.
    chosen: Option<usize>,
    text: String,
    /// What is being read, or was last: a file's name, or the pasted text.
    source: Text,
    /// What to add if that holds no game.
    advice: Text,
    readings: u32,
    reading: Option<Reading>,
    problem: Text,
}

impl GamePicker {
    pub fn reduce(&mut self, action: GameAction, effects: &mut Effects<GameAction>) {
        match action {
            GameAction::Sample => ChosenGame::choose_sample(effects),
            GameAction::Type(text) => self.text = text,
            GameAction::ReadText => {
                let run = self.begin(t!("moves.games.your-text"));
                self.advice = advice(&self.text);
                let fits = self.text.len() <= MAX_FILE_BYTES;
                let bytes = fits.then(|| self.text.clone().into_bytes()).ok_or(FileError::TooLarge);
                self.reduce(GameAction::Opened(run, bytes), effects);
            }
            GameAction::Open(None) => {}
            GameAction::Open(Some(file)) => {
                let run = self.begin(t!("moves.games.file", name = file.name()));
                effects.run(move |send| {
                    let then = move |bytes| send.send(GameAction::Opened(run, bytes));
                    file::bytes(&file, MAX_FILE_BYTES, Box::new(then));
                });
            }
            GameAction::Opened(run, _) | GameAction::Slice(run) if run != self.readings => {}
            GameAction::Opened(_, Err(FileError::TooLarge)) => {
                self.problem = t!("moves.games.too-large", source = self.source, limit = MAX_FILE_BYTES >> 20);
            }
            GameAction::Opened(_, Err(FileError::Unreadable)) => {
                self.problem = t!("moves.games.unopened", source = self.source);
            }
            GameAction::Opened(_, Ok(bytes)) if is_binary(&bytes) => {
                self.problem = t!("moves.games.not-chess", source = self.source);
            }
            GameAction::Opened(run, Ok(bytes)) => {
                if bytes.len() > SLICE_BYTES {
                    effects.announce(t!("moves.games.reading", source = self.source));
                }
                self.reading = Some(Reading { bytes: bytes.len(), reader: Reader::new(bytes) });
                self.reduce(GameAction::Slice(run), effects);
            }
            GameAction::Slice(run) => match self.reading.take_if(|reading| reading.reader.advance(SLICE_BYTES)) {
                Some(finished) => self.accept(finished.reader.finish(), effects),
                None => effects.after(0, GameAction::Slice(run)),
            },
            GameAction::Stop if self.reading.is_some() => {
                self.begin(Text::default());
                effects.announce(t!("moves.games.stopped"));
            }
            GameAction::Stop => {}
            GameAction::Search(words) => effects.announce(self.list.search(words)),
            GameAction::Page(page) => effects.announce(self.list.turn_to(page)),
            GameAction::Choose(index) => match self.list.games.get(index).map(|game| game.error.as_deref()) {
                Some(Some(error)) => self.problem = game_error(error).then(left_out(&self.list.games[index])),
                Some(None) => {
                    self.problem = Text::default();
                    self.choose(index, effects);
                }
                None => {}
            },
        }
    }

    fn begin(&mut self, source: Text) -> u32 {
        (self.source, self.reading, self.problem) = (source, None, Text::default());
        self.advice = Text::default();
        self.readings += 1;
        self.readings
    }

    fn accept(&mut self, games: Vec<Game>, effects: &mut Effects<GameAction>) {
        if games.is_empty() {
            self.problem = t!("moves.games.none", source = self.source).then(self.advice.clone());
            return;
        }
        self.list = GameList::new(games);
        self.problem = self.list.errors();
        effects.announce(self.list.summary());
        self.chosen = None;
        if let Some(index) = self.list.games.iter().position(|game| game.error.is_none()) {
            self.choose(index, effects);
        }
    }

    fn choose(&mut self, index: usize, effects: &mut Effects<GameAction>) {
        self.chosen = Some(index);
        let game = &self.list.games[index];
        ChosenGame::choose(game, &title(game), effects);
    }
}

/// People also paste a position, or a game's address.
fn advice(pasted: &str) -> Text {
    if fen::read(pasted).is_ok() {
        t!("moves.games.only-position")
    } else if pasted.trim_start().starts_with("http") {
        t!("moves.games.only-link")
    } else {
        Text::default()
    }
}
