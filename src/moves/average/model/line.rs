//! A run of moves and a place in it. The model reads a position's past, so a link carries that too.

use one_coin_core::moves::learned::History;
use one_coin_core::moves::notation::{read_move, uci};

use one_coin_core::moves::fen;
use one_coin_core::moves::shakmaty::{Chess, Move, Position};

use crate::moves::games::ChosenGame;
use crate::moves::packed::PackedMoves;
use crate::moves::wording::causes::{fen_error, move_error, notices};
use crate::prelude::*;

const MAX_LINK_MOVES: usize = 600;

#[derive(Clone)]
pub struct Line {
    start: Chess,
    moves: Vec<Move>,
    /// The moves played to reach `history`.
    ply: usize,
    history: History,
}

#[derive(Default, Serialize, Deserialize)]
pub struct SavedLine {
    /// Where the line leaves its source, and its moves from there.
    own: Option<(usize, PackedMoves)>,
    ply: usize,
}

impl Line {
    fn new(start: Chess, moves: Vec<Move>) -> Self {
        Self { history: History::new(start.clone()), start, moves, ply: 0 }
    }

    pub fn of(game: &ChosenGame) -> Self {
        Self::new(game.start.clone(), game.moves.clone())
    }

    pub fn from_link(setup: &mut Setup) -> Self {
        let [position, moves] = ["fen", "moves"].map(|name| setup.param(name).filter(|value| !value.is_empty()));
        let linked = (position.is_some() || moves.is_some())
            .then(|| Self::read(position, &moves.unwrap_or_default(), &mut setup.alerts));
        let linked = linked.and_then(|line| line.map_err(|problem| setup.alerts.push(problem)).ok());
        let mut line = linked.unwrap_or_else(|| Self::of(&ChosenGame::default()));
        line.go(setup.number("at", 1, line.len() as u32 + 1).map_or(0, |number| number as usize - 1));
        line
    }

    fn read(position: Option<String>, words: &str, alerts: &mut Vec<Text>) -> Result<Self, Text> {
        let start = match position {
            Some(text) => {
                let read = fen::read(&text).map_err(|error| t!("average.model.bad-fen", cause = fen_error(&error)))?;
                alerts.extend(Some(notices(&read.notices)).filter(|notices| !notices.is_empty()));
                read.position
            }
            None => Chess::default(),
        };
        let (mut position, mut moves) = (start.clone(), Vec::new());
        for word in words.split([' ', ',', ';', '_']).filter(|word| !word.is_empty()) {
            if moves.len() == MAX_LINK_MOVES {
                return Err(t!("average.model.too-many", limit = MAX_LINK_MOVES));
            }
            let chess_move = read_move(&position, word).map_err(|error| {
                t!("average.model.bad-move", number = moves.len() + 1, cause = move_error(error, &Setup::excerpt(word)))
            })?;
            position.play_unchecked(chess_move);
            moves.push(chess_move);
        }
        Ok(Self::new(start, moves))
    }

    /// The moves that this line shares with `source` are left out.
    pub fn saved(&self, source: &Self) -> SavedLine {
        let shared = self.shared_with(source);
        let own = self.differs_from(source).then(|| (shared, PackedMoves::of(&self.moves[shared..])));
        SavedLine { own, ply: self.ply }
    }

    pub fn restored(source: &Self, saved: &SavedLine) -> Self {
        let mut line = Self::new(source.start.clone(), source.moves.clone());
        if let Some((shared, own)) = &saved.own {
            line.go(*shared);
            line.moves.truncate(line.ply);
            line.moves.extend(own.played_from(line.history.position()).unwrap_or_default());
        }
        line.go(saved.ply);
        line
    }

    fn shared_with(&self, source: &Self) -> usize {
        self.moves.iter().zip(&source.moves).take_while(|(ours, theirs)| ours == theirs).count()
    }

    pub fn preset(&self) -> Preset {
        let moves = &self.moves[..self.len().min(MAX_LINK_MOVES)];
        let words = moves.iter().map(|&chess_move| uci(chess_move));
        Preset::default()
            .with("fen", &fen::write(&self.start))
            .with("moves", &Text::join(words, ","))
            .with("at", &(self.ply.min(moves.len()) + 1))
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn ply(&self) -> usize {
        self.ply
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn next_move(&self) -> Option<Move> {
        self.moves.get(self.ply).copied()
    }

    pub fn go(&mut self, ply: usize) {
        if ply < self.ply {
            (self.history, self.ply) = (History::new(self.start.clone()), 0);
        }
        for &chess_move in self.moves.iter().take(ply).skip(self.ply) {
            self.history.play(chess_move);
            self.ply += 1;
        }
    }

    /// Plays a legal move. One that leaves the line replaces the rest of it.
    pub fn play(&mut self, chess_move: Move) {
        if self.next_move() != Some(chess_move) {
            self.moves.truncate(self.ply);
            self.moves.push(chess_move);
        }
        self.go(self.ply + 1);
    }

    pub fn differs_from(&self, source: &Self) -> bool {
        self.moves != source.moves
    }

    /// Goes back to where this line left `source`.
    pub fn rejoin(&mut self, source: &Self) {
        let shared = self.shared_with(source);
        *self = source.clone();
        self.go(shared);
    }
}
