//! What reading gives: games, their tags and their errors.

use crate::moves::fen::{self, FenError};
use crate::moves::notation::MoveError;
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use shakmaty::{Chess, Color, Move, Position};

/// How deep variations may nest.
pub const MAX_NESTING: u32 = 64;

/// The most characters kept of a tag's value.
pub const MAX_TAG_CHARS: usize = 255;

/// The most characters quoted of text that was left out.
pub const MAX_LEFT_OUT_CHARS: usize = 60;

/// The tags that are kept: the standard's seven, and the opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    /// The tournament or match.
    Event,
    /// The place.
    Site,
    /// The day, as written.
    Date,
    /// The round.
    Round,
    /// White's player.
    White,
    /// Black's player.
    Black,
    /// The result, as written.
    Result,
    /// The opening's name.
    Opening,
}

/// One game's main line. A game with neither moves nor an error is not listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) tags: Vec<(Tag, String)>,
    pub(super) set_up: Option<Box<fen::Read>>,
    pub(super) number: u32,
    pub(super) left_out: Option<Box<str>>,
    /// The moves, or if there is an error, those before it.
    pub moves: Vec<Move>,
    /// Why the game cannot be read to its end.
    pub error: Option<Box<GameError>>,
    /// Where the game lies in the file, in bytes.
    pub bytes: Range<usize>,
}

/// Why one game cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameError {
    /// The game's [number](Game::number).
    pub game: u32,
    /// The number of the move at which reading stopped.
    pub number: u32,
    /// Whose move that is.
    pub side: Color,
    /// The move, or the value of the tag at fault, as it was written. Empty for the other causes.
    pub text: String,
    /// What is wrong.
    pub cause: Cause,
}

/// What is wrong with a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A move is unreadable, illegal, ambiguous or null.
    Move(MoveError),
    /// The game is not standard chess.
    Variant,
    /// The `FEN` tag gives no position.
    SetUp(FenError),
    /// The moves start in the middle of a game, with no `FEN` tag to say where the pieces stand.
    NoStart,
    /// Variations nest deeper than [`MAX_NESTING`].
    TooDeep,
    /// A `{` has no `}`, so it may hide moves.
    UnclosedComment,
    /// A `(` has no `)`, so it may hide moves.
    UnclosedVariation,
}

impl Game {
    /// A game from the usual start, with no tags.
    pub(crate) fn of(moves: Vec<Move>) -> Self {
        Self { tags: Vec::new(), set_up: None, number: 1, left_out: None, moves, error: None, bytes: 0..0 }
    }

    /// The game's place in the file, from 1. Games with tags and no moves count, though they are not listed.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The first text that was not read, though it may hold moves of the game. It is on one line, and ends
    /// in `…` if it is longer than [`MAX_LEFT_OUT_CHARS`]. Show it as text, never as markup.
    pub fn left_out(&self) -> Option<&str> {
        self.left_out.as_deref()
    }

    /// A tag's value, unless it is missing, empty or only question marks. Show it as text, never as markup.
    pub fn tag(&self, tag: Tag) -> Option<&str> {
        self.tags.iter().find(|(own, _)| *own == tag).map(|(_, value)| value.as_str())
    }

    /// The position before the first move.
    pub fn start(&self) -> Chess {
        self.set_up.as_ref().map_or_else(Chess::default, |read| read.position.clone())
    }

    /// What was assumed or dropped in reading the `FEN` tag.
    pub fn notices(&self) -> &[fen::Notice] {
        self.set_up.as_ref().map_or(&[], |read| &read.notices)
    }

    /// Each move, with the position before it.
    pub fn replay(&self) -> impl Iterator<Item = (Chess, Move)> {
        let mut position = self.start();
        self.moves.iter().map(move |&chess_move| {
            let before = position.clone();
            position.play_unchecked(chess_move);
            (before, chess_move)
        })
    }

    /// The position after the first `plies` moves, or after the last if there are fewer.
    pub fn position_after(&self, plies: usize) -> Chess {
        let mut position = self.start();
        self.moves.iter().take(plies).for_each(|&chess_move| position.play_unchecked(chess_move));
        position
    }
}
