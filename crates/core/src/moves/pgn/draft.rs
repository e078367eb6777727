//! The game being read.

mod main_line;

use super::game::{Cause, Game, GameError, MAX_NESTING, Tag};
use super::line::Line;
use super::standard;
use super::tag::{self, Name};
use super::token::{Gap, Word, excerpt, written};
use crate::moves::fen::{self, FenError};
use crate::moves::notation::MoveError;
use crate::moves::text::{Cursor, Encoding};
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use shakmaty::{Chess, Color, Position};

/// Moves inside a sentence count as a game of their own from this many plies.
const PLIES_THAT_MAKE_A_GAME: usize = 10;

/// How sure it is that a draft is a game.
#[derive(PartialEq, Eq)]
pub enum Standing {
    Game,
    /// A few moves quoted in a sentence.
    Mention,
    Nothing,
}

/// Text without braces after some moves. It ends the game, unless the game is seen to go on.
struct Aside {
    first: Word,
    words: u32,
    /// It has reached a new line.
    broken: bool,
    bytes: Range<usize>,
    /// It has something like a move in it, so the game may be cut short.
    has_moves: bool,
}

pub struct Draft {
    pub line: Line,
    tags: Vec<(Tag, String)>,
    /// A bit for each kept tag that has been seen, even with no value.
    seen: u16,
    set_up: Option<Box<fen::Read>>,
    error: Option<Box<GameError>>,
    pub bytes: Range<usize>,
    aside: Option<Aside>,
    left_out: Option<Box<str>>,
    /// Open variations, and whether they hold anything like a move.
    pub depth: u32,
    pub hidden_moves: bool,
    /// The written move numbers minus the position's own, once a number has been seen.
    offset: Option<u32>,
    pub tagged: bool,
    /// Something like a move stood where a move belongs.
    pub has_moves: bool,
    /// Prose shares a line with the moves.
    pub in_sentence: bool,
    numeric: bool,
}

impl Draft {
    pub fn new(start: usize) -> Self {
        Self {
            line: Line::new(Chess::default()),
            tags: Vec::new(),
            seen: 0,
            set_up: None,
            error: None,
            bytes: start..start,
            aside: None,
            left_out: None,
            depth: 0,
            hidden_moves: false,
            offset: None,
            tagged: false,
            has_moves: false,
            in_sentence: false,
            numeric: false,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.error.is_some()
    }

    /// Records the game's first error.
    pub fn fail(&mut self, text: String, cause: Cause) {
        self.aside = None;
        if self.error.is_none() {
            self.error = Some(self.line.error(text, cause));
        }
    }

    /// Records that the moves begin at a later move than the first.
    pub fn fail_without_start(&mut self, text: String, number: u32, side: Color) {
        self.error = Some(Box::new(GameError { game: 0, number, side, text, cause: Cause::NoStart }));
    }

    fn fail_at(&mut self, word: Word, cause: MoveError, cursor: &Cursor) {
        self.fail(written(word, cursor), Cause::Move(cause));
    }

    /// Whether a tag called `name` can still belong to this game.
    pub fn takes_tag(&self, name: Name) -> bool {
        let repeated = matches!(name, Name::Kept(tag) if self.seen >> tag as u16 & 1 == 1);
        self.tagged
            && !self.has_moves
            && !(repeated && (name == Name::Kept(Tag::Event) || self.has_failed() || self.set_up.is_some()))
    }

    pub fn add_tag(&mut self, name: Name, value: String) {
        (self.tagged, self.aside, self.depth) = (true, None, 0);
        let known = value.bytes().any(|byte| !b"?. ".contains(&byte));
        match name {
            Name::Kept(tag) => {
                self.seen |= 1 << tag as u16;
                self.tags.retain(|(own, _)| *own != tag);
                self.tags.extend(known.then_some((tag, value)));
            }
            Name::Variant if !tag::is_standard(&value) => {
                // The variant is the real cause of any trouble with its FEN.
                self.error = None;
                self.fail(value, Cause::Variant);
            }
            Name::Fen if known => match fen::read(&value) {
                Ok(read) => {
                    self.line = Line::new(read.position.clone());
                    self.set_up = Some(Box::new(read));
                }
                Err(FenError::Chess960) => self.fail("Chess960".into(), Cause::Variant),
                Err(error) => self.fail(value, Cause::SetUp(error)),
            },
            _ => {}
        }
    }

    pub fn open_variation(&mut self) {
        self.hidden_moves &= self.depth > 0;
        self.depth += 1;
        if self.depth > MAX_NESTING && !self.has_failed() {
            self.has_moves = true;
            self.fail(String::new(), Cause::TooDeep);
        }
        self.depth = self.depth.min(u32::MAX - 1);
    }

    /// Takes the standard moves that follow a move on its line, up to about `stop`.
    pub fn take_standard(&mut self, cursor: &mut Cursor, stop: usize) {
        let after_move = self.bytes.end == cursor.at && self.in_main_line();
        if !after_move || cursor.encoding != Encoding::Bytes || !self.line.is_standard() {
            return;
        }
        while cursor.at < stop
            && let Some(step) = standard::step(&cursor.bytes[cursor.at..], self.line.position())
        {
            self.note_number(step.number);
            self.line.play_standard(step.chess_move);
            cursor.at += step.len;
        }
        self.bytes.end = cursor.at;
    }

    fn note_number(&mut self, written: Option<u32>) {
        self.offset = written.map(|number| number.wrapping_sub(self.line.position().fullmoves().get())).or(self.offset);
    }

    /// Whether a move that came next would be played.
    pub fn in_main_line(&self) -> bool {
        self.depth == 0 && !self.in_aside() && !self.has_failed()
    }

    /// Records the first text that is skipped though it may hold moves.
    pub fn leave_out(&mut self, bytes: Range<usize>, cursor: &Cursor) {
        self.left_out.get_or_insert_with(|| excerpt(bytes, cursor).into());
    }

    pub fn in_aside(&self) -> bool {
        self.aside.is_some()
    }

    /// Takes back an aside that turned out to be part of a comment.
    pub fn drop_aside(&mut self) {
        self.aside = None;
    }

    /// Counts a word that is harmless among moves, as in `White resigns`, towards an aside.
    pub fn lengthen_aside(&mut self) {
        if let Some(aside) = &mut self.aside {
            aside.words = aside.words.saturating_add(1);
        }
    }

    /// Judges an aside that lasts to the end of the game.
    fn end_aside(&mut self, result: Option<Word>, cursor: &Cursor) {
        // One stray word after the last move is more likely a mistyped move than a sentence.
        if let Some(Aside { first, words: 1, .. }) = self.aside
            && self.has_moves
            && (first.gap == Gap::Space
                || first.gap == Gap::Line && result.is_some_and(|result| result.gap == Gap::Space))
        {
            self.fail_at(first, MoveError::Unreadable, cursor);
        }
        if let Some(aside) = self.aside.take().filter(|aside| aside.has_moves) {
            self.leave_out(aside.bytes, cursor);
        }
    }

    /// Ends the game, at its result if it has one.
    pub fn finish(mut self, result: Option<Word>, cursor: &Cursor) -> (Game, Standing) {
        let concluded = result.is_some() && self.aside.is_none();
        let cut_by_semicolon = self.left_out.is_some();
        self.end_aside(result, cursor);
        if self.depth > 0 && self.hidden_moves {
            self.has_moves = true;
            self.fail(String::new(), Cause::UnclosedVariation);
        }
        let (moves, doubt) = self.line.finish();
        let error = doubt.or(self.error);
        let numbered = self.offset.is_some();
        let no_start = error.as_ref().is_some_and(|error| error.cause == Cause::NoStart);
        let standing = if !self.has_moves {
            Standing::Nothing
        } else if self.tagged || moves.len() >= PLIES_THAT_MAKE_A_GAME {
            Standing::Game
        } else if !numbered && !no_start && moves.len() < 2 && self.in_sentence {
            Standing::Nothing
        } else if concluded && !(no_start && self.in_sentence)
            || !no_start && !self.in_sentence && (numbered || moves.len() >= 2 || cut_by_semicolon)
        {
            Standing::Game
        } else {
            Standing::Mention
        };
        let bytes = self.bytes.start..result.map_or(self.bytes.end, |result| result.end);
        (
            Game { tags: self.tags, set_up: self.set_up, number: 0, left_out: self.left_out, moves, error, bytes },
            standing,
        )
    }
}
